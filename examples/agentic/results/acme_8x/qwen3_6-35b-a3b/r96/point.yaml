concurrency: 96
region: submitters_choice
offline: none
division: Standardized
max_supported_concurrency: 1024
model_name: qwen3_6-35b-a3b
model_precision: bfloat16
link_to_model: https://example.com/models/qwen3_6-35b-a3b
dataset: agentic_combined
dataset_name: agentic_combined
dataset_type: Performance
dataset_link: https://example.com/dataset
shared_src: src/server
shared_docs: docs
seed_set: A
target_cohort: 2026-11-C0
runtime_settings:
  load_pattern: agentic_inference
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
    super_pass_size: 20403
    n_samples: 122418
    duration_s: 4459
  state:
    tpot_p50: Plateau
    tpot_p90: Plateau
