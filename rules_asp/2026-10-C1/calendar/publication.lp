% Submission Rules §4, §6.2 and §7 to §10: from the end of review to the day on which a result is settled.

#program finalization.
next_cohort(Number) :-
    review_ends(Day),
    intake(Number, First, Last),
    First <= Day,
    Day <= Last.

% §6.3: a penalty moves the finalization.
delayed_with_cohort(Number + Cohorts) :-
    next_cohort(Number),
    delay(Cohorts),
    reading("penalty_counts_from", "cohort").
delayed_alone(Number + Cohorts) :-
    review_ends(Day),
    delay(Cohorts),
    cohort_span(Number, First, Last),
    First <= Day,
    Day <= Last,
    reading("penalty_counts_from", "finalization").
cleared(Day) :- review_ends(Day), not delay(_).
cleared(Day) :- delayed_alone(Number), cohort_day(Number, Day).
cleared(Day) :- declared_day("finalized", Day), not is_provisional.

final_cohort(Number) :-
    cleared(Day),
    intake(Number, First, Last),
    First <= Day,
    Day <= Last.
final_cohort(Number) :- delayed_with_cohort(Number).
final_cohort_day(Day) :- final_cohort(Number), cohort_day(Number, Day).

% A provisional result is finalized when a cohort removes its tag (§4.5, second example).
finalized(Day) :- declared_day("finalized", Day).
finalized(Day) :- cleared(Day), not is_provisional.
finalized(Day) :- final_cohort_day(Day), is_provisional.
finalized(Day) :- delayed_with_cohort(Number), cohort_day(Number, Day).

#program publication.
% §6.2.2: an embargo that ends while review is still running has no effect.
final_embargo(Day) :-
    mode("embargoed"),
    embargo(Day),
    finalized(Final),
    Final <= Day.
lapsed_embargo(Day, Final) :-
    mode("embargoed"),
    embargo(Day),
    finalized(Final),
    Day < Final.
final_wait(Day, Cohort) :-
    final_embargo(Day),
    final_cohort_day(Cohort),
    Day < Cohort,
    reading("early_embargo", "not_allowed").
held_embargo(Day, Cohort) :- final_wait(Day, Cohort).
released(Day) :- final_embargo(Day), not final_wait(_, _).

published_already(Day) :- declared_day("first_published", Day), not is_provisional.
published(Day) :- published_already(Day).
published(Day) :- released(Day), not published_already(_).
published(Day) :- final_cohort_day(Day), not released(_), not published_already(_).
published(Day) :- is_provisional, declared_day("finalized", Day).

first_public(Day) :- provisional_day(Day), not withdrawn(_).
first_public(Day) :- published(Day), not provisional_day(_).
%! means last_cohort_day(_, _): -
last_cohort_day(Day, First) :-
    first_public(Day),
    cohort_span(_, First, Last),
    First <= Day,
    Day <= Last.
% A result released between two cohorts is counted with the next.
first_cohort(Number + 1) :-
    first_public(Day),
    cohort_span(Number, First, Last),
    First < Day,
    Day <= Last + 1.

#program expected_target.
%! means expected_target(Name): the declared dates lead to {Name}
expected_target(Name) :- expected_number(Number), calendar_cohort(Name), cohort_number(Name, Number).
expected_number(Number) :- cohort_reached(Number, _), reading("target_cohort_means", "next_reachable").
expected_number(Number) :-
    submission_day(Day),
    cohort_span(Number, First, Last),
    First <= Day,
    Day <= Last,
    reading("target_cohort_means", "last_published").
expected_number(Number) :- checks_pass(_), first_cohort(Number), reading("target_cohort_means", "publishing").

#program cooling_off.
% §7.4, for a component of an earlier result, and for this one if its status is RDI.
published_as_rdi(earlier, Day) :- declared_day("rdi_published", Day).
published_as_rdi(this, Day) :- claimed_status(_, "rdi"), first_public(Day).
rdi_cohort(Which, Number) :-
    published_as_rdi(Which, Day),
    cohort_span(Number, First, Last),
    First <= Day,
    Day <= Last.
counts_itself(Which) :-
    published_as_rdi(Which, Day),
    cohort_day(_, Day),
    reading("cooling_off_counts", "included").
cooling_cohort(Which, Number + Count) :-
    rdi_cohort(Which, Number),
    cohort_count("rdi_cooling_off", Count),
    not counts_itself(Which).
cooling_cohort(Which, Number + Count - 1) :-
    rdi_cohort(Which, Number),
    cohort_count("rdi_cooling_off", Count),
    counts_itself(Which).
cooling_ends(Which, @int(@max(Day + Days, Cohort))) :-
    published_as_rdi(Which, Day),
    catalog_int("rdi_cooling_off_days", Days),
    cooling_cohort(Which, Number),
    cohort_day(Number, Cohort).
cooled_off(Day) :- cooling_ends(earlier, Day).

#program late_concerns.
% §6.6: the later of the next audit vote and a fixed period.
next_vote(Day) :-
    finalized(Final),
    declared_day("audit_votes", Day),
    Day = #min { Any : declared_day("audit_votes", Any), Any > Final }.
concerns_close(@int(@max(Final + Days, Vote))) :-
    finalized(Final),
    period("late_concerns", Days),
    next_vote(Vote).
concerns_close(Final + Days) :- finalized(Final), period("late_concerns", Days), not next_vote(_).

#program audit.
% §10.5: each step is projected at its deadline.
audit_step(Step, Day + Days) :- declared_day("audit_selected", Day), from_selection(Step), period(Step, Days).
from_selection("auditor_chosen"; "audit").
audit_step(Step, Day + Days) :- audit_follows(Step, Earlier), audit_step(Earlier, Day), period(Step, Days).
audit_follows("nda_offered", "auditor_chosen"; "nda_signed", "auditor_chosen").
audit_follows("audit_report", "nda_signed"; "report_forwarded", "audit_report").

% §10.2: a nomination holds the system until its vote, and a selection until the audit ends.
nomination_vote(Day) :-
    declared_day("audit_nominated", Nominated),
    declared_day("audit_votes", Day),
    Day = #min { Any : declared_day("audit_votes", Any), Any >= Nominated }.
keep_until(Day) :- concerns_close(Day).
keep_until(Day) :- nomination_vote(Day).
keep_until(Day) :- audit_step(_, Day).
retention_ends(Day) :- concerns_close(_), Day = #max { Any : keep_until(Any) }.

#program committee.
% §2.1: the longer of two periods, back from the first of the month of publication.
publication_month(Number / 2) :-
    first_public(Day),
    cohort_day(Number, Cohort),
    @capture(@date(Cohort), "^\\d+-\\d+") = @capture(@date(Day), "^\\d+-\\d+").
looks_back_to(@day(@replace(Name, "C\\d", "01"))) :-
    publication_month(Month),
    catalog_int("committee_months", Months),
    cohort_number(Name, 2 * (Month - Months)).
looks_back_to(Day) :-
    publication_month(Month),
    cohort_count("committee", Count),
    cohort_day(2 * Month - Count, Day).
committee_from(Day) :- looks_back_to(_), Day = #min { Any : looks_back_to(Any) }.
