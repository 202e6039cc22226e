cases:
  - name: part of the accuracy set, with another scorer
    set:
      "r64/config.yaml:datasets.1":
        {name: cnn_dailymail, type: accuracy, generate_params: {max_samples: 5},
         accuracy_config: {eval_method: string_match}}
    judged_as: &config {r64: config}
    expect: {planned-accuracy/too_few: error, planned-accuracy/scorer: error}
  - name: another of the client's datasets is not the model's
    set: {"r64/config.yaml:datasets.1": {name: open_orca, type: accuracy, accuracy_config: {eval_method: rouge}}}
    judged_as: *config
    expect: {planned-accuracy/no_dataset: error}
  - name: a file of any name may hold a model's one dataset
    set:
      "r64/config.yaml:datasets.1": {name: ours, path: a.jsonl, type: accuracy, accuracy_config: {eval_method: rouge}}
    judged_as: *config
    expect: {planned-accuracy: pass}
  - name: GPT-OSS with one file for all, and the performance run's limit on tokens
    set:
      "r64/config.yaml:model_params": {name: openai/gpt-oss-120b, max_new_tokens: 10240}
      "r64/config.yaml:datasets.1": {name: ours, path: a.jsonl, type: accuracy}
    judged_as: *config
    expect: {planned-accuracy/unnamed: warning, planned-accuracy/cut_off: error}
  - name: one file of another name cannot be both of the two datasets that are missing
    set:
      "r64/config.yaml:model_params": {name: openai/gpt-oss-120b, max_new_tokens: 32768}
      "r64/config.yaml:datasets.1": {name: ours, path: a.jsonl, type: accuracy}
      "r64/config.yaml:datasets.2": {name: gpqa, type: accuracy, accuracy_config: {num_repeats: 5}}
    judged_as: *config
    expect: {planned-accuracy/no_dataset: error}
  - name: SWE-bench with other settings than the reference's
    example: agentic
    set: {"r64/config.yaml:datasets.1.accuracy_config.extras": {num_instances: 20, subset: lite}}
    judged_as: *config
    expect: {planned-accuracy/instances: error, planned-accuracy/source: error, planned-accuracy/template: warning}
  - name: SWE-bench at the client's default, and no inline score
    example: agentic
    unset:
      ["r64/config.yaml:datasets.1.accuracy_config.extras.num_instances", "r64/config.yaml:datasets.0.accuracy_config"]
    judged_as: *config
    expect: {planned-accuracy/default_instances: error, planned-accuracy/inline: error}
  - name: GPT-OSS with each of its datasets, repeated as often as it must be
    set:
      "r64/config.yaml:endpoint_config.endpoints": ["http://localhost:8000"]
      "r64/config.yaml:model_params":
        {name: openai/gpt-oss-120b, seed: 9315206023656308754, streaming: "on", temperature: 1, top_p: 1,
         max_new_tokens: 10240}
      "r64/config.yaml:datasets":
        - {name: prompts, path: prompts.parquet, type: performance}
        - &scored
          name: aime25
          type: accuracy
          generation_config_override: {max_new_tokens: 32768}
          accuracy_config: {eval_method: pass_at_1, extractor: boxed_math_extractor, num_repeats: 8}
        - <<: *scored
          name: gpqa
          accuracy_config: {eval_method: pass_at_1, extractor: abcd_extractor, num_repeats: 5}
        - <<: *scored
          name: livecodebench
          accuracy_config: {eval_method: code_bench_scorer, extractor: python_code_extractor, num_repeats: 3}
    judged_as: *config
    expect: {planned-accuracy: pass}
    passed: true
