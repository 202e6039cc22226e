cases:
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
  - name: an embargo that ends before the result's cohort
    declare: [checks_passed=2026-10-27, finalized=2026-11-10, embargo=2026-11-11]
    readings: [early_embargo=not_allowed]
    expect: {publication-embargo/held: fail}
  - name: a submission before the round opens
    declare: [submitted=2026-01-05]
    expect: {review-deadlines/not_open: fail}
  - name: an objection after the review's end
    declare: [checks_passed=2026-10-27, "objections={filed: 2027-01-20}"]
    expect: {review-deadlines/out_of_time: fail}
