# What the reference client's settings must be. The Rules bind them through §2.9.1 and §3.2.
run_settings:
  about: Where config.yaml and the summary's run_config record what point.yaml declares.
  clause: §2.1.1, §6.1
  numbers: any
  value:
    concurrency: {config: settings.load_pattern.target_concurrency, summary: run_config.load_pattern.target_concurrency}
    load_pattern: {config: settings.load_pattern.type, summary: run_config.load_pattern.type}
    scheduler_rng_seed: {config: settings.runtime.scheduler_random_seed, summary: run_config.scheduler_random_seed}
    sample_index_rng_seed: {config: settings.runtime.dataloader_random_seed, summary: run_config.dataloader_random_seed}
    model_seed: {config: model_params.seed}
    warmup: {config: settings.warmup.enabled, summary: run_config.warmup.enabled}
    warmup_salt: {config: settings.warmup.salt, summary: run_config.warmup.salt}
offline_load_pattern:
  about: The client's load pattern that issues all queries at once.
  clause: §6.1
  value: max_throughput
agentic_settings:
  about: The settings of agentic_inference that the client's README fixes for a submission.
  clause: §2.9.1, §2.9.5.1
  value: {enable_salt: true, inject_tool_delay: true, stop_issuing_on_first_user_complete: false}
agentic_trajectories:
  about: Trajectories in one pass over the agentic dataset.
  clause: §6.4
  unit: trajectories
  range: [1, 1000000]
  value: 613
swebench_instances:
  about: Instances that a SWE-bench run scores.
  clause: §4.3
  unit: instances
  range: [1, 100000]
  value: 200
swebench_spelling:
  about: A pattern that recognises SWE-bench under another dataset name.
  clause: §4.3
  value: swe.?bench
swebench_templates:
  about: The swebench_template that the client's README asks for, or `none`.
  clause: §2.9.1
  value: {qwen3_6-35b-a3b: qwen_tools, kimi-k3: none}
sampling_keys:
  about: The keys of model_params that change what a model generates.
  clause: §2.9.1
  value:
    [temperature, top_p, top_k, repetition_penalty, presence_penalty, frequency_penalty, max_new_tokens,
     chat_template_kwargs.preserve_thinking, chat_template_kwargs.enable_thinking, chat_template_kwargs.thinking,
     chat_template_kwargs.reasoning_effort]
fixed_sampling:
  about: Sampling parameters that the client's agentic README fixes, as of September 2026.
  clause: §2.9.1
  numbers: any
  unit: the client's
  range: {temperature: [0, 2], top_p: [0, 1]}
  value:
    kimi-k3: {temperature: 1, top_p: 1, max_new_tokens: 8192}
    qwen3_6-35b-a3b:
      {temperature: 1, top_p: 0.95, top_k: 20, repetition_penalty: 1, presence_penalty: 1.5, max_new_tokens: 8192,
       chat_template_kwargs.preserve_thinking: true}
example_sampling:
  about: Sampling parameters known only from the client's example configurations.
  clause: §2.9.1
  numbers: any
  unit: the client's
  range: {temperature: [0, 2], top_p: [0, 1]}
  value:
    llama3_1-8b: {temperature: 0, max_new_tokens: 128}
    gpt-oss-120b: {temperature: 1, top_p: 1, max_new_tokens: 10240}
    deepseek-r1: {temperature: 0}
    # From the example for DeepSeek-V4-Pro, which this model replaced.
    deepseek-v4_1-flash: {temperature: 1, top_p: 0.95, max_new_tokens: 8192}
neutral_sampling:
  about: The value at which each of these sampling parameters changes nothing, as where it is left out.
  clause: §2.9.7
  numbers: any
  unit: the client's
  range: {temperature: [0, 2], top_p: [0, 1]}
  value: {top_p: 1, top_k: -1, repetition_penalty: 1, presence_penalty: 0, frequency_penalty: 0}
buffered_output:
  about: >-
    Answers count as buffered if the P90 time per token is below `tpot_ms`, and the P90 time to first token is at least
    `ttft_share` of the mean latency. It is this tool's own.
  clause: §2.9.7
  unit: {tpot_ms: milliseconds, ttft_share: share}
  range: {tpot_ms: [0, 1000], ttft_share: [0, 1]}
  value: {tpot_ms: 0.5, ttft_share: 0.9}
withholding_reasons:
  about: The keys of finish_reason_counts that count answers which the model did not end, and the token cap did not either.
  clause: §2.9.7
  value: [content_filter, other]
cap_share:
  about: >-
    An answer counts as ending at the token cap from this share of it, as the client counts its tokens anew. It is this
    tool's own.
  clause: §2.9.7
  unit: share
  range: [0, 1]
  value: 0.8
often_capped_share:
  about: Where a larger share of the answers ends at the token cap, that may be why accuracy fails. It is this tool's own.
  clause: §4.3
  unit: share
  range: [0, 1]
  value: 0.1
accuracy_pace_factor:
  about: >-
    An accuracy run that is this many times as fast as its point gets a warning. Published ones reach 0.98 at most. It is
    this tool's own.
  clause: §4.3
  unit: factor
  range: [1, 10]
  value: 2.5
max_failed_share:
  about: The share of failed requests above which a run no longer measures the system. The limit is this tool's own.
  clause: §6.4
  unit: share
  range: [0, 1]
  value: 0.5
notable_share:
  about: The share of failed requests, or of empty answers, above which a run gets a warning. It is this tool's own.
  clause: §6.4
  unit: share
  range: [0, 1]
  value: 0.001
pretokenized_apis:
  about: The values of endpoint_config.api_type with which the client sends tokens, which it cannot salt.
  clause: §6.3.1
  value: [openai_completions, sglang]
loss_counters:
  about: Keys of the summary that count lost requests. Those under `seldom` may reach notable_share.
  clause: §4.1, §6.4
  value:
    never: [n_samples_dropped, output_sequence_lengths_full_run.n_missing]
    seldom:
      [output_sequence_lengths_full_run.n_errors, output_sequence_lengths_full_run.n_undecodable,
       output_sequence_lengths_full_run.n_empty]
inline_scorer:
  about: The eval_method that the client's README asks of the agentic performance dataset.
  clause: §4.3
  value: agentic_inference_inline
special_tokens_kept:
  about: The models whose reference sets skip_special_tokens to false.
  clause: §2.9.7
  value: [gpt-oss-120b]
