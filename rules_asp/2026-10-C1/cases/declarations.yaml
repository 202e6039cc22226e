cases:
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

  - name: a Preview date is 180 days after the target cohort
    set: {"system_desc.json:system_availability_status": Preview, "system_desc.json:target_availability_date": "2027-05-03"}
    declare: [preview_commitment=yes, software=new_hardware, components_named=yes]
    expect: {preview-window: pass, preview-conditions: pass, available-test: not_applicable}
  - name: a Preview date is 181 days after the target cohort
    set: &may-4 {"system_desc.json:system_availability_status": Preview, "system_desc.json:target_availability_date": "2027-05-04"}
    expect: {preview-window/may_be_late: warning}
  - name: that date is within 180 days of the projected publication
    set: *may-4
    declare: [checks_passed=2026-10-27]
    expect: {preview-window: pass}
  - name: that date is late if the days run from the target cohort
    set: *may-4
    declare: [checks_passed=2026-10-27]
    readings: [A15=target_cohort]
    expect: {preview-window/late: error}
  - name: that date is late for a provisional result
    set: *may-4
    declare: [checks_passed=2026-10-27, publication_mode=provisional]
    expect: {preview-window/projected_late: warning}
    gate_passed: true
  - name: a Preview date has passed
    set: {"system_desc.json:system_availability_status": Preview, "system_desc.json:target_availability_date": "2026-10-01"}
    declare: [submitted=2026-10-27]
    expect: {preview-window/past: warning}
  - name: a Preview system comes with no commitment
    set: *may-4
    declare: [preview_commitment=no]
    expect: {preview-conditions: error}
  - name: a component was published as RDI 220 days ago
    declare: [rdi_published=2026-03-21, submitted=2026-10-27]
    expect: {rdi-cooling-off: error}
  - name: a component was published as RDI 221 days ago
    declare: [rdi_published=2026-03-20, submitted=2026-10-27]
    expect: {rdi-cooling-off: pass}
  - name: a component was published as RDI, and the day of submission is open
    declare: [rdi_published=2026-03-20]
    expect: {rdi-cooling-off: unknown}

  - name: the mode is embargoed, with no embargo
    declare: [publication_mode=embargoed]
    expect: {publication-embargo/no_date: error}
  - name: an embargo ends 61 days after the projected review
    declare: [checks_passed=2026-10-20, embargo=2027-01-10]
    expect: {publication-embargo/may_be_too_long: warning}
  - name: that embargo is judged only afterwards
    declare: [checks_passed=2026-10-20, embargo=2027-01-10]
    readings: [A14=afterwards]
    expect: {publication-embargo: unknown}
  - name: an embargo ends 61 days after finalization
    declare: [finalized=2026-11-10, embargo=2027-01-10]
    expect: {publication-embargo/too_long: error}
  - name: no review could last until the embargo is near
    declare: [checks_passed=2026-10-20, embargo=2027-06-01]
    expect: {publication-embargo/too_long: error}
  - name: an embargo ends during review
    declare: [checks_passed=2026-10-20, embargo=2026-11-02]
    expect: {publication-embargo/lapsed: warning}
  - name: an embargo ends before the submission
    declare: [submitted=2026-10-20, embargo=2026-10-19]
    expect: {publication-embargo/past: error}
  - name: an objection goes unanswered for eleven business days
    declare: [checks_passed=2026-10-27, "objections={filed: 2026-11-05}", as_of=2026-11-20]
    expect: {review-deadlines/withdrawn: error}
  - name: an objection is answered on the fourth business day
    declare: [checks_passed=2026-10-27, "objections={filed: 2026-11-05, answered: 2026-11-11}"]
    expect: {review-deadlines/penalty: warning}
  - name: a confidential result is declared public during its review
    declare: [checks_passed=2026-10-27, first_published=2026-11-04]
    expect: {review-deadlines/public_early: warning}
  - name: the checks pass eight days after submission
    declare: [submitted=2026-10-19, checks_passed=2026-10-27]
    expect: {review-deadlines/slow_checks: warning}
  - name: the target cohort has gone by, and its seed set has closed
    declare: [checks_passed=2026-12-02]
    expect: {target-cohort-current/stale: warning, target-cohort-current/closed: warning, seed-set-adoption: pass}
  - name: the target is the last cohort published
    declare: [checks_passed=2026-11-10]
    readings: [A5=last_published]
    expect: {target-cohort-current: pass}
  - name: a seed set stays open for a fifth cohort
    set: {"point.yaml:target_cohort": 2026-12-C1}
    readings: [A9=n_plus_4]
    expect: {seed-set-adoption: pass}
    gate_passed: false
  - name: review starts before a drafter's lead time has run
    example: agentic
    set: &drafter
      point.yaml:speculative_decoding: {weight_checksum: "git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0"}
    declare: [checks_passed=2026-10-20]
    readings: [A6=review_start]
    expect: {drafter-review-lead-time: error, drafter-approval-lead-time: pass}
  - name: review starts as a drafter's lead time ends
    example: agentic
    set: *drafter
    declare: [checks_passed=2026-10-21]
    readings: [A6=review_start]
    expect: {drafter-review-lead-time: pass}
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
