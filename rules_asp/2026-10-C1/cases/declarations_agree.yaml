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
  - name: a quoted degree is blamed for the replicas that it hides
    set: {"r64/system_desc.json:data_parallel": "4", "r96/system_desc.json:pipeline_parallel": "1"}
    expect: {maximal-engagement/misread@r64: error, maximal-engagement@r96: pass}
  - name: experts that share the other ranks' devices
    set: {"r64/system_desc.json:expert_parallel": 8}
    expect: {maximal-engagement/experts@r64: error}
  - name: a block that turns speculation off
    set: {"r64/point.yaml:speculative_decoding": {enabled: false}}
    expect: {approved-drafter/disabled@r64: error, drafter-disclosure: not_applicable}
  - name: one stray load pattern makes an agentic curve single-turn
    example: agentic
    set: {"r64/point.yaml:runtime_settings.load_pattern": concurrency}
    expect: {offline-point-present/mixed: error, model-benchmark-type: pass}
  - name: the Rules' way to say disaggregated
    set: {"system_desc.json:disaggregated": 2}
    expect: {system-description-valid/pools: error}
  - name: parallelism may be stated in words
    set: {"system_desc.json:config_summary": TP2 DP4}
    unset: ["system_desc.json:tensor_parallel", "system_desc.json:data_parallel"]
    expect: {description-complete: pass}
  - name: documents that are missing or empty
    remove: [docs/software_disclosure.md]
    write: {src/server/README.md: " \n"}
    set: {"point.yaml:link_to_model_transformation": docs/calibration.adoc}
    passed: true
    expect: {documents-present/missing: warning, documents-present/empty: warning, documents-present/no_calibration: warning}
  - name: a key is left in a script
    write: {src/server/run.yaml: "api_key: q7Zr2mXv9LpT4kWb8NcY3hJd\n"}
    expect: {no-secrets: warning}
  - name: a key stands twice
    write: {r64/config.yaml: "type: offline\ntype: online\n"}
    expect: {duplicate-keys: warning}
  - name: a key that overrides a merged one stands once
    write: {r64/config.yaml: "a: &a {type: offline}\nb: &b {<<: *a, type: online}\nc: *b\n"}
    expect: {duplicate-keys: pass}
  - name: the power descriptor leaves hardware out
    set:
      system_desc.json:node_types.0.number_of_nodes: 2
      system_desc.json:node_types.0.accelerator_info.0.accelerator_model_name: B300
      system_power.json:node_sets.0.components.accelerator.model: B200
    gate_passed: true
    expect:
      power-covers-system/accelerators: error
      power-covers-system/processors: warning
      power-covers-system/model: warning
  - name: one node of the descriptor may stand for a rack
    set:
      system_desc.json:node_types.0.number_of_nodes: 2
      system_desc.json:node_types.0.host_processors_per_node: 1
      system_desc.json:node_types.0.accelerator_info.0.accelerators_per_node: 4
    expect: {power-covers-system: pass}
  - name: a published figure for fewer nodes than there are
    set:
      system_desc.json:node_types.0.number_of_nodes: 2
      system_power.json:node_sets.0.power_method: published_system
      system_power.json:node_sets.0.published_power: {value_kw: 14, source_type: vendor_spec, source: "https://example.com"}
    unset: ["system_power.json:node_sets.0.components"]
    expect: {power-covers-system/nodes: error}
  - name: an invented default
    set:
      system_power.json:node_sets.0.components.accelerator:
        {model: B300, count_per_node: 8, tdp_per_unit: {value_w: 1, source_type: mlc_default, source: D.3}}
      system_power.json:node_sets.0.components.cpu.tdp_per_unit: {value_w: 500, source_type: mlc_default, source: D.2}
    gate_passed: true
    expect: {power-default-values/too_low: error, power-default-values/differs: warning}
  - name: a true default
    set:
      system_power.json:node_sets.0.components.accelerator:
        {model: B300, count_per_node: 8, tdp_per_unit: {value_kw: 1.1, source_type: mlc_default, source: D.3}}
    expect: {power-default-values: pass}
  - name: a default for a part that has none
    set: {"system_power.json:node_sets.0.components.accelerator.tdp_per_unit": {value_w: 9, source_type: mlc_default, source: D.3}}
    expect: {power-default-values/no_default: warning}
  - name: two drafters on one curve
    example: agentic
    set:
      r16/point.yaml:speculative_decoding: {weight_checksum: "git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0"}
      r24/point.yaml:speculative_decoding: {weight_checksum: "git-sha1:95a723d08a9490559dae23d0cff1d9466213d989"}
    gate_passed: true
    expect: {drafter-disclosure/differs: error, drafter-disclosure/undisclosed: warning}
  - name: one drafter, disclosed in full and off at some points
    example: agentic
    set:
      r16/point.yaml:speculative_decoding:
        {weight_checksum: "git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0", method: MTP, params: {dtype: bfloat16},
         model_id: Qwen/Qwen3.6-35B-A3B, num_speculative_tokens: 3,
         release_date: "2026-04-01", model_card: "https://example.com", tokenizer_notes: the target's}
    expect: {drafter-disclosure: pass}
  - name: two points at one concurrency
    set: {"r96/point.yaml:concurrency": 128}
    gate_passed: true
    expect: {point-placement/repeated: error}
  - name: only the dedicated Offline run lies in High
    curve: {model: deepseek-r1, c_max: 8192, points: [32, 40, 48, 64, 128, 256, 400], offline: dedicated}
    gate_passed: true
    expect: {point-placement/offline_covers: error}
  - name: the seventh point lies in the margin
    curve: {model: kimi-k3, c_max: 1024, points: [16, 24, 64, 96, 128, 1024, 1100]}
    passed: true
    expect: {point-placement/margin: warning}
  - name: an eighth point may lie in the margin
    curve: {model: kimi-k3, c_max: 1024, points: [16, 24, 64, 96, 128, 256, 1024, 1100]}
    expect: {point-placement: pass}
  - name: the Ultra Low accuracy run is above C_min
    curve: {model: kimi-k3, c_max: 1024, points: [16, 20, 24, 64, 128, 256, 1024], accuracy: [20, 24, 64, 256]}
    gate_passed: true
    expect: {accuracy-placement/above_c_min: error}
