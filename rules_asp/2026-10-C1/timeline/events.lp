% What `timeline` shows.

#program milestones.
% milestone(Name, Rank, Clause, Title): Rank orders one day's events. {A}, {B} and {C} are the event's
% arguments.
milestone(submitted, 10, "§4.1", "Submitted").
milestone(checks_passed, 11, "§6.1", "Automated checks pass").
milestone(checks_due, 12, "§6.1", "Automated checks must have passed").
milestone(cut_off, 13, "§4.3", "Cut-off for the cohort reached").
milestone(provisional_publication, 14, "§6.2.3", "Published provisionally, tagged \"peer review pending\"").
milestone(review_starts, 15, "§4.3, §6.2", "Peer review starts").
milestone(objection_filed, 20, "§6.7", "Objection {A} is filed").
milestone(answer_due, 21, "§6.3", "Objection {A}: answer within {B} business days, or lose {C} cohort(s)").
milestone(answer_second_penalty, 22, "§6.3",
          "Objection {A}: no answer in {B} business days costs {C} cohort(s) in all").
milestone(answer_withdrawal, 23, "§6.3",
          "Objection {A}: no answer in {B} business days withdraws the submission").
milestone(objector_reply_due, 24, "§6.3", "Objection {A}: the objector's reply is due").
milestone(fix_due, 25, "§6.4",
          "Objection {A}: fix or respond formally within {B} business days, or lose {C} cohort(s)").
milestone(fix_second_penalty, 26, "§6.4",
          "Objection {A}: no fix in {B} business days costs {C} cohort(s) in all").
milestone(fix_withdrawal, 27, "§6.4", "Objection {A}: no fix in {B} business days withdraws the submission").
milestone(meeting, 28, "§6.4", "Objection {A}: the chairs may call a meeting").
milestone(objection_retracted, 29, "§6.4", "Objection {A} is retracted, if the objector stays silent").
milestone(objection_resolved, 30, "§6.4", "Objection {A} is resolved").
milestone(withdrawn, 35, "§6.3", "The submission is withdrawn").
milestone(peer_review_ends, 40, "§6.3", "Peer review ends at 23:59 Pacific; no new objections").
milestone(resolution_ends, 41, "§6.4", "The resolution window ends; an objection still open escalates").
milestone(earliest_publication, 42, "§6.3", "Earliest final publication, if all is resolved in peer review").
milestone(dispute_notice, 50, "§9.2", "Dispute: the chair names the panel").
milestone(dispute_statements, 51, "§9.2", "Dispute: written statements are due").
milestone(dispute_panel, 52, "§9.2", "Dispute: the panel convenes").
milestone(dispute_recommendation, 53, "§9.2", "Dispute: the panel recommends").
milestone(dispute_decision, 54, "§9.2", "Dispute: the chair decides").
milestone(dispute_backstop, 55, "§9.2", "Dispute: final deadline; the chair decides on the record").
milestone(appeal_due, 56, "§9.4", "Dispute: last day to appeal").
milestone(review_ends, 60, "§6.4", "Review is complete").
milestone(finalized, 61, "§6.4", "Finalized").
milestone(published, 62, "§4.2, §6.2", "The final result is published").
milestone(embargo_limit, 63, "§4.2", "Last day on which an embargo may end").
milestone(seed_set_closes, 70, "§4.6", "Seed set {A}: last day to adopt it").
milestone(nominations_close, 71, "§10.2", "General nominations for an audit close").
milestone(endpoint_kept, 72, "§7.2.5", "The CoN endpoint must stay reachable until this day").
milestone(audit_vote, 73, "§10.2", "Audit vote").
milestone(late_concerns_close, 74, "§6.6", "Late concerns close; the result is settled").
milestone(auditor_chosen, 80, "§10.5", "Audit: the auditor is chosen").
milestone(nda_offered, 81, "§10.5", "Audit: offer the NDA").
milestone(nda_signed, 82, "§10.5", "Audit: sign the NDA").
milestone(audit_report, 83, "§10.5", "Audit: the auditor's report is due").
milestone(report_forwarded, 84, "§10.5", "Audit: forward the report to the committee").
milestone(audit_due, 85, "§10.5", "Audit: expected to be complete").
milestone(retention_ends, 86, "§6.6, §10.2", "Keep the system for an audit until this day").
milestone(availability_promised, 90, "§7.3.4", "Preview: the declared target_availability_date").
milestone(preview_extension_due, 91, "§7.3.6", "Preview: last day to ask for the one extension").
milestone(preview_deadline, 92, "§7.3.1", "Preview: an Available result must be published").
milestone(preview_extended_deadline, 93, "§7.3.6", "Preview: the deadline with the longest extension").
milestone(earlier_cooling_off_ends, 94, "§7.4",
          "The earlier RDI component may be submitted as Available or Preview").
milestone(cooling_off_ends, 95, "§7.4", "RDI: its components may be submitted as Available or Preview").

% The rules whose findings a timeline reports.
timeline_rule(
    "review-deadlines"; "publication-embargo"; "preview-window"; "rdi-cooling-off"; "declared-class"
).
timeline_rule("target-cohort-current"; "drafter-review-lead-time"; "division-status"; "division-scenario").

#program review_events.
dated(submitted, Day) :- declared_day("submitted", Day).
dated(checks_due, Day + Days) :-
    declared_day("submitted", Day),
    period("automated_checks", Days),
    not declared("checks_passed", _).
dated(checks_passed, Day) :- checks_pass(Day).
dated(cut_off, Day) :- cohort_reached(Number, _), cut_off(Number, Day).
dated(provisional_publication, Day) :- provisional_day(Day).
dated(review_starts, Day) :- review_starts(Day).
dated(peer_review_ends, Day) :- phase_ends("peer_review", Day).
dated(resolution_ends, Day) :- phase_ends("resolution", Day).
remark(resolution_ends, "not needed") :- review_starts(_), not owed(_, fix, _).
dated(review_ends, Day) :- review_ends(Day), not finalized(Day).
dated(withdrawn, Day) :- withdrawn(Day).

dated(objection_filed(Number), Day) :- objection_day(Number, "filed", Day).
penalty_after(Step, Days, Cohorts) :- business_period(Step, Days), cohort_count(Step, Cohorts).
deadline(answer_due(Number, Days, Cohorts), Number, answer, "response") :-
    objection(Number, _),
    penalty_after("response", Days, Cohorts).
deadline(answer_second_penalty(Number, Days, Cohorts), Number, answer, "second_penalty") :-
    objection(Number, _),
    penalty_after("second_penalty", Days, Cohorts).
deadline(answer_withdrawal(Number, Days), Number, answer, "withdrawal") :-
    objection(Number, _),
    business_period("withdrawal", Days).
deadline(fix_due(Number, Days, Cohorts), Number, fix, "response") :-
    owed(Number, fix, _),
    penalty_after("response", Days, Cohorts).
deadline(fix_second_penalty(Number, Days, Cohorts), Number, fix, "second_penalty") :-
    fix_at_risk(Number),
    penalty_after("second_penalty", Days, Cohorts).
deadline(fix_withdrawal(Number, Days), Number, fix, "withdrawal") :-
    fix_at_risk(Number),
    business_period("withdrawal", Days).
kept(Number, Response, Step) :-
    due(Number, Response, Step, End),
    responded(Number, Response, Day),
    Day <= End.
kept(Number, Response, Step) :-
    due(Number, Response, Step, End),
    objection_day(Number, "resolved", Day),
    Day <= End.
fix_at_risk(Number) :- owed(Number, fix, _), not kept(Number, fix, "response").
dated(Event, Day) :- deadline(Event, Number, Response, Step), due(Number, Response, Step, Day).
remark(Event, "done") :- deadline(Event, Number, Response, "response"), kept(Number, Response, "response").
remark(Event, "averted") :-
    deadline(Event, Number, Response, Step),
    kept(Number, Response, Step),
    Step != "response".
remark(Event, "missed") :- deadline(Event, Number, Response, Step), overdue(Number, Response, Step, _).

dated(objector_reply_due(Number), End) :-
    responded(Number, answer, Day),
    after(Day, "objector_reply", End),
    not closed_before(Number, End).
may_meet(Number, End) :- blocks(Number), objection(Number, Day), after(Day, "meeting", End).
may_meet(Number, Day) :- blocks(Number), phase_ends("week_five", Day).
closed_before(Number, End) :- closes(Number, Day), in_view(End), Day < End.
dated(meeting(Number), Day) :-
    may_meet(Number, Day),
    not closed_before(Number, Day),
    Day = #min { Any : may_meet(Number, Any) }.
dated(objection_retracted(Number), Day) :- retracted(Number, Day).
dated(objection_resolved(Number), Day) :- objection(Number, _), objection_day(Number, "resolved", Day).

still_open(Number) :- blocks(Number), not closes(Number, _).
dated(earliest_publication, Day) :-
    still_open(_),
    not delay(_),
    not mode("embargoed"),
    not past_peer_review,
    phase_ends("peer_review", End),
    intake(Number, First, Last),
    First <= End,
    End <= Last,
    cohort_day(Number, Day).
past_peer_review :- declared_day("as_of", Day), phase_ends("peer_review", End), Day > End.
past_peer_review :-
    settled(Number, Day),
    closes(Number, _),
    phase_ends("peer_review", End),
    Day > End.

dispute_event(
    dispute_notice, "dispute_notice";
    dispute_statements, "dispute_statements";
    dispute_panel, "dispute_panel"
).
dispute_event(dispute_recommendation, "dispute_recommendation"; dispute_decision, "dispute_decision").
dispute_ends(Day) :-
    escalated(_),
    Day = #max { Any : escalated(Number), settled(Number, Any) },
    settled(_, Day).
dated(Event, Day) :-
    dispute_event(Event, Step),
    dispute_step(Step, Day),
    dispute_ends(End),
    Day <= End.
dated(dispute_backstop, Day) :- backstop(Day), still_open(_).
dated(appeal_due, End + Days) :- dispute_ends(End), period("appeal", Days).

#program publication_events.
dated(finalized, Day) :- finalized(Day).
dated(published, Day) :- published(Day).
dated(embargo_limit, Final + Days) :- mode("embargoed"), finalized(Final), period("embargo", Days).
publishes(published; provisional_publication; earliest_publication).
cohort_on(Day, Name) :- cohort_day(Number, Day), calendar_cohort(Name), cohort_number(Name, Number).
remark(Event, @concat(Name, ", 08:00 Pacific")) :- publishes(Event), dated(Event, Day), cohort_on(Day, Name).
off_calendar(Event) :- publishes(Event), dated(Event, Day), not cohort_day(_, Day).
remark(Event, "between cohorts") :- off_calendar(Event).
remark(cut_off, Name) :- cohort_reached(_, Day), cohort_on(Day, Name).

dated(nominations_close, Day + Days) :- published(Day), period("audit_nominations", Days).
dated(audit_vote, Day) :- next_vote(Day).
dated(late_concerns_close, Day) :- concerns_close(Day).
dated(retention_ends, Day) :- retention_ends(Day).
vote_unknown :- finalized(_), not next_vote(_).
remark((late_concerns_close; retention_ends), "or the next audit vote, if later") :- vote_unknown.
remark(retention_ends, "or the vote on the nomination, if later") :-
    declared("audit_nominated", _),
    not nomination_vote(_),
    not declared("audit_selected", _),
    not vote_unknown.
audit_event(auditor_chosen, "auditor_chosen"; nda_offered, "nda_offered"; nda_signed, "nda_signed").
audit_event(audit_report, "audit_report"; report_forwarded, "report_forwarded"; audit_due, "audit").
dated(Event, Day) :- audit_event(Event, Step), audit_step(Step, Day).

dated(endpoint_kept, Day + Days) :-
    published(Day),
    period("endpoint_kept", Days),
    declared("scenario", "con"),
    not keeps_no_endpoint.
may_keep_endpoint(Curve) :- curve(Curve), not claimed_otherwise(Curve).
claimed_otherwise(Curve) :- claimed_division(Curve, Division), Division != "standardized".
claimed_otherwise(Curve) :- claimed_status(Curve, "rdi").
keeps_no_endpoint :- declared("scenario", "con"), not may_keep_endpoint(_).

dated(availability_promised, @day(Date)) :- promised(_, Date).
dated(preview_deadline, End) :- preview_ends(_, _, _, End).
dated(preview_extension_due, End - Days) :-
    preview_ends(_, _, _, End),
    period("preview_extension_notice", Days).
dated(preview_extended_deadline, End + Days) :- preview_ends(_, _, _, End), period("preview_extension", Days).
dated(earlier_cooling_off_ends, Day) :- cooling_ends(earlier, Day).
dated(cooling_off_ends, Day) :- cooling_ends(this, Day).

#program seed_events.
adoptable(Set) :- expected_target(Name), open_for(Set, Name).
% Under the other readings of the target, the last day is not a cut-off.
dated(seed_set_closes(Set), Day) :-
    adoptable(Set),
    last_open(Set, Number),
    cut_off(Number, Day),
    reading("target_cohort_means", "next_reachable").
dated(seed_set_closes(Set), Last) :-
    adoptable(Set),
    last_open(Set, Number),
    cohort_span(Number, _, Last),
    reading("target_cohort_means", "last_published").
remark(seed_set_closes(Set), @concat("for ", Name)) :-
    adoptable(Set),
    last_open(Set, Number),
    calendar_cohort(Name),
    cohort_number(Name, Number).
first_open(Number) :- catalog("seed_sets", _, "published", Name), cohort_number(Name, Number).
first_open(Number) :-
    catalog("seed_sets", Set, "cohorts", _),
    Number = #min { Any : catalog("seed_sets", Set, "cohorts", Name), cohort_number(Name, Any) },
    cohort_number(_, Number).
next_set_due(Newest + Count) :-
    first_open(Newest),
    Newest = #max { Any : first_open(Any) },
    cohort_count("seed_rotation", Count).

#program events.
% A withdrawal ends the timeline.
cancelled(Event, Day) :-
    dated(Event, Day),
    withdrawn(End),
    Day > End,
    Event != earlier_cooling_off_ends.
event(Event, @date(Day)) :- dated(Event, Day), not cancelled(Event, Day).

% How far a date can be trusted: its rule is unratified, or is known only from summaries of the latest text.
mark(Event, unratified) :- dispute_event(Event, _).
mark((dispute_backstop; appeal_due), unratified).
mark((review_ends; finalized; published), unratified) :- still_open(_).
mark(Event, unratified) :- off_calendar(Event), embargo(Day), dated(Event, Day).
mark((review_starts; peer_review_ends; resolution_ends), summary).
% The September text calls these unratified; a summary of later text no longer does.
mark((late_concerns_close; retention_ends), summary).
mark((finalized; published), summary) :-
    penalty_of(Number, _),
    penalty_of(Other, _),
    Number < Other,
    reading("penalties_add_up", "largest").
mark(cooling_off_ends, summary) :-
    cooling_ends(this, Day),
    cooling_cohort(this, Number),
    cohort_day(Number, Day).
mark(earlier_cooling_off_ends, summary) :-
    cooling_ends(earlier, Day),
    cooling_cohort(earlier, Number),
    cohort_day(Number, Day).

#program outlook.
% outlook(Key, Value): the head of a timeline.
outlook("publication_mode", Mode) :- mode(Mode).
outlook("cohort_reached", Name) :- cohort_reached(_, Day), cohort_on(Day, Name).
outlook("target_cohort", Name) :- expected_target(Name).
outlook("first_published", @date(Day)) :- first_public(Day).
outlook("published", @date(Day)) :- published(Day).
outlook("earliest_publication", Date) :- event(earliest_publication, Date).
outlook("publication_cohort", Name) :- published(Day), cohort_on(Day, Name).
outlook_disputed :- still_open(_), not withdrawn(_).
outlook("assumes_dispute", true) :- outlook_disputed.
outlook("assumes_dispute", false) :- mode(_), not outlook_disputed.
outlook("withdrawn", @date(Day)) :- withdrawn(Day).
outlook("penalty_cohorts", Cohorts) :- delay(Cohorts), not withdrawn(_).
outlook("committee_since", @date(Day)) :- committee_from(Day).

% caveat(Rank, Text, Value): what the dates take for granted. {A} is the value.
caveat(10, "The checks are taken to pass on the day of submission.", "") :-
    declared("submitted", _),
    not declared("checks_passed", _).
caveat(11, "No objection is declared, so the dates are the earliest possible.", "") :-
    review_starts(_),
    not objection_day(_, _, _),
    not declared("finalized", _).
caveat(12, "Objection {A} is taken to get each response in time, where none is declared.", Number) :-
    owed(Number, Response, _),
    not withdrawn(_),
    not responded(Number, Response, _),
    not kept(Number, Response, "response"),
    not overdue(Number, Response, _, _).
caveat(13, "Objection {A} is taken to get its response before the next penalty.", Number) :-
    overdue(Number, Response, _, _),
    not withdrawn(_),
    not responded(Number, Response, _).
caveat(14,
    "Objection {A} is not declared resolved, so it is taken to go to a dispute, and to be dismissed there.",
    Number) :-
    still_open(Number),
    not withdrawn(_).
caveat(15, "No holidays are declared, so every weekday counts as a business day.", "") :-
    objection(_, _),
    not holiday(_).
caveat(16, "A new seed set was due for {A}, but is not in the list; pass a newer one with --seed-sets FILE.",
       Name) :-
    next_set_due(Due),
    expected_number(Number),
    Due <= Number,
    cohort_day(Due, Day),
    cohort_on(Day, Name).
caveat(17, "The list of seed sets is unusable: {A}", Cause) :- registry_fault("seed_sets", Cause).
caveat(18, "No publication status is known, so no Preview or RDI deadline is shown.", "") :-
    first_public(_),
    not claimed_status(_, _).

% The holidays that moved a deadline.
skipped(Day) :-
    due(Number, Response, _, End),
    owed(Number, Response, From),
    holiday(Day),
    working(Day \ 7),
    From < Day,
    Day < End.
skipped(Day) :-
    dispute_step(_, End),
    phase_ends("resolution", From),
    holiday(Day),
    working(Day \ 7),
    From < Day,
    Day < End.
skipped_holiday(@date(Day)) :- skipped(Day).
