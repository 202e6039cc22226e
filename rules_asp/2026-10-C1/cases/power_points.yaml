cases:
  - name: a quoted degree is blamed for the replicas that it hides
    set: {"r64/system_desc.json:data_parallel": "4", "r96/system_desc.json:pipeline_parallel": "1"}
    expect: {maximal-engagement/misread@r64: error, maximal-engagement@r96: pass}
  - name: experts that share the other ranks' devices
    set: {"r64/system_desc.json:expert_parallel": 8}
    expect: {maximal-engagement/experts@r64: error}
  - name: nodes_used in four wrong ways
    set:
      system_power.json:node_sets.0.nodes_provisioned: 2
      r16/point.yaml:nodes_used: [&one {system_node_ensemble_id: 0, nodes: 1}, *one]
      r24/point.yaml:nodes_used: [{system_node_ensemble_id: 3, nodes: 1}]
      r64/point.yaml:nodes_used: [*one]
      r64/system_desc.json:data_parallel: 8
      r96/point.yaml:nodes_used: [{system_node_ensemble_id: 0, nodes: 2}]
    expect:
      nodes-used/twice@r16: error
      nodes-used/no_set@r24: error
      nodes-used/too_few@r64: error
      nodes-used/spare@r96: warning
  - name: no replica, a shortfall that is misstated, and one that is none
    set:
      r16/system_desc.json:data_parallel: 0
      r24/system_desc.json:data_parallel: 2
      r24/point.yaml:dp_shortfall: {dp_actual: 3, dp_formula: 4, reason: memory}
      r64/point.yaml:dp_shortfall: {dp_actual: 4, dp_formula: 4, reason: memory}
    expect:
      maximal-engagement/not_positive@r16: error
      maximal-engagement/shortfall_wrong@r24: error
      maximal-engagement/shortfall_unneeded@r64: warning
  - name: a number of pools with a decimal point is not taken for disaggregated
    set: {"r64/system_desc.json:disaggregated": 2.0, "r64/system_desc.json:data_parallel": 1}
    expect: {maximal-engagement/too_few@r64: error}
  - name: a point uses more nodes than there are
    set:
      r64/point.yaml:nodes_used: [{system_node_ensemble_id: 0, nodes: 2}]
      r96/point.yaml:nodes_used: [{system_node_ensemble_id: 0, nodes: 1}]
    expect: {nodes-used/range@r64: error, nodes-used@r96: pass}
  - name: half of the accelerators stand idle
    set: {"r64/system_desc.json:data_parallel": 2}
    expect: {maximal-engagement/too_few@r64: error}
  - name: too many replicas, and a declared shortfall
    set:
      r64/system_desc.json:data_parallel: 5
      r96/system_desc.json:data_parallel: 2
      r96/point.yaml:dp_shortfall: {dp_actual: 2, dp_formula: 4, reason: one link domain}
    expect: {maximal-engagement/too_many@r64: error, maximal-engagement/shortfall@r96: warning}
  - name: "O15: experts share the devices of TP and DP"
    set: {"system_desc.json:expert_parallel": 8}
    readings: [O15=shared]
    passed: true
    gate_passed: false
  - name: "O18: a node set that is not listed is not used"
    set:
      system_power.json:node_sets.1:
        {node_set_id: 1, system_node_ensemble_id: 1, nodes_provisioned: 1, power_method: published_system,
         published_power: {value_kw: 13.05, source_type: vendor_spec, source: "https://example.com"}}
      r64/point.yaml:nodes_used: [{system_node_ensemble_id: 0, nodes: 1}]
      r64/result_summary.json:system_tps_per_kw: 625
    readings: [O18=none]
    gate_passed: false
    expect:
      maximal-engagement/uncounted: warning
      power-descriptor/unknown_node_type: warning
      metric-consistency-tps-per-kw: pass
  - name: the stored throughput for each kW is wrong
    set: {"r64/result_summary.json:system_tps_per_kw": 700}
    expect: {metric-consistency-tps-per-kw@r64: error}
