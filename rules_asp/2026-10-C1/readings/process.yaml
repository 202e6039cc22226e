A1:
  name: cut_off_day
  question: What is "1 business day before" a cohort?
  clause: Submission Rules §4.3
  default: any_time
  choices:
    any_time: any time on the Tuesday, as the Rules' first example needs
    full_day: 24 hours before 08:00 on the Wednesday, so Monday is the last whole day
    local_holidays: any time on the submitter's last business day before it
A2:
  name: filing_day_counts
  question: Is the day on which an objection is filed one of its business days?
  clause: Submission Rules §4.5, §6.3
  default: not_counted
  choices:
    not_counted: the count starts the day after, as in the Rules' second example
    counted: the count starts on that day
A3:
  name: provisional_cut_off
  question: Must peer review have passed by the cut-off for a provisional result too?
  clause: Submission Rules §4.3, known only from summaries
  default: checks_only
  choices:
    checks_only: the automated checks are enough
    review_too: no cohort publishes a result before its review, which leaves provisional publication no purpose
A4:
  name: earliest_finalization
  question: How early can a result be finalized?
  clause: Submission Rules §4.5, §6.3
  default: week_three
  choices:
    week_three: not before peer review ends, as in the Rules' examples
    once_resolved: as soon as the objections that were filed are all resolved
A5:
  name: target_cohort_means
  question: Which cohort is the target_cohort?
  clause: Submission Rules §4.6, §5.2
  default: next_reachable
  choices:
    next_reachable: the first one whose cut-off falls on or after the day on which the automated checks pass
    last_published: the last one published by the day of submission
    publishing: the one that first publishes the result
A6:
  name: drafter_lead_time_ends
  question: Up to when is a drafter's lead time counted?
  clause: §2.9.4, §9.1
  default: target_cohort
  choices:
    target_cohort: up to target_cohort, as the official checker counts
    review_start: up to the day on which review starts, as well
A7:
  name: standardized_may_be_rdi
  question: May a Standardized result have RDI status?
  clause: §2, §2.2, §2.5
  default: valid
  choices:
    valid: it may, if its software is Available
    invalid: it belongs in the RDI division
A8:
  name: serviced_statuses
  question: May a Serviced result have Preview or RDI status?
  clause: §2.3.1, Submission Rules §7.2.5
  default: flagged
  choices:
    flagged: it gets a warning, as the division needs a generally available (GA) service but the official checker accepts it
    invalid: it may not, as the division needs a GA service
    valid: it may, as only Available status needs the GA tier
A9:
  name: last_seed_cohort
  question: Which is the last cohort for which a seed set of cohort N can be adopted?
  clause: §9.1, Submission Rules §4.6
  default: n_plus_3
  choices:
    n_plus_3: N+3, as the official checker and the Rules' example have it
    n_plus_4: N+4, "until four cohort dates have passed", as a summary of later text has it
A10:
  name: retracting_silence
  question: In the resolution window, how long must an objector stay silent for the objection to be retracted?
  clause: Submission Rules §6.4, §6.5
  default: silence_period
  choices:
    silence_period: 3 business days after the fix
    reply_period: the 2 business days for a reply, as a summary of later text has it
A11:
  name: penalty_counts_from
  question: From what is a penalty's delay counted?
  clause: Submission Rules §6.3
  default: cohort
  choices:
    cohort: from the cohort otherwise reached; the result is finalized and published that many cohorts later
    finalization: from the end of review; the result is finalized that many cohort dates later, and published after that
A12:
  name: provisional_review_starts
  question: When does the review of a provisional result with no embargo start?
  clause: Submission Rules §4.3, §6.2.3
  default: publication
  choices:
    publication: at provisional publication
    checks_passed: when the checks pass, as a summary of later text has it
A13:
  name: early_embargo
  question: May an embargo end before the cohort that the result would otherwise reach?
  clause: Submission Rules §4.5, unratified
  default: allowed
  choices:
    allowed: it may, as in the Rules' second example
    not_allowed: the result waits for that cohort
A14:
  name: embargo_limit_judged
  question: How is the limit on an embargo judged before review has ended?
  clause: Submission Rules §4.2, §6.2.2
  default: projected
  choices:
    projected: against the projected end of review; a later embargo is a warning
    afterwards: not until the result is finalized
A15:
  name: preview_counts_from
  question: From when do Preview's 180 days run?
  clause: Submission Rules §7.3.1, §7.3.4
  default: publication
  choices:
    publication: from the day of first publication, actual or projected
    last_cohort: from the cohort on or before that day
    target_cohort: from the day of target_cohort
    submission: from the day of submission
A16:
  name: cooling_off_counts
  question: Is a publication on a cohort date one of the two cohort dates of RDI's cooling-off?
  clause: Submission Rules §7.4, known only from summaries
  default: excluded
  choices:
    excluded: the two dates come after it
    included: it is the first of the two
A17:
  name: rerun_margin_direction
  question: On which side of the submitted value does the margin of a re-run apply?
  clause: Submission Rules §6.6, unratified
  default: either_direction
  choices:
    either_direction: above or below the submitted value
    shortfall: only below it
A18:
  name: seed_set_binds
  question: Must each curve use one seed set, or the whole submission?
  clause: Submission Rules §4.6
  default: curve
  choices:
    curve: each curve, as the official checker has it
    submission: the whole submission, as the text says
A19:
  name: penalties_add_up
  question: Do the penalties of different objections add up?
  clause: Submission Rules §6.3
  default: largest
  choices:
    largest: only the largest counts, as a summary of later text has it
    summed: they add up, as the September text of the Submission Rules calls them cumulative
