cases:
  - name: an agentic plan with accuracy everywhere
    example: agentic
    judged_as: {r16: config, r24: config, r64: config, r1024: config}
    expect: {planned-accuracy-runs: pass, planned-accuracy: pass}
  - name: a seed is left out, and the model's is another
    set: {"r64/config.yaml:model_params.seed": 1, "r64/config.yaml:submission_ref.ruleset": mine}
    unset: ["r64/config.yaml:settings.runtime.dataloader_random_seed"]
    judged_as: &config {r64: config}
    expect: {client-seeds/left_out: error, client-seeds/model_seed: error, client-seeds/ruleset: warning}
  - name: "a submission run with an unknown ruleset, and under O22 no model seed"
    set: {"r64/config.yaml:type": submission, "r64/config.yaml:submission_ref.ruleset": mine}
    unset: ["r64/config.yaml:model_params.seed"]
    readings: [O22=client]
    judged_as: *config
    expect: {client-seeds/refused_ruleset: error, client-seeds/no_model_seed: error}
  - name: a ruleset for a client that does not know it
    set:
      "r64/config.yaml:submission_ref.ruleset": mlperf-endpoints-v1.0-2026-10-C1-A
      "r64/config.yaml:settings.runtime": {min_duration_ms: 0}
    judged_as: *config
    expect: {client-seeds/older_client: error}
  - name: too few repeats, and an accuracy dataset is missing
    set:
      "r64/config.yaml:model_params.name": openai/gpt-oss-120b
      "r64/config.yaml:datasets": [{name: perf}, {name: aime25, type: accuracy, accuracy_config: {num_repeats: 1}}]
    judged_as: *config
    expect: {planned-accuracy/repeats: error, planned-accuracy/no_dataset: error}
  - name: too few samples, and accuracy first
    set:
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 7
      "r64/config.yaml:datasets": [{name: scores, type: accuracy, samples: 5}, {name: cnn_dailymail}]
    judged_as: {r64: config}
    expect: {planned-length/too_few: error, dataset-order/accuracy_first: error, planned-accuracy/too_few: error}
  - name: part of a pass, and limits that cut the run short
    set:
      "r64/config.yaml:settings.runtime": {n_samples_to_issue: 13369, max_issue_duration_ms: 9000}
      "r64/config.yaml:settings.timeouts.performance_drain_timeout_s": 20
    judged_as: {r64: config}
    expect: {planned-length/cap: error, planned-length/partial_pass: warning, planned-length/short_drain: warning}
  - name: a count that is none, under a key that a later client may have
    params: [client_generations.newer.count_key=settings.samples]
    set: {"r64/config.yaml:settings.samples": many}
    judged_as: {r64: config}
    expect: {planned-length/count: error}
  - name: an Offline run that either client may read
    set: &offline {"r64/config.yaml:type": offline, "r64/config.yaml:settings.load_pattern": {type: max_throughput}}
    judged_as: {r64: config}
    expect: {planned-length/older_drain: warning}
  - name: an Offline run of the older client
    set: {<<: *offline, "r64/config.yaml:settings.runtime.min_duration_ms": 0}
    judged_as: {r64: config}
    expect: {planned-length/default_drain: error}
  - name: an Offline run with a drain timeout
    set: {<<: *offline, "r64/config.yaml:settings.timeouts.performance_drain_timeout_s": 240}
    judged_as: {r64: config}
    expect: {planned-length/offline_drain: error}
  - name: an Offline run that waits for every answer
    set:
      <<: *offline
      "r64/config.yaml:settings.drain": {performance_timeout_s: null}
      "r64/config.yaml:settings.runtime.n_samples_to_issue": 401040
    judged_as: {r64: config}
    expect: {planned-length: pass}
