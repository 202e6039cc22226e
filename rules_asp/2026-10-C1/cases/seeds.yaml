cases:
  - name: a seed set stays open for a fifth cohort
    set: {"point.yaml:target_cohort": 2026-12-C1}
    readings: [A9=n_plus_4]
    expect: {seed-set-adoption: pass}
    gate_passed: false
  - name: two curves bind different seed sets
    copy: &second {results/acme_4x: results/acme_8x}
    set: &other_set {"results/acme_4x/llama3_1-8b/r64/point.yaml:seed_set": B}
    expect: {seed-set-shared: not_applicable}
  - name: "A18: a submission binds one seed set"
    copy: *second
    set: *other_set
    readings: [A18=submission]
    expect: {seed-set-shared: error}
  - name: "A18: two curves share their seed set"
    copy: *second
    readings: [A18=submission]
    expect: {seed-set-shared: pass}
  - name: a seed is left out, and the seeds go by their older names
    set: {"r24/point.yaml:runtime_settings.runtime": {scheduler_random_seed: 42, dataloader_random_seed: 42}}
    unset: ["r16/point.yaml:runtime_settings.runtime.model_seed"]
    expect: {seed-runtime-match/missing@r16: error, seed-runtime-match/older_names@r24: fail}
  - name: with no seed set, the legacy seed or none
    set: {"r24/point.yaml:runtime_settings.runtime": {scheduler_random_seed: 42, dataloader_random_seed: 42}}
    unset: ["point.yaml:seed_set", "r16/point.yaml:runtime_settings.runtime.scheduler_rng_seed"]
    expect: {seed-config-legacy/missing@r16: error, seed-config-legacy/legacy@r24: warning}
  - name: the cohort is malformed
    set: {"point.yaml:target_cohort": 2026-11-C2}
    expect: {target-cohort: error}
  - name: the file of seed sets does not exist
    seed_sets: no-such-file.yaml
    expect: {seed-set-registry: warning, seed-runtime-match: blocked}
  - name: one point binds another set
    set: {"r64/point.yaml:seed_set": B}
    expect: {seed-set-consistency@r64: error}
  - name: the set is unknown
    set: {"point.yaml:seed_set": B}
    expect: {seed-set-membership: error}
  - name: the last digit of a seed is wrong
    set: {"r64/point.yaml:runtime_settings.runtime.scheduler_rng_seed": 10487924139932647041}
    expect: {seed-runtime-match/differs@r64: error}
  - name: the cohort is before the set's window
    set: {"point.yaml:target_cohort": 2026-10-C0}
    expect: {seed-set-adoption/closed: error}
  - name: the cohort is later than every known set
    set: {"point.yaml:target_cohort": 2026-12-C1, "r16/point.yaml:target_cohort": 2026-12-C0}
    expect: {seed-set-adoption/beyond_list@r64: error, seed-set-adoption@r16: pass}
  - name: no seed set is named
    unset: ["r64/point.yaml:seed_set"]
    expect: {seed-config-legacy/differs@r64: error}
