cases:
  - name: an override that no point has
    set: {"system_desc.json:c_min_override": 20}
    expect: {c-min-override/no_point: error}
  - name: an override as text at one point
    set: {"r16/system_desc.json:c_min_override": "16"}
    expect: {c-min-override/not_whole: error, c-min-override/absent: error}
  - name: an override keeps the regions where a lower point would move them
    curve:
      {model: llama3_1-8b, c_max: 1024, points: [1, 32, 40, 64, 128, 256, 1024], c_min_override: 32,
       offline: elected, accuracy: [1, 40, 64, 256, 1024]}
    passed: true
    expect: {c-min-override: pass, low-concurrency-coverage: pass, accuracy-coverage: pass}
  - name: the Rules' way to say disaggregated
    set: {"system_desc.json:disaggregated": 2}
    expect: {maximal-engagement/disaggregated: warning, system-description-valid/pools: error}
  - name: the division is unknown
    set: {"system_desc.json:division": Open}
    expect: {system-description-valid/division: error}
  - name: a Preview system with a bad date, a long name and no core count
    set:
      system_desc.json:system_availability_status: preview
      system_desc.json:target_availability_date: 2027-02-30x
      system_desc.json:shortened_system_name: a name that is far too long
    unset: ["system_desc.json:node_types.0.host_processor_core_count"]
    expect:
      system-description-valid/date: error
      system-description-valid/short_name_long: error
      system-description-valid/no_cores: error
  - name: two spellings of the status differ, and there is no link
    set: {"system_desc.json:publication_status": Preview, "system_desc.json:availability_url": " "}
    expect: {system-description-valid/statuses_differ: error, system-description-valid/no_url: error}
  - name: the first point describes another driver
    set: {"r16/system_desc.json:node_types.0.driver": Acme 0.9}
    expect: {system-description-consistency@r16: error}
  - name: C_max is not declared
    unset: ["system_desc.json:max_supported_concurrency"]
    expect: {region-basis: warning, low-concurrency-coverage: blocked}
  - name: an unknown status, a blank short name, and null for the accelerators
    set:
      system_desc.json:system_availability_status: Soon
      system_desc.json:shortened_system_name: " "
      system_desc.json:node_types.0.accelerator_info: null
    expect:
      system-description-valid/status: error
      system-description-valid/short_name_blank: error
      system-description-valid/accelerators_null: error
  - name: no status
    unset: ["system_desc.json:system_availability_status"]
    expect: {system-description-valid/no_status: error}
  - name: a Preview with no date
    set: {"system_desc.json:system_availability_status": Preview}
    expect: {system-description-valid/no_date: error}
  - name: an override above 32
    set: {"system_desc.json:c_min_override": 40}
    expect: {c-min-override/range: error}
  - name: two overrides
    set: {"system_desc.json:c_min_override": 16, "r64/system_desc.json:c_min_override": 8}
    expect: {c-min-override/differs: error}
  - name: a folder that is no point holds a later description
    copy: {results/acme_8x/llama3_1-8b/r64_old: r64}
    gate_passed: true
  - name: "O19: no tuning between points"
    set: {"r64/system_desc.json:tensor_parallel": 4, "r64/system_desc.json:data_parallel": 2}
    readings: [O19=fixed]
    gate_passed: true
    expect: {system-description-consistency@r64: error}
