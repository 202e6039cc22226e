cases:
  - name: datasets that the client cannot find
    set:
      "r64/config.yaml:datasets":
        - {name: mlperf_gpt_oss_performance}
        - {name: "cnn_dailymail::llama3", type: accuracy}
        - {name: "a::b::c", type: accuracy, path: answers.txt, accuracy_config: {eval_method: rouge}}
    judged_as: &config {r64: config}
    expect:
      {config-starts/later_dataset: warning, config-starts/preset: error, config-starts/presets: error,
       config-starts/file_type: error, config-starts/no_scorer: error, config-starts/no_extractor: error}
  - name: SWE-bench as the performance dataset, with a name of its own for the model
    set:
      "r64/config.yaml:datasets": [{name: swe_bench, generation_config_override: {name: other}}]
    judged_as: *config
    expect: {config-starts/scored_only: error, config-starts/per_run_override: error}
  - name: an agentic config that the client stops on
    example: agentic
    set:
      "r64/config.yaml:datasets.1.agentic_inference": {enable_salt: true}
      "r64/config.yaml:datasets.1.accuracy_config.num_repeats": 2
      "r64/config.yaml:datasets.1.accuracy_config.extras.enable_swebench_toolcall_patch": true
      "r64/config.yaml:endpoint_config.endpoints": ["http://a:8000", "http://b:8000"]
      "r64/config.yaml:settings.warmup": {enabled: true, salt: true}
    judged_as: *config
    expect:
      {config-starts/agentic_accuracy: error, config-starts/once: error, config-starts/withdrawn: error,
       config-starts/service: error, config-starts/one_endpoint: error, config-starts/unsaltable: error}
