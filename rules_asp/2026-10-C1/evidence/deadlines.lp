% Submission Rules §4, §6 and §7: the dates that a submission must keep. A day is a native count, from @day.
% The calendar/ layer projects the review, and joins only when something is declared.

#program cohort_days.
%! means cohort_day(_, _): -
cohort_day(Number, First + (Weekday + 7 - First \ 7) \ 7 + 7 * (@int(Week) - 1)) :-
    dated_cohort(Name),
    cohort_number(Name, Number),
    First = @day(@replace(Name, "C\\d", "01")),
    catalog("cohort_weeks", @capture(Name, "C\\d"), Week),
    catalog_int("cohort_weekday", Weekday).

#defined checks_pass/1.
#defined submission_day/1.
#defined review_starts/1.
#defined finalized/1.
#defined first_public/1.
#defined last_cohort_day/2.
#defined expected_target/1.
#defined cooled_off/1.
#defined period/2.
#defined embargo/1.
#defined mode/1.
#defined lapsed_embargo/2.
#defined held_embargo/2.
#defined out_of_time/3.
#defined overdue/4.
#defined objection/2.
#defined withdrawn/1.
#defined published_already/1.
undated(Subject) :- subject(_, Subject), not checks_pass(_).

#program preview_window.
%! rule preview-window per curve: A Preview system will be Available in time
%! source rules
%! clause Submission Rules §7.3.1, §7.3.4
%! why A Preview result that is not Available by its deadline is invalidated and removed.
%! error late(Date, Days, Start, Deadline): target_availability_date is {Date}, {margin} day(s) after the
%!   deadline of {Deadline}, which is {Days} days from {Start}
%! fix Commit to {Deadline} or earlier, or submit with RDI status
%! warning projected_late(Date, Days, Start, Deadline): target_availability_date is {Date}, {margin} day(s) after
%!   {Deadline}, which is {Days} days from the projected publication on {Start}
%! fix Commit to {Deadline} or earlier; the deadline moves only if the result appears later
%! warning may_be_late(Date, Days, Cohort, Earliest): target_availability_date is {Date}, over {Days} days
%!   after {Cohort}; it holds only if the result first appears on {Earliest} or later
%! fix Commit to an earlier day, or declare checks_passed, so that the publication can be projected
%! warning past(Date, Day): target_availability_date is {Date}, before the submission on {Day}
%! fix If the system is Available by then, submit it as Available
previews(Curve) :- claimed_status(Curve, "preview").
%! means promised(Curve, Date): the system is to be Available by {Date}
promised(Curve, Date) :-
    previews(Curve),
    describes(Curve, File),
    field(File, "target_availability_date", Date),
    target_day(Curve, _).
promised(Curve, Date) :-
    previews(Curve),
    planned(Curve),
    declared("target_availability_date", Date),
    not target_day(Curve, _).
earliest_target(Curve, Name) :-
    previews(Curve),
    point(Curve, Point),
    target_cohort(Point, Name),
    cohort_number(Name, Number),
    Number = #min { Any : point(Curve, Other), target_cohort(Other, Named), cohort_number(Named, Any) }.
dated_cohort(Name) :- earliest_target(_, Name).
target_cohort_day(Curve, Name, Day) :-
    earliest_target(Curve, Name),
    cohort_number(Name, Number),
    cohort_day(Number, Day).

%! means preview_starts(Curve, Date): the Preview clock starts on {Date}
preview_starts(Curve, @date(Day)) :-
    previews(Curve),
    first_public(Day),
    reading("preview_counts_from", "publication").
preview_starts(Curve, @date(Cohort)) :-
    previews(Curve),
    first_public(Day),
    last_cohort_day(Day, Cohort),
    reading("preview_counts_from", "last_cohort").
preview_starts(Curve, @date(Day)) :-
    target_cohort_day(Curve, _, Day),
    reading("preview_counts_from", "target_cohort").
preview_starts(Curve, @date(Day)) :-
    previews(Curve),
    not earliest_target(Curve, _),
    expected_target(Name),
    cohort_number(Name, Number),
    cohort_day(Number, Day),
    reading("preview_counts_from", "target_cohort").
preview_starts(Curve, @date(Day)) :-
    previews(Curve),
    submission_day(Day),
    reading("preview_counts_from", "submission").
preview_ends(Curve, Start, Days, @day(Start) + Days) :-
    preview_starts(Curve, Start),
    catalog_int("preview_days", Days).

% §7.3.1 counts from the actual publication, which a dispute can put off for months.
%! means preview_start_projected(Curve): the result has not appeared yet
%! unless preview_start_projected(Curve): that day is settled
preview_start_projected(Curve) :-
    previews(Curve),
    reading("preview_counts_from", ("publication"; "last_cohort")),
    not declared("first_published", _).
expect("preview-window", Curve, late(Date, Days, Start, @date(End)), at(File, "target_availability_date"),
       at_most(@day(Date) - @day(Start), Days)) :-
    promised(Curve, Date),
    preview_ends(Curve, Start, Days, End),
    describes(Curve, File),
    not preview_start_projected(Curve).
expect("preview-window", Curve, projected_late(Date, Days, Start, @date(End)),
       at(File, "target_availability_date"), at_most(@day(Date) - @day(Start), Days)) :-
    promised(Curve, Date),
    preview_ends(Curve, Start, Days, End),
    describes(Curve, File),
    preview_start_projected(Curve).
% With no dates declared: no cohort before the target can publish the result.
expect("preview-window", Curve, may_be_late(Date, Days, Name, @date(@day(Date) - Days)),
       at(File, "target_availability_date"), at_most(@day(Date) - Day, Days)) :-
    promised(Curve, Date),
    not preview_starts(Curve, _),
    target_cohort_day(Curve, Name, Day),
    catalog_int("preview_days", Days),
    describes(Curve, File).
violation("preview-window", Curve, past(Date, @date(Day)), at(File, "target_availability_date")) :-
    promised(Curve, Date),
    submission_day(Day),
    @day(Date) < Day,
    describes(Curve, File).
awaits("preview-window", Curve, undeclared("checks_passed")) :-
    promised(Curve, _),
    not preview_starts(Curve, _),
    not earliest_target(Curve, _).
exempt("preview-window", Curve, "the status is not Preview") :- claimed_status(Curve, _), not previews(Curve).
%! word promise: a target_availability_date
known(promise, Curve) :- promised(Curve, _).
rests_on(promise, ("system-description-present"; "system-description-valid")).
uses("preview-window", promise).

#program rdi_cooling_off.
%! rule rdi-cooling-off per curve: A component published as RDI has cooled off
%! source rules
%! clause Submission Rules §7.4
%! why Otherwise RDI would be a way to publish early on hardware that nobody can buy.
%! error early(Status, Published, Free): a component published as RDI on {Published} cannot be submitted as
%!   {Status:name} until {Free}, {margin} day(s) later than this submission
%! fix Submit on {Free} or later, or with RDI status
claims_non_rdi(Curve, Status) :- claimed_status(Curve, Status), Status != "rdi".
satisfied("rdi-cooling-off", Curve, Place) :- declared("rdi_published", "never"), status_place(Curve, Place).
expect("rdi-cooling-off", Curve, early(Status, Published, @date(Free)), Place,
       at_least(Day - @day(Published), Free - @day(Published))) :-
    claims_non_rdi(Curve, Status),
    declared("rdi_published", Published),
    cooled_off(Free),
    submission_day(Day),
    status_place(Curve, Place).
awaits("rdi-cooling-off", Curve, undeclared("rdi_published")) :-
    curve(Curve),
    not declared("rdi_published", _).
awaits("rdi-cooling-off", Curve, undeclared("submitted")) :-
    curve(Curve),
    cooled_off(_),
    not submission_day(_).
exempt("rdi-cooling-off", Curve, "the status is RDI") :- claimed_status(Curve, "rdi").
uses("rdi-cooling-off", claim).

#program publication_embargo.
%! rule publication-embargo per submission: The embargo fits the publication mode and the review
%! source rules
%! clause Submission Rules §4.2, §6.2
%! why The mode is fixed at submission, and an embargo can be moved later but not added.
satisfied("publication-embargo", ".", folder(".")) :- mode("provisional"), embargo(_), checks_pass(_).
awaits("publication-embargo", ".", undeclared("checks_passed")) :-
    embargo(_),
    undated("."),
    not embargo_wait(_, _, _, _).
awaits("publication-embargo", ".", undeclared("publication_mode")) :-
    not declared("publication_mode", _),
    not embargo(_).
exempt("publication-embargo", ".", "there is no embargo") :-
    declared("publication_mode", Mode),
    Mode != "embargoed",
    not embargo(_).
exempt("publication-embargo", ".", "the submission is withdrawn") :- withdrawn(_).
embargo_wait(@date(Day), @date(Final + Most), Day - Final, Most) :-
    mode("embargoed"),
    embargo(Day),
    finalized(Final),
    period("embargo", Most).

#program publication_embargo__date.
%! error no_date: the publication mode is embargoed, but no embargo is declared
%! fix Declare the embargo, or choose the confidential mode
%! error past(Date, Submitted): the embargo, {Date}, ends before the submission on {Submitted}
%! fix Choose a later day
violation("publication-embargo", ".", no_date, folder(".")) :- mode("embargoed"), not embargo(_).
violation("publication-embargo", ".", past(@date(Day), Date), folder(".")) :-
    embargo(Day),
    declared("submitted", Date),
    Day < @day(Date).

#program publication_embargo__length.
%! error too_long(Date, Limit): the embargo, {Date}, is {found} days after review ends, but at most {bound}
%!   are allowed
%! warning may_be_too_long(Date, Limit): the embargo, {Date}, is {found} days after review would end, but at
%!   most {bound} are allowed; it holds only if review runs {margin} day(s) longer
%! fix End the embargo by {Limit}, or submit later
% Even a dispute that runs to its backstop ends too early for such an embargo.
beyond_any_review :-
    embargo(Day),
    review_starts(Start),
    finalized(Final),
    period("resolution", Resolution),
    period("dispute_backstop", Backstop),
    period("embargo", Most),
    Day > Start + Resolution + Backstop + Most,
    Day > Final + Most.
embargo_settled :- declared("finalized", _).
embargo_settled :- beyond_any_review, reading("embargo_limit_judged", "projected").
expect("publication-embargo", ".", too_long(Date, Limit), folder("."), at_most(Days, Most)) :-
    embargo_wait(Date, Limit, Days, Most),
    embargo_settled.
expect("publication-embargo", ".", may_be_too_long(Date, Limit), folder("."), at_most(Days, Most)) :-
    embargo_wait(Date, Limit, Days, Most),
    not embargo_settled,
    reading("embargo_limit_judged", "projected").
awaits("publication-embargo", ".", undeclared("finalized")) :-
    embargo_wait(_, _, _, _),
    not embargo_settled,
    reading("embargo_limit_judged", "afterwards").

#program publication_embargo__effect.
%! warning lapsed(Date, Day): the embargo, {Date}, has no effect, as the result is not ready until {Day}
%! warning held(Date, Day): the embargo, {Date}, ends before the next cohort, so the result waits until {Day}
%! fix Submit earlier, or choose a later embargo
violation("publication-embargo", ".", lapsed(@date(Day), @date(Ready)), folder(".")) :-
    lapsed_embargo(Day, Ready).
violation("publication-embargo", ".", held(@date(Day), @date(Cohort)), folder(".")) :-
    held_embargo(Day, Cohort).

#program review_deadlines.
%! rule review-deadlines per submission: The deadlines of the review are kept
%! source rules
%! clause Submission Rules §4.0, §6.1, §6.3, §6.4
%! why Silence delays a result, and then withdraws it, with no motion needed.
satisfied("review-deadlines", ".", folder(".")) :- checks_pass(_).
awaits("review-deadlines", ".", undeclared("checks_passed")) :- undated(".").

#program review_deadlines__checks.
% §6.1 rejects a submission that fails a check. One that passed late was kept waiting, and is in review.
%! warning slow_checks: the checks pass {found} days after submission, but should complete within {bound}
%! fix Check both dates; after a rejection, `submitted` is the day of the new submission
expect("review-deadlines", ".", slow_checks, folder("."), at_most(Passed - @day(Date), Most)) :-
    declared("submitted", Date),
    checks_pass(Passed),
    period("automated_checks", Most).

#program review_deadlines__opening.
%! warning not_open(Date, Opens): the submission, on {Date}, is before rolling submission opens on {Opens}
%! fix Check the date
violation("review-deadlines", ".", not_open(@date(Day), Opens), folder(".")) :-
    submission_day(Day),
    catalog("rolling_submission_opens", Opens),
    Day < @day(Opens).

#program review_deadlines__responses.
%! error withdrawn(Number, Date): objection {Number} had no response by {Date}, so the submission is withdrawn
%! fix Correct the issue, and submit again
%! warning penalty(Number, Date, Cohorts): objection {Number} had no response by {Date}, which delays the
%!   result by {Cohorts} cohort(s)
%! fix Respond now, if you have not: that stops the penalty from growing, though it does not undo it
violation("review-deadlines", ".", withdrawn(Number, @date(Day)), folder(".")) :-
    overdue(Number, _, "withdrawal", Day).
violation("review-deadlines", ".", penalty(Number, @date(Day), Cohorts), folder(".")) :-
    overdue(Number, Response, Step, Day),
    catalog("cohort_counts", Step, Cohorts),
    Day = #max { Any : overdue(Number, Response, _, Any) }.

#program review_deadlines__late_objection.
%! warning out_of_time(Number, Date, End): objection {Number} was filed on {Date}, after peer review ended on
%!   {End}, so it delays nothing
%! fix It can only be raised as a late concern (§6.6)
violation("review-deadlines", ".", out_of_time(Number, @date(Day), @date(End)), folder(".")) :-
    out_of_time(Number, Day, End).

#program review_deadlines__publication.
%! warning public_early(Date, Final): first_published is {Date}, but the result is not final until {Final}
%! fix Declare the provisional mode, or the days on which the objections were resolved and the result was
%!   finalized
violation("review-deadlines", ".", public_early(@date(Day), @date(Final)), folder(".")) :-
    published_already(Day),
    finalized(Final),
    Day < Final.

#program target_cohort_current.
%! rule target-cohort-current per point: The target cohort and the seed set still hold on the day of
%!   submission
%! source rules
%! clause Submission Rules §4.3, §4.6
%! why The official checker takes target_cohort on trust, so a stale one can hide a seed set that has closed.
%! warning stale(Target, Expected): target_cohort is {Target}, but the declared dates lead to {Expected}
%! fix Aim for {Expected}
%! warning closed(Set, Expected): the declared dates lead to {Expected}, for which seed set {Set} cannot be
%!   adopted
%! fix Submit within the set's window, which `endpoints-lint timeline` shows, or run with a set that is open
expect("target-cohort-current", Point, stale(Target, Expected), at(point_yaml(Point), "target_cohort"),
       at_least(Number - Least, 0)) :-
    expected_target(Expected),
    cohort_number(Expected, Least),
    target_cohort(Point, Target),
    cohort_number(@strip(Target), Number).
violation("target-cohort-current", Point, closed(Set, Expected), at(point_yaml(Point), "seed_set")) :-
    expected_target(Expected),
    bound_set(Point, Set),
    last_open(Set, _),
    not open_for(Set, Expected).
awaits("target-cohort-current", Point, undeclared("checks_passed")) :-
    point(_, Point),
    not expected_target(_).
requires("target-cohort-current", point_yaml, "target_cohort").

#program drafter_review_lead_time.
%! rule drafter-review-lead-time per point: The drafter was approved early enough before review starts
%! source rules
%! clause §2.9.4
%! why §9.1 counts the lead time up to target_cohort, but §2.9.4 up to the start of review (open reading A6 of
%!   the Rules, drafter_lead_time_ends, which --reading can change).
%! error too_recent(Approved, Usable, Start): a drafter approved in {Approved} can be used from {Usable}, but
%!   review starts on {Start}
%! fix Submit so that review starts on {Usable} or later, or run without this drafter
counted_to_review(Point) :- drafter(Point, _), reading("drafter_lead_time_ends", "review_start").
expect("drafter-review-lead-time", Point, too_recent(Approved, @date(Usable), @date(Start)),
       at(point_yaml(Point), "speculative_decoding"), at_least(Start - Usable, 0)) :-
    counted_to_review(Point),
    review_starts(Start),
    drafter(Point, Drafter),
    catalog("approved_drafters", Drafter, "approved_cohort", Approved),
    cohort_number(@strip(Approved), Number),
    catalog_int("drafter_lead_cohorts", Lead),
    cohort_day(Number + Lead, Usable).
awaits("drafter-review-lead-time", Point, undeclared("checks_passed")) :-
    counted_to_review(Point),
    undated(Point).
exempt("drafter-review-lead-time", Point, "no lead time is counted to the start of review") :-
    point(_, Point),
    not counted_to_review(Point).
