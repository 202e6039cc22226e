cases:
  - name: an unknown cooling, and no node sets
    set: {"system_power.json:cooling": ice, "system_power.json:node_sets": []}
    expect: {power-descriptor/unknown: error, power-descriptor/no_sets: error}
  - name: node sets that share an id, and lack what their methods need
    set:
      system_power.json:node_sets:
        - {node_set_id: 0, system_node_ensemble_id: 0, nodes_provisioned: 1, power_method: component_sum}
        - {node_set_id: 0, system_node_ensemble_id: 0, nodes_provisioned: 1, power_method: published_system}
    expect:
      power-descriptor/no_fabric: warning
      power-descriptor/set_id_twice: error
      power-descriptor/no_components: error
      power-descriptor/required: error
  - name: figures in the wrong unit, in two units, and counted twice
    set:
      system_power.json:node_sets.0.components.cpu.tdp_per_unit: {value_pj: 5, source_type: mlc_default, source: D.1}
      system_power.json:node_sets.0.components.accelerator.tdp_per_unit.value_kw: 1
      system_power.json:node_sets.0.components.scale_up_network:
        method: bandwidth_estimate
        aggregate_bandwidth_tbps: 10
        energy_per_bit_pj: {value_w: 5, source_type: mlc_default, source: D.1}
    expect: {power-descriptor/not_watts: error, power-descriptor/value_count: error, power-descriptor/not_energy: error}
  - name: a combined figure beside the parts' own
    set:
      system_power.json:node_sets.0.components.combined_cpu_accelerator:
        &published {value_kw: 14, source_type: vendor_spec, source: "https://example.com"}
    expect: {power-descriptor/counted_twice: error}
  - name: a rack no larger than the set, and a fabric for one node
    set:
      system_power.json:node_sets.0.power_method: node_scaling
      system_power.json:node_sets.0.published_power: *published
      system_power.json:node_sets.0.nodes_in_published_rack: 1
      system_power.json:scale_out:
        present: true
        cabling: passive
        required_bandwidth_tbps: 40
        nics: {count_per_node: 8, bandwidth_per_nic_gbps: 800, counted: true, tdp_per_nic: *published}
        switches: [{model: SN5610, count: 1, bandwidth_tbps: 51.2}]
    expect:
      power-descriptor/rack_size: error
      power-descriptor/lone_fabric: fail
      power-descriptor/nics_counted: error
      power-descriptor/bandwidth_high: fail
  - name: each kind of file is a link to elsewhere
    refuse:
      results/acme_8x/system_power.json: &outside it is a link to a file outside the submission
      results/acme_8x/llama3_1-8b/r16/point.yaml: *outside
      results/acme_8x/llama3_1-8b/r24/config.yaml: *outside
      results/acme_8x/llama3_1-8b/r64/accuracy_results.json: *outside
      results/acme_8x/llama3_1-8b/r96/result_summary.json: *outside
      results/acme_8x/llama3_1-8b/r128/system_desc.json: *outside
    gate_passed: false
    expect:
      power-descriptor/unopened: error
      point-config-valid/unopened@r16: error
      config-file-present/unopened@r24: error
      accuracy-valid/unopened@r64: error
      result-file-valid/unopened@r96: error
      system-description-valid/unopened: error
  - name: the network falls short by less than a megabit
    set:
      system_power.json:scale_out:
        present: true
        cabling: passive
        required_bandwidth_tbps: 0.7999993
        nics: {count_per_node: 2, bandwidth_per_nic_gbps: 400, counted: true}
        switches: [{model: SN5610, count: 1, bandwidth_tbps: 0.7999993}]
    gate_passed: true
  - name: a Standardized system has no power file
    remove: [system_power.json]
    expect: {power-descriptor/missing: error, maximal-engagement: blocked}
  - name: an RDI system needs none
    remove: [system_power.json]
    set: {"system_desc.json:division": RDI}
    expect: {power-descriptor: not_applicable}
  - name: a descriptor with several faults
    set:
      system_power.json:cooling: liquid
      system_power.json:node_sets.0.nodes_provisioned: 2
      system_power.json:node_sets.0.components.cpu.tdp_per_unit.source: a data sheet
      system_power.json:provisioned_power_kw: 13.05
    expect:
      power-descriptor/cooling: error
      power-descriptor/no_network: error
      power-descriptor/not_a_link: error
      power-descriptor/recomputed: error
  - name: an accelerator has neither a figure nor a default
    unset: ["system_power.json:node_sets.0.components.accelerator.tdp_per_unit"]
    expect: {power-descriptor/no_default: error}
  - name: a fabric with too few switches and uncounted NICs
    set:
      system_power.json:node_sets.0.nodes_provisioned: 10
      system_power.json:scale_out:
        present: true
        cabling: passive
        required_bandwidth_tbps: 60
        nics: {count_per_node: 8, bandwidth_per_nic_gbps: 800, counted: false}
        switches: [{model: SN5610, count: 1, bandwidth_tbps: 51.2}]
    expect:
      power-descriptor/nics_uncounted: error
      power-descriptor/bandwidth_low: error
      power-descriptor/switches_short: error
  - name: a CPU's figure is left to the default
    unset: ["system_power.json:node_sets.0.components.cpu.tdp_per_unit"]
    expect: {power-estimated/filled_in: warning}
  - name: "O4: RDI needs a power file too"
    remove: [system_power.json]
    set: {"system_desc.json:division": RDI}
    readings: [O4=all]
    gate_passed: true
    expect: {power-descriptor/missing: error}
  - name: "O16: a declared total needs no components"
    set: {"system_power.json:declared_provisioned_power": {value_kw: 12, source_type: vendor_spec, source: "https://example.com"}}
    unset: ["system_power.json:node_sets.0.components"]
    readings: [O16=optional]
    passed: true
    gate_passed: false
  - name: "O17: a figure with no source gives way to the default"
    set: {"system_power.json:node_sets.0.components.cpu.tdp_per_unit": {value_w: 1}, "system_power.json:provisioned_power_kw": 13.05}
    readings: [O17=defaulted]
    passed: true
    gate_passed: false
    expect: {power-estimated/filled_in: warning}
  - name: "O18b: mixed cooling may count as liquid"
    set: {"system_desc.json:cooling": liquid, "system_power.json:cooling": liquid}
    readings: [O18b=either]
    passed: true
    gate_passed: false
  - name: the flat format
    set: {"system_power.json:provisioned_power_w": 10200}
    unset: [system_power.json:node_sets, system_power.json:scale_out]
    expect: {power-descriptor/flat_format: error}
    gate_passed: false
