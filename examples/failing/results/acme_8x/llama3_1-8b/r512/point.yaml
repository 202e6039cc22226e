concurrency: 512
region: submitters_choice
offline: none
division: Standardized
max_supported_concurrency: 1024
model_name: llama3_1-8b
model_precision: bfloat16
link_to_model: https://example.com/models/llama3_1-8b
dataset: cnn_dailymail
dataset_name: cnn_dailymail
dataset_type: Performance
dataset_link: https://example.com/dataset
shared_src: src/server
shared_docs: docs
seed_set: A
target_cohort: 2026-11-C0
runtime_settings:
  load_pattern: concurrency
  stream_all_chunks: true
  runtime:
    scheduler_rng_seed: 10487924139932647040
    sample_index_rng_seed: 586478644936801402
    model_seed: 9315206023656308754
warmup:
  duration_s: 0
  requests_issued: 0
  requests_completed: 0
  data_source: none
  concurrency: 0
  initialization_steps:
  - load the weights
steady_state:
  status: windowable
  verdict: STEADY STATE
  window:
    super_pass_start: 1
    super_pass_end: 6
    super_pass_size: 42013
    n_samples: 252078
    duration_s: 1260
  state:
    tpot_p50: Plateau
    tpot_p90: Plateau
