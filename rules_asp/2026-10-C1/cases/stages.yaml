cases:
  - name: a served name that is no benchmark
    set: {"r64/config.yaml:model_params.name": mine}
    judged_as: {r64: config}
    expect: {model-known/unknown: warning}
  - name: two configs at one concurrency
    set: {"r96/config.yaml:settings.load_pattern.target_concurrency": 64}
    judged_as: {r64: config, r96: config}
    expect:
      planned-accuracy-runs/offline: warning
      planned-length/unsized: warning
      one-run-per-point/shared: warning
      planned-accuracy-runs/band: warning
