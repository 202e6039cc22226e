cases:
  - name: the example ran as declared
    passed: true
    expect:
      run-as-declared: pass
      streaming-enabled: pass
      model-benchmark-type: pass
      reference-sampling: pass
      warmup-procedure: pass
      agentic-settings: not_applicable
      offline-run: not_applicable
  - name: runs at another concurrency, pattern and seeds than declared
    set:
      r24/config.yaml:settings.load_pattern.target_concurrency: 8
      r64/result_summary.json:run_config.scheduler_random_seed: 10487924139932647041
      r96/config.yaml:settings.load_pattern.type: poisson
      r128/config.yaml:model_params.seed: 42
      r256/config.yaml:settings.load_pattern.target_concurrency: 256.0
    gate_passed: true
    expect:
      run-as-declared/differs@r24: error
      run-as-declared/differs@r64: error
      run-as-declared/differs@r96: error
      run-as-declared/model_seed@r128: warning
      run-as-declared@r256: pass
  - name: one record of a seed is enough, and with none the client took its default
    unset:
      - r64/config.yaml:settings.runtime
      - r96/config.yaml:settings.runtime
      - r96/result_summary.json:run_config
    gate_passed: true
    expect: {run-as-declared@r64: pass, run-as-declared/by_default@r96: error}
  - name: streaming in all its spellings
    set:
      r16/config.yaml:model_params.streaming: "off"
      r24/config.yaml:model_params.streaming: false
      r64/config.yaml:model_params.streaming: true
      r96/config.yaml:model_params.streaming: auto
      r128/config.yaml:model_params.streaming: auto
      r128/config.yaml:type: submission
      r128/config.yaml:benchmark_mode: offline
      r256/config.yaml:model_params.streaming: sometimes
    gate_passed: true
    expect:
      streaming-enabled/off@r16: error
      streaming-enabled/off@r24: error
      streaming-enabled@r64: pass
      streaming-enabled@r96: pass
      streaming-enabled/auto_off@r128: error
      streaming-enabled@r256: blocked
  - name: an agentic model run as single-turn escapes the official gates
    curve: {model: kimi-k3, benchmark_type: single_turn, c_max: 1024, points: [16, 24, 64, 96, 128, 256, 1024], offline: elected}
    gate_passed: true
    expect: {accuracy-gate/no_targets: warning, model-benchmark-type: error}
  - name: a single-turn model run as agentic escapes Offline
    curve: {model: gpt-oss-120b, benchmark_type: agentic, c_max: 1024, points: [16, 24, 64, 96, 128, 256, 1024]}
    gate_passed: true
    expect: {model-benchmark-type: error}
  - name: agentic settings changed, or left to the client
    example: agentic
    set:
      r24/config.yaml:datasets.0.agentic_inference.enable_salt: false
      r64/config.yaml:datasets.0.agentic_inference.stop_issuing_on_first_user_complete: true
      r96/point.yaml:runtime_settings.agentic_inference.inject_tool_delay: false
    unset:
      - r128/config.yaml:datasets.0.agentic_inference.enable_salt
      - r256/config.yaml:datasets.0.agentic_inference.stop_issuing_on_first_user_complete
    gate_passed: true
    expect:
      agentic-settings@r24: error
      agentic-settings@r64: error
      agentic-settings@r96: error
      agentic-settings/left_out@r128: error
      agentic-settings@r256: pass
  - name: sampling that the reference fixes is changed
    example: agentic
    set:
      r24/config.yaml:model_params.temperature: 0.2
      r64/config.yaml:datasets.0.generation_config_override.max_new_tokens: 512
      r96/config.yaml:datasets.1.generation_config_override.max_new_tokens: 512
      r256/config.yaml:model_params.frequency_penalty: 0.5
      r1024/config.yaml:model_params.chat_template_kwargs.enable_thinking: false
    unset: ["r128/config.yaml:model_params.top_k"]
    expect:
      reference-sampling/changed@r24: error
      reference-sampling/changed@r64: error
      reference-sampling/unset@r128: warning
      reference-sampling/extra@r256: warning
      reference-sampling/extra@r1024: warning
  - name: an accuracy dataset may have a limit of its own
    example: agentic
    set: {"config.yaml:datasets.1.generation_config_override.max_new_tokens": 512}
    expect: {reference-sampling: pass}
  - name: sampling unlike the client's example, and unlike the other points
    set: {"r64/config.yaml:model_params.max_new_tokens": 64, "r96/config.yaml:model_params.top_p": 0.5}
    passed: true
    expect: {reference-sampling/unlike_example@r64: warning, reference-sampling/varies@r96: warning}
  - name: RDI may sample as it likes
    example: agentic
    set: {"config.yaml:model_params.temperature": 0.2, "system_desc.json:division": RDI}
    expect: {reference-sampling: not_applicable}
  - name: warmups by the client
    set:
      r24/config.yaml:settings.warmup: {enabled: true, salt: true}
      r24/result_summary.json:run_config.warmup: {enabled: true, salt: true}
      r64/config.yaml:settings.warmup.enabled: true
      r64/point.yaml:warmup: &warmup
        {duration_s: 60, requests_issued: 9, requests_completed: 9, data_source: cnn_dailymail, concurrency: 1,
         logs_retained: true, initialization_steps: []}
      r96/config.yaml:settings.warmup: {enabled: true, salt: true}
      r96/result_summary.json:run_config.warmup: {enabled: true, salt: true}
      r96/point.yaml:warmup: *warmup
      r128/point.yaml:warmup: *warmup
    unset: ["r256/point.yaml:warmup.initialization_steps"]
    gate_passed: true
    expect:
      run-as-declared/warmup@r24: error
      warmup-procedure/unsalted@r64: error
      warmup-procedure@r96: pass
      run-as-declared@r96: pass
      warmup-procedure/performance_data@r128: warning
      run-as-declared@r128: pass
      warmup-procedure/no_steps@r256: warning
  - name: a sound dedicated Offline run
    copy: {r13368: r1024}
    remove: [r1024/accuracy_results.json]
    set: &dedicated
      r1024/point.yaml:offline: none
      r13368/point.yaml:concurrency: 13368
      r13368/point.yaml:offline: dedicated
      r13368/point.yaml:runtime_settings.load_pattern: offline
      r13368/config.yaml:model_params.streaming: "off"
      r13368/config.yaml:settings.load_pattern: {type: max_throughput}
      r13368/result_summary.json:run_config.load_pattern: {type: max_throughput}
    unset: ["r13368/result_summary.json:ttft"]
    passed: true
    expect: {offline-run: pass, run-as-declared: pass, reported-metrics: pass, streaming-enabled@r13368: not_applicable}
  - name: a fixed-concurrency run relabelled as dedicated
    copy: {r2000: r1024}
    remove: [r1024/accuracy_results.json]
    set:
      r1024/point.yaml:offline: none
      r2000/point.yaml:concurrency: 2000
      r2000/point.yaml:offline: dedicated
    params: [min_duration_s.single_turn=9000]
    gate_passed: true
    expect: {offline-run/fixed_pattern: error, offline-run/concurrency: warning, offline-run/short: warning}
  - name: a dedicated run with Poisson arrivals
    copy: {r13368: r1024}
    set: &poisson {<<: *dedicated, "r13368/config.yaml:settings.load_pattern.type": poisson}
    expect: {offline-run/pattern: warning}
  - name: "O9: only max_throughput is Offline"
    copy: {r13368: r1024}
    set: *poisson
    readings: [O9=max_throughput]
    expect: {offline-run/pattern_rejected: error}
  - name: "O9b: a dedicated run has no minimum duration"
    copy: {r13368: r1024}
    set: *dedicated
    params: [min_duration_s.single_turn=9000]
    readings: [O9b=waived]
    expect: {offline-run: pass}
  - name: too few connections for the load
    set: {"config.yaml:settings.client.max_connections": 64}
    gate_passed: true
    expect: {run-as-declared/connections@r96: error, run-as-declared@r64: pass}
  - name: other stop conditions at every point
    set: {"config.yaml:model_params.min_new_tokens": 128, "config.yaml:model_params.skip_special_tokens": false}
    expect: {reference-sampling/stops: warning}
  - name: a ruleset with other seeds than those declared
    set:
      config.yaml:submission_ref.ruleset: mlperf-endpoints-v1.0-2026-10-C1-A
      r16/point.yaml:runtime_settings.runtime.scheduler_rng_seed: 7
      r24/config.yaml:submission_ref.ruleset: mlperf-endpoints-v1.0-2026-10-C1-B
    unset: ["r16/config.yaml:settings.runtime", "r16/result_summary.json:run_config"]
    expect: {run-as-declared/ruleset@r16: error, run-as-declared/other_set@r24: warning}
  - name: RDI runs with no salt
    example: agentic
    set:
      point.yaml:division: RDI
      system_desc.json:division: RDI
      config.yaml:datasets.0.agentic_inference.enable_salt: false
    expect: {agentic-settings/unlike_reference: warning}
  - name: "O9c: the dataset is replayed"
    curve: {model: deepseek-r1, c_max: 8192, points: [32, 40, 64, 128, 512, 1024, 8192], offline: "dedicated:8776"}
    readings: [O9c=replayed]
    expect: {offline-run: unknown}
  - name: "O14: no warmup on performance data, even salted"
    set:
      r64/config.yaml:settings.warmup: {enabled: true, salt: true}
      r64/result_summary.json:run_config.warmup: {enabled: true, salt: true}
    readings: [O14=banned]
    expect: {warmup-procedure/banned@r64: error}
  - name: "O22: model_seed must reach the client"
    set: {"r24/config.yaml:model_params.seed": 42}
    unset: ["r64/config.yaml:model_params.seed"]
    readings: [O22=client]
    expect: {run-as-declared/differs@r24: error, run-as-declared/no_model_seed@r64: error, run-as-declared@r96: pass}
  - name: a penalty that the reference does not set
    set: {"r64/config.yaml:model_params.repetition_penalty": 1.3}
    expect: {reference-sampling/unusual: warning}
  - name: a switch of the chat template at one point
    set: {"r64/config.yaml:model_params.chat_template_kwargs.enable_thinking": false}
    expect: {reference-sampling/partly_set: warning}
  - name: parameters that change nothing under greedy decoding
    set:
      "*/config.yaml:model_params.top_k": 1
      r64/config.yaml:model_params.repetition_penalty: 1.0
    expect: {reference-sampling: pass}
