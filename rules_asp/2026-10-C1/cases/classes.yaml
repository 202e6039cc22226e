cases:
  # All 18 classes: 7 are valid, 7 invalid, and 4 turn on reading A7 or A8.
  - name: Standardized, CoP, Available status
    set:
      system_desc.json:system_availability_status: Available
    declare: [scenario=cop]
    expect: {division-scenario: pass, division-status: pass}
    passed: true
    gate_passed: true
  - name: Standardized, CoP, Preview status
    set:
      system_desc.json:system_availability_status: Preview
      system_desc.json:target_availability_date: "2027-03-01"
    declare: [scenario=cop]
    expect: {division-scenario: pass, division-status: pass}
    passed: true
    gate_passed: true
  - name: Standardized, CoP, RDI status
    set:
      system_desc.json:system_availability_status: RDI
    declare: [scenario=cop]
    expect: {division-scenario: pass, division-status: pass}
    passed: true
    gate_passed: true
  - name: Standardized, CoN, Available status
    set:
      system_desc.json:system_availability_status: Available
    declare: [scenario=con]
    expect: {division-scenario: pass, division-status: pass}
    passed: true
    gate_passed: true
  - name: Standardized, CoN, Preview status
    set:
      system_desc.json:system_availability_status: Preview
      system_desc.json:target_availability_date: "2027-03-01"
    declare: [scenario=con]
    expect: {division-scenario: pass, division-status: pass}
    passed: true
    gate_passed: true
  - name: Standardized, CoN, RDI status
    set:
      system_desc.json:system_availability_status: RDI
    declare: [scenario=con]
    expect: {division-scenario: pass, division-status: pass}
    passed: true
    gate_passed: true
  - name: Serviced, CoP, Available status
    set:
      system_desc.json:division: Serviced
      point.yaml:division: Serviced
      system_desc.json:system_availability_status: Available
    declare: [scenario=cop]
    expect: {division-scenario: error, division-status: pass}
    passed: false
    gate_passed: true
  - name: Serviced, CoP, Preview status
    set:
      system_desc.json:division: Serviced
      point.yaml:division: Serviced
      system_desc.json:system_availability_status: Preview
      system_desc.json:target_availability_date: "2027-03-01"
    declare: [scenario=cop]
    expect: {division-scenario: error, division-status: warning}
    passed: false
    gate_passed: true
  - name: Serviced, CoP, RDI status
    set:
      system_desc.json:division: Serviced
      point.yaml:division: Serviced
      system_desc.json:system_availability_status: RDI
    declare: [scenario=cop]
    expect: {division-scenario: error, division-status: warning}
    passed: false
    gate_passed: true
  - name: Serviced, CoN, Available status
    set:
      system_desc.json:division: Serviced
      point.yaml:division: Serviced
      system_desc.json:system_availability_status: Available
    declare: [scenario=con]
    expect: {division-scenario: pass, division-status: pass}
    passed: true
    gate_passed: true
  - name: Serviced, CoN, Preview status
    set:
      system_desc.json:division: Serviced
      point.yaml:division: Serviced
      system_desc.json:system_availability_status: Preview
      system_desc.json:target_availability_date: "2027-03-01"
    declare: [scenario=con]
    expect: {division-scenario: pass, division-status: warning}
    passed: true
    gate_passed: true
  - name: Serviced, CoN, RDI status
    set:
      system_desc.json:division: Serviced
      point.yaml:division: Serviced
      system_desc.json:system_availability_status: RDI
    declare: [scenario=con]
    expect: {division-scenario: pass, division-status: warning}
    passed: true
    gate_passed: true
  - name: RDI, CoP, Available status
    set:
      system_desc.json:division: RDI
      point.yaml:division: RDI
      system_desc.json:system_availability_status: Available
    declare: [scenario=cop]
    expect: {division-scenario: pass, division-status: error}
    passed: false
    gate_passed: true
  - name: RDI, CoP, Preview status
    set:
      system_desc.json:division: RDI
      point.yaml:division: RDI
      system_desc.json:system_availability_status: Preview
      system_desc.json:target_availability_date: "2027-03-01"
    declare: [scenario=cop]
    expect: {division-scenario: pass, division-status: error}
    passed: false
    gate_passed: true
  - name: RDI, CoP, RDI status
    set:
      system_desc.json:division: RDI
      point.yaml:division: RDI
      system_desc.json:system_availability_status: RDI
    declare: [scenario=cop]
    expect: {division-scenario: pass, division-status: pass}
    passed: true
    gate_passed: true
  - name: RDI, CoN, Available status
    set:
      system_desc.json:division: RDI
      point.yaml:division: RDI
      system_desc.json:system_availability_status: Available
    declare: [scenario=con]
    expect: {division-scenario: pass, division-status: error}
    passed: false
    gate_passed: true
  - name: RDI, CoN, Preview status
    set:
      system_desc.json:division: RDI
      point.yaml:division: RDI
      system_desc.json:system_availability_status: Preview
      system_desc.json:target_availability_date: "2027-03-01"
    declare: [scenario=con]
    expect: {division-scenario: pass, division-status: error}
    passed: false
    gate_passed: true
  - name: RDI, CoN, RDI status
    set:
      system_desc.json:division: RDI
      point.yaml:division: RDI
      system_desc.json:system_availability_status: RDI
    declare: [scenario=con]
    expect: {division-scenario: pass, division-status: pass}
    passed: true
    gate_passed: true
  - name: Standardized, CoP, RDI status, under A7=invalid
    set:
      system_desc.json:system_availability_status: RDI
    declare: [scenario=cop]
    readings: [A7=invalid]
    expect: {division-scenario: pass, division-status: error}
    passed: false
    gate_passed: true
  - name: Serviced, CoN, Preview status, under A8=invalid
    set:
      system_desc.json:division: Serviced
      point.yaml:division: Serviced
      system_desc.json:system_availability_status: Preview
      system_desc.json:target_availability_date: "2027-03-01"
    declare: [scenario=con]
    readings: [A8=invalid]
    expect: {division-scenario: pass, division-status: error}
    passed: false
    gate_passed: true
  - name: Serviced, CoN, RDI status, under A8=valid
    set:
      system_desc.json:division: Serviced
      point.yaml:division: Serviced
      system_desc.json:system_availability_status: RDI
    declare: [scenario=con]
    readings: [A8=valid]
    expect: {division-scenario: pass, division-status: pass}
    passed: true
    gate_passed: true
  - name: nothing is declared
    passed: true
    expect:
      {division-status: pass, hardware-disclosed: pass, declared-class: not_applicable, division-scenario: unknown,
       division-conditions: unknown, scenario-conditions: unknown, available-test: unknown,
       available-conditions: unknown, preview-conditions: not_applicable, preview-window: not_applicable,
       endpoint-disclosed: unknown, rdi-cooling-off: unknown, publication-embargo: unknown,
       review-deadlines: unknown, target-cohort-current: unknown}
  - name: everything is declared, and holds
    declare:
      [scenario=cop, division=Standardized, model=equivalent, code_disclosed=yes, auditable=yes, response_caching=no,
       network_documented=yes, priced=yes, shipped=yes, public_evidence=yes, reasonably_available=yes, vendor_ga=yes,
       software=available, commercial_weights=yes, rdi_published=never, checks_passed=2026-10-27, embargo=2026-12-08]
    passed: true
    expect:
      {declared-class: pass, division-conditions: pass, scenario-conditions: pass, available-test: pass,
       available-conditions: pass, endpoint-disclosed: not_applicable, rdi-cooling-off: pass,
       publication-embargo: pass, review-deadlines: pass, target-cohort-current: pass}
  - name: three of the four points are answered
    declare: [priced=yes, shipped=yes, public_evidence=yes]
    expect: {available-test: unknown}
  - name: the system has been announced, but has not shipped
    declare: [shipped=no]
    expect: {available-test: error}
    gate_passed: true
  - name: an Available system runs a private build
    declare: [software=private]
    expect: {available-conditions: error}
  - name: a condition of CoN waits for the scenario
    declare: [vendor_ga=yes, software=available, commercial_weights=yes, endpoint_kept=no]
    expect: {available-conditions: unknown}
  - name: a CoN endpoint will be taken down, and has no URL
    declare: [scenario=con, endpoint_kept=no]
    expect: {available-conditions: error, endpoint-disclosed/missing: warning}
  - name: a Standardized model was fine-tuned
    declare: [model=altered]
    expect: {division-conditions: error}
  - name: an RDI model was fine-tuned
    set: {"system_desc.json:division": RDI, "point.yaml:division": RDI, "system_desc.json:system_availability_status": RDI}
    declare: [model=altered]
    expect: {division-conditions: pass, available-test: not_applicable, rdi-cooling-off: not_applicable}
  - name: the network is not documented
    declare: [scenario=cop, network_documented=no]
    expect: {scenario-conditions: warning}
  - name: the declared status is not the bundle's
    declare: [publication_status=preview]
    expect: {declared-class: warning}
  - name: a CoN endpoint is on the loopback address
    set: {"system_desc.json:endpoint_url": "http://127.0.0.1:8000"}
    declare: [scenario=con]
    expect: {endpoint-disclosed/private: warning}
  - name: a public host only begins like a private one
    set: {"system_desc.json:endpoint_url": "https://localhost.example.com/v1"}
    declare: [scenario=con]
    expect: {endpoint-disclosed: pass}
  - name: an accelerator has no name
    unset: ["system_desc.json:node_types.0.accelerator_info.0.accelerator_model_name"]
    expect: {hardware-disclosed: warning}
  - name: a Serviced result leaves its hosts out
    set: {"system_desc.json:division": Serviced, "point.yaml:division": Serviced}
    unset: ["system_desc.json:node_types.0.host_memory_capacity"]
    expect: {hardware-disclosed: pass, endpoint-disclosed/missing: warning}
  - name: a Preview system comes with no commitment
    set: {"system_desc.json:system_availability_status": Preview, "system_desc.json:target_availability_date": "2027-05-04"}
    declare: [preview_commitment=no]
    expect: {preview-conditions: error}
  - name: disclosures in name only
    set:
      system_desc.json:node_types.0.host_processor_model_name: unspecified
      system_desc.json:serving_framework: TBD
      system_desc.json:submitter_org_names: null
      system_desc.json:tensor_parallel: null
      system_desc.json:expert_parallel: null
      system_desc.json:data_parallel: null
      system_desc.json:config_summary: the usual
    expect:
      maximal-engagement/unstated: warning
      hardware-disclosed/placeholder: warning
      description-complete/placeholder: warning
      description-complete/anonymous: warning
      description-complete/no_parallelism: warning
