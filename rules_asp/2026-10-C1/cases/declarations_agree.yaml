cases:
  - name: the example's files agree
    expect:
      declarations-agree: pass
      submission-consistency: pass
      description-complete: pass
      documents-present: pass
      no-secrets: pass
      duplicate-keys: pass
      power-covers-system: pass
      point-placement: pass
      accuracy-placement: pass
  - name: point.yaml at odds with system_desc.json
    set:
      r24/point.yaml:division: RDI
      r64/point.yaml:max_supported_concurrency: 512
      r96/point.yaml:division: standardized (CoP)
      r128/point.yaml:dataset_type: Speed
      r256/point.yaml:target_cohort: 2026-11-C1
    gate_passed: true
    expect:
      declarations-agree/differs@r24: error
      declarations-agree/differs@r64: error
      declarations-agree@r96: pass
      declarations-agree/dataset_type@r128: warning
      submission-consistency/cohort@r256: warning
  - name: a second system in another division
    copy: {results/other: results/acme_8x}
    set: {"point.yaml:division": RDI, "system_desc.json:division": RDI}
    gate_passed: true
    expect: {submission-consistency/differs: error}
  - name: a second system with another seed set
    copy: {results/other: results/acme_8x}
    set: {"point.yaml:seed_set": B}
    expect: {submission-consistency: pass}
  - name: a description that does not add up, and leaves things out
    set: {"system_desc.json:system_node_ensemble_total": 2, "system_desc.json:system_node_ensemble_count": 2}
    unset: ["system_desc.json:serving_framework", "system_desc.json:tensor_parallel", "system_desc.json:data_parallel"]
    passed: true
    expect:
      description-complete/node_total: warning
      description-complete/type_count: warning
      description-complete/software: warning
      description-complete/no_parallelism: warning
  - name: a curve that ends at 33
    curve: {model: kimi-k3, c_max: 33, points: [1, 2, 4, 8, 16, 32, 33]}
    expect: {description-complete/narrow: warning}
  - name: parallelism may be stated in words
    set: {"system_desc.json:config_summary": TP2 DP4}
    unset: ["system_desc.json:tensor_parallel", "system_desc.json:data_parallel"]
    expect: {description-complete: pass}
