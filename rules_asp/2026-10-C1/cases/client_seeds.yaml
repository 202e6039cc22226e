cases:
  - name: one seed is not the set's
    set: {"r64/config.yaml:settings.runtime.scheduler_random_seed": 1}
    judged_as: &config {r64: config}
    expect: {client-seeds/differs: error}
  - name: the last cohort of the set's window
    set: {"point.yaml:target_cohort": 2026-12-C0}
    judged_as: *config
    expect: {client-seeds: pass}
  - name: the first cohort after it
    set: &late {"point.yaml:target_cohort": 2026-12-C1}
    judged_as: *config
    expect: {client-seeds/closed: error}
  - name: a cohort before it
    set: {"point.yaml:target_cohort": 2026-10-C0}
    judged_as: *config
    expect: {client-seeds/not_open: error}
  - name: the client's own seeds, where no set is open
    set: *late
    unset: ["r64/config.yaml:settings.runtime"]
    judged_as: *config
    expect: {client-seeds/unpublished: error}
  - name: seeds of no known set
    set: {"r64/config.yaml:settings.runtime": {scheduler_random_seed: 71, dataloader_random_seed: 72}}
    judged_as: *config
    expect: {client-seeds/unlisted: error}
  - name: the ruleset's other name sets the seeds
    set: {"r64/config.yaml:submission_ref": &current {model: llama3_1-8b, ruleset: mlperf-endpoints-current}}
    unset: ["r64/config.yaml:settings.runtime"]
    judged_as: *config
    expect: {client-seeds: pass}
  - name: the older client refuses it in a submission run
    set: {"r64/config.yaml:submission_ref": *current, "r64/config.yaml:type": submission, "r64/config.yaml:timeout": 9}
    judged_as: *config
    expect: {client-seeds/older_submission: error}
  - name: a ruleset of MLPerf Inference
    set: {"r64/config.yaml:submission_ref": {model: llama3_1-8b, ruleset: mlperf-inference-v5.1}}
    judged_as: *config
    expect: {client-seeds/inference_ruleset: error}
