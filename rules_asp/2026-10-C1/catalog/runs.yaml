fixed_load_patterns:
  about: The client's load patterns that hold concurrency constant.
  clause: §6.1
  value: [concurrency, agentic_inference]
default_load_pattern:
  about: The load pattern of a point.yaml that gives none.
  clause: §6.1
  value: concurrency
agentic_load_pattern:
  about: The load pattern that makes a curve agentic.
  clause: §6.1
  value: agentic_inference
short_duration_max_concurrency:
  about: Up to this concurrency, the shorter minimum duration applies.
  clause: §6.2
  unit: concurrency
  range: [1, 1000000]
  value: 32
min_duration_s:
  about: Seconds of steady state that a point needs.
  clause: §6.2
  unit: seconds
  range: [60, 86400]
  value: {low_concurrency: 600, single_turn: 1200, agentic: 2400}
max_warmup_s:
  about: The longest that a warmup may last, in seconds.
  clause: §6.3
  unit: seconds
  range: [0, 2592000]
  value: 86400
dataset_sizes:
  about: Samples in one pass, by the exact dataset names that the official checker knows.
  clause: §6.4
  unit: samples
  range: [1, 100000000]
  value:
    cnn_dailymail: 13368
    mlperf_gpt_oss_performance: 6396
    mlperf_gpt_oss_accuracy: 4395
    open_orca: 24576
    aime25: 30
    gpqa: 198
    livecodebench: 880
    math500: 500
    shopify_product_catalogue: 48289
    shopify_product_catalogue_8k: 8000
metric_tolerance:
  about: How far a stored metric may be from the derived one, as a share of it.
  clause: §4.1, §9.1
  unit: share
  range: [0, 1]
  value: 0.01
utilization_tolerance:
  about: How far tps_utilization may be from the derived share.
  clause: §8.2
  unit: share
  range: [0, 1]
  value: 0.1
utilization_rounding:
  about: How far rounding alone can take tps_utilization from the derived share.
  clause: §8.2
  unit: share
  range: [0, 1]
  value: 0.01
min_super_passes:
  about: The fewest super-passes that a steady window may span.
  clause: §4.4
  unit: super-passes
  range: [1, 1000]
  value: 4
steady_statuses:
  about: What steady_state.status may be.
  clause: §4.4
  value: [windowable, insufficient_duration, insufficient_passes, partial_dataset]
steady_verdicts:
  about: What steady_state.verdict may be.
  clause: §4.4
  value: [STEADY STATE, drifting_up, drifting_down, anomaly, not found]
drifting_verdicts:
  about: The verdicts that are flagged for review.
  clause: §4.4
  value: [drifting_up, drifting_down]
steady_metric_states:
  about: What the state of a gating metric may be.
  clause: §4.4
  value: [Plateau, Drifting Up, Drifting Down]
