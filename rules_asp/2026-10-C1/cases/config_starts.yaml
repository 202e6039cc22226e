cases:
  # `policy diff` makes the edits of other cases on top of the shortest passing config of each example.
  - name: a config that is ready to start
    set:
      config.yaml:endpoint_config.endpoints: ["http://localhost:8000"]
      config.yaml:settings.runtime.n_samples_to_issue: 320832
    judged_as: {r64: config}
    expect: {config-starts: pass}
    passed: true
  - name: an agentic config that is ready to start
    example: agentic
    set:
      config.yaml:endpoint_config.endpoints: ["http://localhost:8000"]
      config.yaml:datasets.0.path: trajectories.jsonl
      r64/config.yaml:datasets.1.accuracy_config.extras.swebench_service_url: http://localhost:18080
    judged_as: {r64: config}
    expect: {config-starts: pass}
    passed: true
  - name: a template that was not filled in
    set:
      "r64/config.yaml:report_dir": ${A_VARIABLE_THAT_IS_NOT_SET}
      "r64/config.yaml:model_params.tokenizer_name": <TOKENIZER_NAME>
      "r64/config.yaml:endpoint_config": {endpoints: ["localhost:8000"], api_type: opnai}
      "r64/config.yaml:settings.load_pattern.target_concurrency": 6.5
      "r64/config.yaml:type": submission
      "r64/config.yaml:datasets": []
    judged_as: &config {r64: config}
    expect:
      {config-starts/unset: error, config-starts/placeholder: error, config-starts/scheme: error,
       config-starts/word: error, config-starts/level: error, config-starts/no_mode: error,
       config-starts/no_dataset: error}
  - name: a misspelt concurrency, and two datasets of one name
    set:
      "r64/config.yaml:settings.load_pattern": {type: concurrency, target_concurency: 64}
      "r64/config.yaml:datasets": [{name: cnn}, {name: cnn, agentic_inference: {enable_salt: true}}]
    judged_as: *config
    expect:
      {config-starts/misspelt_level: error, config-starts/dataset_twice: error, config-starts/agentic: error,
       config-starts/second_performance: error, config-starts/no_path: error}
  - name: an offline run at a concurrency that is not given
    set: {"r64/config.yaml:settings.load_pattern": {type: concurrency}, "r64/config.yaml:type": offline}
    judged_as: *config
    expect: {config-starts/no_level: error, config-starts/mode: error}
  - name: an agentic config with a single-turn one's dataset and count
    example: agentic
    set: {"r64/config.yaml:settings.runtime.n_samples_to_issue": 613}
    unset: ["r64/config.yaml:datasets.0.agentic_inference"]
    judged_as: *config
    expect: {config-starts/not_agentic: error, config-starts/agentic_count: error}
  - name: values that do not go together
    set:
      "r64/config.yaml:model_params.min_new_tokens": 200
      "r64/config.yaml:settings.runtime.max_duration_ms": 5m
      "r64/config.yaml:settings.runtime.min_issue_duration_ms": 1000
      "r64/config.yaml:settings.client": {num_workers: 3, max_connections: 140000}
      "r64/config.yaml:endpoint_config.endpoints": ["http://a:8000/v1", "http://b:8000"]
      "r64/config.yaml:audit": {test: output_caching_test, samples: 5, only: true}
    judged_as: *config
    expect:
      {config-starts/lengths: error, config-starts/completions_only: error, config-starts/cap_below_minimum: error,
       config-starts/poisson_only: error, config-starts/workers: error, config-starts/ports: error,
       config-starts/route: warning, config-starts/audit_only: error}
  - name: what the client may refuse, by the machine
    set:
      "r64/config.yaml:settings.client.max_connections": 60000
      "r64/config.yaml:endpoint_config.endpoints": ["http://a:8000", "http://b:8000"]
    judged_as: *config
    expect: {config-starts/any_workers: warning, config-starts/usual_ports: warning}
  - name: no workers
    set: {"r64/config.yaml:settings.client.num_workers": 0}
    judged_as: *config
    expect: {config-starts/zero: error}
  - name: two configs that report to one folder
    set: {"r64/config.yaml:report_dir": out/, "r96/config.yaml:report_dir": ./out, "r128/config.yaml:report_dir": own}
    judged_as: {r64: config, r96: config, r128: config}
    expect: {config-starts/shared_folder@r96: warning, config-starts@r128: pass}
