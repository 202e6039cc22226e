# The Rules list the models but no targets. These are the official checker's: for the single-turn models
# from MLPerf Inference, and for the agentic ones from the reference client's README.
models:
  about: The models of this round, with their type and a pattern that recognises a misspelt folder.
  clause: §3.2
  value:
    llama3_1-8b: {type: single_turn, spelling: "llama.?3.*8b"}
    gpt-oss-120b: {type: single_turn, spelling: "gpt.?oss.*120b"}
    deepseek-r1: {type: single_turn, spelling: "deepseek.*r1"}
    kimi-k3: {type: agentic, spelling: "kimi.*k3"}
    qwen3_6-35b-a3b: {type: agentic, spelling: "qwen.?3.*35b"}
    deepseek-v4_1-flash: {type: agentic, spelling: "deepseek.*v4.?1.*flash"}
model_names:
  about: >-
    Patterns, in lower case, that tell each model from its relatives in a served name or a path: its `family`, its
    `size`, and the `others` of that family.
  clause: §3.2
  value:
    llama3_1-8b:
      {family: llama, size: 8b, others: 'llama[-_. ]?v?([124-9](?![\d.]*b)|3[._p-]?[02-9](?![\db])|3[-_:]\d+b)'}
    gpt-oss-120b: {family: 'gpt.?oss', size: '1(17|20)b'}
    deepseek-r1: {family: deepseek, size: '6\d\db', others: 'deepseek.?(v\d|r[2-9])'}
    kimi-k3: {family: kimi, others: 'kimi.?k([124-9]|3[.p]\d)'}
    qwen3_6-35b-a3b:
      {family: qwen, size: 35b, others: 'qwen[-_. ]?([124-9](?![\d.]*b)|3[._p-]?[0-57-9](?![\db])|3[-_:]\d+b)'}
    deepseek-v4_1-flash: {family: deepseek, others: 'deepseek.?(r\d|v[1235-9]|v4[._p][02-9]|v4.flash)|\bpro\b'}
model_families:
  about: A pattern for the families of models. A name says which model it is only if it has one, with a version or a size.
  clause: §3.2
  value:
    (?:code|tiny)?llama|qwen|qwq|deepseek|kimi|gpt|mistral|mixtral|gemma|gemini|claude|phi|glm|falcon|minimax|granite|olmo|nemotron
derived_models:
  about: A pattern that recognises a model which was trained from another, or for another task.
  clause: §2.9.3
  value: distill|guard|nemotron|hermes|coder|omni|[-_](zero|vl)\b
known_datasets:
  about: A pattern, in lower case, for the names of well-known datasets. Any other name says nothing of its dataset.
  clause: §3.2
  value:
    orca|cnn.?/?daily|shopify|sharegpt|gsm8k|xsum|ultrachat|alpaca|aime|gpqa|livecodebench|math.?500|mmlu|swe.?bench|gpt.?oss|deepseek.?r1
model_datasets:
  about: Patterns, in lower case, for the names of each model's own performance dataset and accuracy datasets.
  clause: §3.2
  value:
    llama3_1-8b: {performance: cnn, accuracy: cnn}
    gpt-oss-120b: {performance: 'gpt.?oss', accuracy: 'gpt.?oss|aime|gpqa|livecodebench'}
    deepseek-r1: {performance: 'deepseek|r1', accuracy: 'deepseek|r1|aime|gpqa|livecodebench|math.?500|mmlu'}
    kimi-k3: {performance: agentic, accuracy: 'swe.?bench|agentic'}
    qwen3_6-35b-a3b: {performance: agentic, accuracy: 'swe.?bench|agentic'}
    deepseek-v4_1-flash: {performance: agentic, accuracy: 'swe.?bench|agentic'}
accuracy_reference:
  about: The reference scores of each single-turn model, from 0 to 100.
  clause: §4.3
  unit: percent
  range: [1, 100]
  value:
    llama3_1-8b: {rouge1: 38.7792, rouge2: 15.9075, rougeL: 24.4957, rougeLsum: 35.793}
    gpt-oss-120b: {exact_match: 83.13}
    deepseek-r1: {exact_match: 81.3582}
accuracy_share:
  about: The share of a reference score that a run must reach.
  clause: §4.3
  unit: share
  range: [0, 1]
  value: 0.99
scored_in_percent:
  about: The models whose reference scorer writes a score from 0 to 100. The others write a fraction.
  clause: §4.3
  value: [llama3_1-8b, deepseek-r1]
implausible_accuracy_factor:
  about: The multiple of a reference score above which a run gets a warning. It is this tool's own.
  clause: §4.3
  unit: factor
  range: [1, 10]
  value: 1.1
length_reference:
  about: The reference length of all generated text.
  clause: §4.3
  unit: characters
  range: [1, 1000000000000]
  value:
    llama3_1-8b: {gen_len: 8167644}
length_range:
  about: The multiples of the reference length between which a run must lie.
  clause: §4.3
  unit: share
  range: [0, 2]
  value: {low: 0.9, high: 1.1}
accuracy_samples:
  about: Samples that an accuracy run issues, repeats included.
  clause: §4.3
  unit: samples
  range: [1, 100000000]
  value: {llama3_1-8b: 13368, gpt-oss-120b: 4395, deepseek-r1: 4388}
agentic_targets:
  about: The lowest inline score and mean SWE-bench score that pass, in percent, and the allowed range of
    output tokens per turn.
  clause: §3.2, §4.3
  unit: {inline: percent, swebench: percent, min_turn_tokens: tokens, max_turn_tokens: tokens}
  range: {inline: [1, 100], swebench: [1, 100], min_turn_tokens: [0, 100000], max_turn_tokens: [1, 100000]}
  value:
    kimi-k3: {inline: 58.32, swebench: 93.5, min_turn_tokens: 425, max_turn_tokens: 520}
    qwen3_6-35b-a3b: {inline: 55.86, swebench: 69, min_turn_tokens: 344, max_turn_tokens: 422}
    deepseek-v4_1-flash: {inline: 52.36, swebench: 96.4, min_turn_tokens: 793, max_turn_tokens: 970}
swebench_dataset:
  about: The dataset name under which SWE-bench scores are looked for.
  clause: §4.3
  value: swe_bench
accuracy_bookkeeping_keys:
  about: Keys of an accuracy entry that are not metrics, where the entry has no `score`.
  clause: §4.3
  value:
    [dataset_name, dataset_type, status, complete, extractor, ground_truth_column, num_samples,
     unit_samples, total_samples, n_repeats, num_repeats, duration_s, response_counts]
performance_samples:
  about: Samples in one pass over each single-turn model's performance set.
  clause: §6.4
  unit: samples
  range: [1, 100000000]
  value: {llama3_1-8b: 13368, gpt-oss-120b: 6396, deepseek-r1: 4388}
reference_output_tokens:
  about: The mean length of an answer in MLPerf Inference's reference run. The Endpoints Rules set no bound.
  clause: §9.2
  unit: tokens
  range: [1, 1000000]
  value: {deepseek-r1: 3886}
reference_checkpoints:
  about: The repositories of each agentic model's approved checkpoints, as the client lists them.
  clause: §2.9.3
  value:
    kimi-k3: [moonshotai/Kimi-K3, nvidia/Kimi-K3-NVFP4]
    qwen3_6-35b-a3b: [Qwen/Qwen3.6-35B-A3B, Qwen/Qwen3.6-35B-A3B-FP8, nvidia/Qwen3.6-35B-A3B-NVFP4]
    deepseek-v4_1-flash: [deepseek-ai/DeepSeek-V4.1-Flash]
quantised_precision:
  about: A pattern that recognises a precision below 16 bits.
  clause: §3.3
  value: '(fp|int|float|nf|uint)[-_ ]?[2-8]|w[2-8]a|awq|gptq|[2-8][- ]?bit'
published_precision:
  about: For a model that is published quantised, a pattern for the precision that needs no transformation.
  clause: §3.3
  value: {deepseek-r1: '^fp8$', gpt-oss-120b: '^mxfp4$', kimi-k3: '^mxfp4$', deepseek-v4_1-flash: '^(fp8|mxfp4)$'}
