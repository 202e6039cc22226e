cases:
  - name: a sized config can count
    set: &sized
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 93576
      "r64/config.yaml:endpoint_config.endpoints": ["http://localhost:8000"]
    judged_as: &config {r64: config}
    expect:
      {config-keys: pass, config-starts: pass, client-seeds: pass, planned-length: pass, dataset-order: pass,
       model-known: pass, one-run-per-point: pass}
    passed: true
  - name: a key that a later client may know only warns
    set: {<<: *sized, "r64/config.yaml:settings.runtime.sample_order": fixed}
    judged_as: *config
    expect: {config-keys/unknown: warning}
    passed: true
  - name: no later client takes the older one's keys
    set: {<<: *sized, "r64/config.yaml:settings.runtime.sample_order": fixed, "r64/config.yaml:timeout": 60}
    judged_as: *config
    expect: {config-keys/outdated: error}
  - name: keys that no client takes
    set:
      "r64/config.yaml:model_params.temprature!": 0
      "r64/config.yaml:settings.runtime.top_p": 1
      "r64/config.yaml:model_params.streaming": true
      "r64/config.yaml:settings.runtime.max_duration_ms": 9000
      "r64/config.yaml:settings.runtime.max_issue_duration_ms": 9000
    judged_as: *config
    expect:
      {config-keys/misspelt: error, config-keys/misplaced: error, config-keys/bare_word: error,
       config-keys/generations: error, config-keys/absent: error}
