% Submission Rules §6 and §9: from the day on which the checks pass to the end of review.

#program review_start.
checks_pass(Day) :- declared_day("checks_passed", Day).
checks_pass(Day) :- declared_day("submitted", Day), not declared("checks_passed", _).
submission_day(Day) :- declared_day("submitted", Day).
submission_day(Day) :- declared_day("checks_passed", Day), not declared("submitted", _).
embargo(Day) :- declared_day("embargo", Day).

% As for the submission CLI, an embargo on a confidential review makes it the embargoed mode.
mode("provisional") :- declared("publication_mode", "provisional").
mode("embargoed") :- declared("publication_mode", "embargoed").
mode("embargoed") :- embargo(_), not declared("publication_mode", "provisional").
mode("confidential") :-
    declared(_, _),
    not embargo(_),
    not declared("publication_mode", "provisional"),
    not declared("publication_mode", "embargoed").
is_provisional :- declared("publication_mode", "provisional").

cohort_reached(Number, Day) :-
    checks_pass(Passed),
    intake(Number, First, Last),
    First <= Passed,
    Passed <= Last,
    cohort_day(Number, Day).

% §6.2.3: a provisional result appears when its embargo ends, or else in the cohort that it reaches.
provisional_embargo(Day) :-
    is_provisional,
    embargo(Day),
    checks_pass(Passed),
    Passed <= Day.
lapsed_embargo(Day, Passed) :-
    is_provisional,
    embargo(Day),
    checks_pass(Passed),
    Day < Passed.
provisional_wait(Day, Cohort) :-
    provisional_embargo(Day),
    cohort_reached(_, Cohort),
    Day < Cohort,
    reading("early_embargo", "not_allowed").
held_embargo(Day, Cohort) :- provisional_wait(Day, Cohort).
appears_with_cohort(Day) :-
    is_provisional,
    not provisional_embargo(_),
    cohort_reached(_, Day),
    reading("provisional_cut_off", "checks_only").
projected_provisional(Day) :- provisional_embargo(Day), not provisional_wait(_, _).
projected_provisional(Day) :- provisional_wait(_, Day).
projected_provisional(Day) :- appears_with_cohort(Day).
provisional_day(Day) :- projected_provisional(Day), not declared("first_published", _).
provisional_day(Day) :- is_provisional, declared_day("first_published", Day).

starts_at_checks :- checks_pass(_), not provisional_day(_).
starts_at_checks :- appears_with_cohort(_), reading("provisional_review_starts", "checks_passed").
review_starts(Day) :- checks_pass(Day), starts_at_checks.
review_starts(Day) :- provisional_day(Day), not starts_at_checks.
phase_ends(Phase, Start + Days) :- review_starts(Start), period(Phase, Days), review_phase(Phase).
review_phase("peer_review"; "week_five"; "resolution").

#program objections.
objection(Number, Day) :- objection_day(Number, "filed", Day), phase_ends("peer_review", End), Day <= End.
out_of_time(Number, Day, End) :-
    objection_day(Number, "filed", Day),
    phase_ends("peer_review", End),
    Day > End.
blocks(Number) :- objection(Number, _), not declared_item("objections", Number, "cosmetic", true).

% §6.4: in the resolution window, an objector who stays silent after a fix retracts the objection.
fix_stands(Number, Day) :-
    objection(Number, _),
    objection_day(Number, "fixed", Fixed),
    phase_ends("peer_review", End),
    Day = @int(@max(Fixed, End)),
    not declared_item("objections", Number, "contested", true),
    not objection_day(Number, "resolved", _).
retracted(Number, End) :-
    fix_stands(Number, Day),
    after(Day, "objector_silence", End),
    reading("retracting_silence", "silence_period").
retracted(Number, End) :-
    fix_stands(Number, Day),
    after(Day, "objector_reply", End),
    reading("retracting_silence", "reply_period").
closes(Number, Day) :- objection(Number, _), objection_day(Number, "resolved", Day).
closes(Number, Day) :- retracted(Number, Day).
% A result that has been finalized has no objection open.
closes(Number, Day) :-
    objection(Number, _),
    declared_day("finalized", Day),
    not objection_day(Number, "resolved", _),
    not retracted(Number, _).
closed_by(Number, Phase) :- closes(Number, Day), phase_ends(Phase, End), Day <= End.

#program responses.
% owed(Number, Response, Day): the business days for a response are counted from the day after Day.
owed(Number, answer, Day) :- objection(Number, Day), reading("filing_day_counts", "not_counted").
owed(Number, answer, Day - 1) :- objection(Number, Day), reading("filing_day_counts", "counted").
owed(Number, fix, End) :-
    blocks(Number),
    not closed_by(Number, "peer_review"),
    phase_ends("peer_review", End).
penalty_step("response"; "second_penalty"; "withdrawal").
due(Number, Response, Step, End) :- owed(Number, Response, Day), penalty_step(Step), after(Day, Step, End).

responded(Number, answer, Day) :- objection(Number, _), objection_day(Number, "answered", Day).
responded(Number, answer, Day) :-
    objection(Number, _),
    objection_day(Number, "fixed", Day),
    not objection_day(Number, "answered", _).
responded(Number, fix, Day) :- owed(Number, fix, _), objection_day(Number, "fixed", Day).
% A response that is not declared is taken to come in time, unless `as_of` says that none has come.
silent_until(Number, Response, Day) :- responded(Number, Response, Day).
silent_until(Number, Response, Day) :-
    owed(Number, Response, _),
    declared_day("as_of", Day),
    not responded(Number, Response, _),
    not objection_day(Number, "resolved", _),
    not declared("finalized", _).
late(Number, Response, Step, End) :-
    due(Number, Response, Step, End),
    silent_until(Number, Response, Day),
    Day > End.
withdrawn(Day) :- late(_, _, "withdrawal", Day), Day = #min { Any : late(_, _, "withdrawal", Any) }.
after_withdrawal(Day) :- late(_, _, _, Day), withdrawn(End), Day > End.
overdue(Number, Response, Step, Day) :- late(Number, Response, Step, Day), not after_withdrawal(Day).

penalty_of(Number, Cohorts) :-
    overdue(Number, _, _, _),
    Cohorts = #max { 0; Count : overdue(Number, _, Step, _), cohort_count(Step, Count) }.
delay(Cohorts) :-
    penalty_of(_, _),
    reading("penalties_add_up", "largest"),
    Cohorts = #max { Count : penalty_of(_, Count) }.
delay(Cohorts) :-
    penalty_of(_, _),
    reading("penalties_add_up", "summed"),
    Cohorts = #sum { Count, Number : penalty_of(Number, Count) }.

#program dispute.
% §9.2, unratified: each step is projected at its deadline, with no investigation.
escalated(Number) :- blocks(Number), not closed_by(Number, "resolution").
dispute_step("dispute_notice", Day) :-
    escalated(_),
    phase_ends("resolution", End),
    after(End, "dispute_notice", Day).
dispute_step(Step, Day) :- follows(Step, Earlier), dispute_step(Earlier, From), after(From, Step, Day).
follows("dispute_statements", "dispute_notice"; "dispute_panel", "dispute_notice").
follows("dispute_recommendation", "dispute_panel"; "dispute_decision", "dispute_recommendation").
backstop(End + Days) :- escalated(_), phase_ends("resolution", End), period("dispute_backstop", Days).

settled(Number, Day) :- blocks(Number), closes(Number, Day).
settled(Number, @int(@min(Decision, Latest))) :-
    escalated(Number),
    not closes(Number, _),
    dispute_step("dispute_decision", Decision),
    backstop(Latest).

#program review_end.
ends_early :- blocks(_), reading("earliest_finalization", "once_resolved").
review_lasts_until(Day) :- settled(_, Day).
review_lasts_until(Day) :- review_starts(Day).
review_lasts_until(Day) :- phase_ends("peer_review", Day), not ends_early.
unsettled :- blocks(Number), not settled(Number, _).
review_ends(Day) :-
    review_starts(_),
    not withdrawn(_),
    not unsettled,
    not declared("finalized", _),
    Day = #max { Any : review_lasts_until(Any) }.
