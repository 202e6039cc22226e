# The keys and words of config.yaml.
client_generations:
  about: >-
    Each generation of the client, by name. `keys` are those that it takes and another generation refuses, in the
    form of client_keys. `count_key` sets the number of samples, and `detector` turns on the steady-state detector.
    `caps` adds keys to those in run_caps, in the same form.
  clause: §2.1.1
  value:
    older:
      keys:
        "": [timeout]
        settings: [drain, service_ready_timeout_s]
        settings.runtime: [min_duration_ms, max_duration_ms]
      count_key: settings.runtime.n_samples_to_issue
    newer:
      keys:
        settings: [timeouts, steady_state]
        settings.runtime: [min_issue_duration_ms, max_issue_duration_ms]
      count_key: settings.runtime.n_samples_to_issue
      detector: settings.steady_state.enabled
client_keys:
  about: The keys of each mapping in a config. A mapping that is not listed takes any key.
  clause: §2.1.1
  value:
    "":
      [name, version, description, type, submission_ref, benchmark_mode, model_params, datasets, settings,
       endpoint_config, report_dir, timeout, verbose, enable_cpu_affinity, audit]
    submission_ref: [model, ruleset]
    model_params:
      [name, tokenizer_name, seed, streaming, temperature, top_k, top_p, repetition_penalty, presence_penalty,
       frequency_penalty, max_new_tokens, min_new_tokens, skip_special_tokens, chat_template_kwargs,
       osl_distribution]
    endpoint_config: [endpoints, api_key, api_type]
    settings:
      [runtime, load_pattern, client, warmup, drain, timeouts, steady_state, profiling, early_stopping,
       service_ready_timeout_s, metrics_tokenizer_workers, metrics_isl]
    settings.runtime:
      [n_samples_to_issue, scheduler_random_seed, dataloader_random_seed, min_duration_ms, max_duration_ms,
       min_issue_duration_ms, max_issue_duration_ms]
    settings.load_pattern: [type, target_concurrency, target_qps, use_legacy_loadgen_qps_metrics]
    settings.warmup: [enabled, n_requests, salt, drain, warmup_random_seed]
    settings.client:
      [num_workers, log_level, warmup_connections, auto_warmup_budget_fraction, max_connections,
       max_concurrent_warmup_connects, min_required_connections, transport, stream_all_chunks, insecure,
       worker_initialization_timeout, worker_graceful_shutdown_wait, worker_force_kill_timeout, max_idle_time,
       worker_gc_mode]
    settings.drain:
      [warmup_timeout_s, performance_timeout_s, accuracy_timeout_s, metrics_drain_timeout_s,
       metrics_tokenizer_workers]
    settings.timeouts:
      [run_timeout_s, service_ready_timeout_s, interrupted_teardown_grace_s, warmup_drain_timeout_s,
       performance_drain_timeout_s, accuracy_drain_timeout_s, metrics_drain_timeout_s]
    settings.steady_state: [enabled]
    settings.early_stopping: [enabled]
client_dataset_keys:
  about: The same, in an item of `datasets`. Its generation_config_override takes the keys of model_params.
  clause: §2.1.1
  value:
    "":
      [name, type, path, format, samples, parser, eval_method, accuracy_config, agentic_inference,
       generate_params, generation_config_override]
    accuracy_config: [eval_method, extractor, ground_truth, num_repeats, extras]
    agentic_inference:
      [enable_salt, inject_tool_delay, stop_issuing_on_first_user_complete, num_trajectories_to_issue,
       turn_timeout_s, routing_headers]
client_run_types:
  about: The values of a config's `type`.
  clause: §2.1.1
  value: [online, offline, eval, submission]
client_benchmark_modes:
  about: The values of a config's `benchmark_mode`.
  clause: §2.1.1
  value: [online, offline]
client_streaming_modes:
  about: The values of model_params.streaming.
  clause: §2.1.1
  value: ["on", "off", auto]
client_dataset_types:
  about: The values of a dataset's `type`.
  clause: §2.1.1
  value: [performance, accuracy]
