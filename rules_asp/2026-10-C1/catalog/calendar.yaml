time_zone:
  about: The zone in which cohorts are published and days end.
  clause: Submission Rules §4.2
  value: America/Los_Angeles
rolling_submission_opens:
  about: The first day on which a v1.0 result can be submitted.
  clause: Submission Rules §4.0
  value: "2026-10-12"
cohort_weekday:
  about: The day of the week on which a cohort is published; Monday is 1.
  clause: Submission Rules §4.2
  numbers: whole
  unit: weekday
  range: [1, 7]
  value: 3
cohort_weeks:
  about: The week of the month in which each cohort is published; 1 is the first such weekday of the month.
  clause: Submission Rules §4.2
  numbers: whole
  unit: week of the month
  range: [1, 5]
  value: {C0: 1, C1: 3}
working_weekdays:
  about: The days of the week that are business days; Monday is 1. The Rules' examples imply these.
  clause: Submission Rules §4.5, §6.3
  numbers: whole
  unit: weekday
  range: [1, 7]
  value: [1, 2, 3, 4, 5]
preview_days:
  about: Days from first publication within which a Preview system must be Available.
  clause: Submission Rules §7.3.1
  numbers: whole
  unit: days
  range: [0, 3660]
  value: 180
rdi_cooling_off_days:
  about: Days from first publication as RDI before a component may be submitted as Available or Preview.
  clause: Submission Rules §7.4
  numbers: whole
  unit: days
  range: [0, 3660]
  value: 221
calendar_days:
  about: Periods in calendar days. The periods of a dispute are not ratified yet.
  clause: Submission Rules §6–10
  numbers: whole
  unit: days
  range: [0, 3660]
  value:
    automated_checks: 7 # from submission, §6.1
    peer_review: 21 # from the start of review, §6.3
    week_five: 29 # §6.4
    resolution: 42 # §6.4
    dispute_backstop: 56 # from escalation, §9.2
    appeal: 14 # §9.4
    embargo: 60 # from the end of review, §4.2
    late_concerns: 90 # from finalization, §6.6
    endpoint_kept: 90 # from publication, §7.2.5
    preview_extension: 60 # §7.3.6
    preview_extension_notice: 30 # §7.3.6
    audit_nominations: 28 # from publication, §10.2
    auditor_chosen: 28 # from selection, §10.5
    nda_offered: 7 # from the auditor's choice
    nda_signed: 14 # likewise
    audit_report: 30 # from signing
    report_forwarded: 7
    audit: 60 # from selection
business_days:
  about: Periods in business days. The periods of a dispute are not ratified yet.
  clause: Submission Rules §4.3, §6.3, §6.4, §9.2
  numbers: whole
  unit: business days
  range: [0, 260]
  value:
    cut_off: 1 # before a cohort
    response: 3 # the first penalty follows
    second_penalty: 6
    withdrawal: 10
    objector_reply: 2
    objector_silence: 3
    meeting: 12
    dispute_notice: 2 # from the end of resolution
    dispute_statements: 10 # from the notice
    dispute_panel: 15 # likewise
    dispute_recommendation: 5
    dispute_decision: 5
cohort_counts:
  about: Periods in cohorts.
  clause: Submission Rules §2.1, §4.6, §6.3, §7.4
  numbers: whole
  unit: cohorts
  range: [0, 240]
  value: {response: 1, second_penalty: 2, rdi_cooling_off: 2, seed_rotation: 2, committee: 12}
committee_months:
  about: Months within which a finalized result earns a seat on the review committee.
  clause: Submission Rules §2.1
  numbers: whole
  unit: months
  range: [0, 120]
  value: 6
