cases:
  - name: a sized config can count
    set:
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 93576
      "r64/config.yaml:endpoint_config.endpoints": ["http://localhost:8000"]
    judged_as: &config {r64: config}
    expect:
      {config-keys: pass, config-starts: pass, client-seeds: pass, planned-length: pass, dataset-order: pass,
       model-known: pass, one-run-per-point: pass}
    passed: true
  - name: a config with many slips
    set:
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 7
      "r64/config.yaml:settings.runtime.scheduler_random_seed": 1
      "r64/config.yaml:type": onlin
      "r64/config.yaml:colour": red
      "r64/config.yaml:datasets": [{name: scores, type: accuracy, samples: 5}, {name: cnn_dailymail}]
    judged_as: *config
    expect:
      {config-keys/absent: warning, config-keys/unknown: warning, config-starts/word: error, client-seeds/differs: error,
       planned-length/too_few: error, dataset-order/accuracy_first: error, planned-accuracy/too_few: error}
  - name: keys that the client does not take
    set:
      "r64/config.yaml:model_params.temprature!": 0
      "r64/config.yaml:model_params.streaming": true
      "r64/config.yaml:settings.runtime.max_duration_ms": 9000
      "r64/config.yaml:settings.runtime.max_issue_duration_ms": 9000
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 13369
    judged_as: *config
    expect:
      {config-keys/misspelt: warning, config-keys/bare_word: warning, config-keys/generations: warning,
       planned-length/cap: error, planned-length/partial_pass: warning}
  - name: a template that was not filled in
    set:
      "r64/config.yaml:report_dir": ${A_VARIABLE_THAT_IS_NOT_SET}
      "r64/config.yaml:model_params.tokenizer_name": <TOKENIZER_NAME>
      "r64/config.yaml:endpoint_config.endpoints": ["localhost:8000"]
      "r64/config.yaml:settings.runtime.n_samples_to_issue": many
      "r64/config.yaml:settings.load_pattern.target_concurrency": 6.5
      "r64/config.yaml:type": submission
      "r64/config.yaml:datasets": []
    judged_as: *config
    expect:
      {config-starts/unset: error, config-starts/placeholder: error, config-starts/scheme: error,
       planned-length/count: error, config-starts/level: error, config-starts/no_mode: error,
       config-starts/no_dataset: error}
  - name: a misspelt concurrency, and two datasets of one name
    set:
      "r64/config.yaml:settings.load_pattern": {type: concurrency, target_concurency: 64}
      "r64/config.yaml:datasets": [{name: cnn}, {name: cnn, agentic_inference: {enable_salt: true}}]
    judged_as: *config
    expect: {config-starts/misspelt_level: error, config-starts/dataset_twice: error, config-starts/agentic: error}
  - name: an offline run at a concurrency that is not given
    set: {"r64/config.yaml:settings.load_pattern": {type: concurrency}, "r64/config.yaml:type": offline}
    judged_as: *config
    expect: {config-starts/no_level: error, config-starts/mode: error}
  - name: an agentic config that is sized and scored wrongly
    example: agentic
    set:
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 613
      "r64/config.yaml:datasets.1.accuracy_config.extras": {num_instances: 20, swebench_template: default}
    unset: ["r64/config.yaml:datasets.0.agentic_inference"]
    judged_as: *config
    expect:
      {config-starts/not_agentic: error, config-starts/agentic_count: error, planned-accuracy/instances: error,
       planned-accuracy/template: warning}
