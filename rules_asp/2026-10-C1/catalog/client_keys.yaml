# The keys of config.yaml.
client_generations:
  about: >-
    Each generation of the client, by name. `keys` are those that it takes and another generation refuses, in the
    form of client_keys. `count_key` sets the number of samples, and `detector` turns on the steady-state detector.
    `caps` adds keys to those in run_caps, in the same form. `drain_key` and `accuracy_drain_key` limit the wait
    for the last answers, in seconds, and `drain_default_s` is the first of these where it is left out.
  clause: §2.1.1
  unit: the client's
  value:
    older:
      keys:
        "": [timeout]
        settings: [drain, service_ready_timeout_s]
        settings.runtime: [min_duration_ms, max_duration_ms]
      count_key: settings.runtime.n_samples_to_issue
      drain_key: settings.drain.performance_timeout_s
      drain_default_s: 240
      accuracy_drain_key: settings.drain.accuracy_timeout_s
    newer:
      keys:
        settings: [timeouts, steady_state, metrics_tokenizer_workers, metrics_isl]
        settings.runtime: [min_issue_duration_ms, max_issue_duration_ms]
      count_key: settings.runtime.n_samples_to_issue
      detector: settings.steady_state.enabled
      drain_key: settings.timeouts.performance_drain_timeout_s
      accuracy_drain_key: settings.timeouts.accuracy_drain_timeout_s
client_keys:
  about: The keys of each mapping in a config. A mapping that is not listed takes any key.
  clause: §2.1.1
  value:
    "":
      [name, version, type, submission_ref, benchmark_mode, model_params, datasets, settings,
       endpoint_config, report_dir, timeout, verbose, enable_cpu_affinity, audit]
    submission_ref: [model, ruleset]
    model_params:
      [name, tokenizer_name, seed, streaming, temperature, top_k, top_p, repetition_penalty, presence_penalty,
       frequency_penalty, max_new_tokens, min_new_tokens, skip_special_tokens, chat_template_kwargs,
       osl_distribution]
    model_params.osl_distribution: [type, mean, std, min, max]
    endpoint_config: [endpoints, api_key, api_type]
    audit: [test, only, samples, audit_samples, sample_index, threshold]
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
    settings.client.transport:
      [type, recv_buffer_size, send_buffer_size, io_threads, worker_io_threads, high_water_mark, linger, immediate]
    settings.profiling: [engine, urls]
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
