cases:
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
    expect:
      power-estimated/default: warning
      power-default-values/too_low: error
      power-default-values/differs: warning
  - name: a true default
    set:
      system_power.json:node_sets.0.components.accelerator:
        {model: B300, count_per_node: 8, tdp_per_unit: {value_kw: 1.1, source_type: mlc_default, source: D.3}}
    expect: {power-default-values: pass}
  - name: a default for a part that has none
    set: {"system_power.json:node_sets.0.components.accelerator.tdp_per_unit": {value_w: 9, source_type: mlc_default, source: D.3}}
    expect: {power-default-values/no_default: warning}
  - name: a disaggregated point is charged for one node of eight
    set:
      system_power.json:node_sets.0.nodes_provisioned: 8
      system_desc.json:node_types.0.number_of_nodes: 8
      system_desc.json:system_node_ensemble_total: 8
      system_desc.json:disaggregated: true
      point.yaml:nodes_used: [{system_node_ensemble_id: 0, nodes: 1}]
      r16/system_desc.json:config_summary_notes: 32 GPUs, of which 8 for prefill
      r24/system_desc.json:config_summary_notes: 8 GPUs
    expect: {nodes-borne-out/described@r16: warning, nodes-borne-out@r24: pass, nodes-borne-out/unshown@r64: warning}
  - name: one published figure that may be a rack's
    set:
      system_desc.json:node_types.0.number_of_nodes: 18
      system_power.json:node_sets.0.power_method: published_system
      system_power.json:node_sets.0.published_power: {value_kw: 135, source_type: vendor_spec, source: "https://example.com"}
    unset: ["system_power.json:node_sets.0.components"]
    expect: {power-covers-system/racks: warning}
  - name: the smaller default for a processor of 192 cores
    set:
      system_desc.json:node_types.0.host_processor_core_count: 192
      system_power.json:node_sets.0.components.cpu.tdp_per_unit: {value_w: 350, source_type: mlc_default, source: D.2}
    gate_passed: true
    expect: {power-default-values/too_low: error}
