# Every key of config.yaml and point.yaml is compared across a curve's points, except those listed here.
# A name stands for that key and all below it, and `*` for any text. An index is left out: `datasets.path`.
per_point_settings:
  about: The keys of config.yaml and point.yaml that may differ between the points of a curve.
  clause: §6, §8.3, §9.1
  value:
    config:
      # Labels, and where the client writes and connects.
      [name, description, version, type, benchmark_mode, report_dir, verbose, endpoint_config.endpoints, "*api_key",
       "*_token", "*_url", datasets.name, datasets.samples, submission_ref,
       # How long it runs and waits.
       settings.runtime.n_samples_to_issue, "settings.runtime.*duration_ms", "*timeout*", settings.drain,
       datasets.agentic_inference.num_trajectories_to_issue, settings.warmup,
       # What it needs to keep up with the load, and what it measures on the side.
       settings.client, enable_cpu_affinity, "*workers", "*poll_interval_s", "settings.metrics_*",
       settings.steady_state, settings.early_stopping, settings.profiling, audit]
    point_yaml:
      ["*concurrency", region, offline, dataset_type, warmup, steady_state, nodes_used, dp_shortfall,
       speculative_decoding, shared_src, shared_docs, runtime_settings, accuracy, "*notes", "*note", "*comment",
       "*date", "*run_id"]
settings_compared_elsewhere:
  about: The keys of config.yaml and point.yaml that other rules already compare between points.
  clause: §9.1
  value:
    config:
      [settings.load_pattern, "settings.runtime.*_random_seed", model_params.seed, model_params.streaming,
       datasets.type]
    point_yaml: [model_name, dataset, seed_set, target_cohort, division, max_supported_concurrency]
accuracy_overrides:
  about: What the client's examples let an accuracy dataset's generation_config_override change.
  clause: §4.3
  unit: the client's
  range: {temperature: [0, 2], top_p: [0, 1]}
  value:
    gpt-oss-120b: {max_new_tokens: 32768}
