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
    expect: {client-seeds/older_client: warning}
  - name: too few repeats, and an accuracy dataset is missing
    set:
      "r64/config.yaml:model_params.name": openai/gpt-oss-120b
      "r64/config.yaml:datasets": [{name: perf}, {name: aime25, type: accuracy, accuracy_config: {num_repeats: 1}}]
    judged_as: *config
    expect: {planned-accuracy/repeats: error, planned-accuracy/no_dataset: error}
