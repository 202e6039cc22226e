% What to do with each config or run. It goes by the findings that the user has selected, at the severity
% that the policy in effect gives them.

#program reported_problems.
% problem(Number, Rule, Check, Severity, Subject): a failed or blocked check. Check is its name, as text.
#defined problem/5.
% problem_in(Number, Point): it blames the point's folder, or a file in it.
#defined problem_in/2.
% reported_at(Number, Path): the path that the user is shown for it.
#defined reported_at/2.
% given_path(Point, Name, Path): the user's own path for a file of the point, or with "." for its folder.
#defined given_path/3.
% The client layer derives this.
#defined count_that_would_do/3.

#program problems_of_a_run.
% A sound run gets a routine warning too, and nothing can be done about it.
notable(Number) :- problem(Number, _, _, "error", _).
notable(Number) :-
    problem(Number, Rule, Check, "warning", _),
    not catalog("routine_warnings", Rule),
    not catalog("routine_warnings", @concat(Rule, "/", Check)).
run_problem(Point, Number) :- problem_in(Number, Point), notable(Number).
run_problem(Point, Number) :- problem(Number, _, _, _, Curve), notable(Number), stands_alone(Curve), point(Curve, Point).
run_error(Point, Number) :- run_problem(Point, Number), problem(Number, _, _, "error", _).

% Nobody may edit these once the run has begun, so an error in one keeps the run from counting.
record_of_the_run("."; "config.yaml"; "result_summary.json"; "events.jsonl").
fatal_error(Point, Number) :-
    run_error(Point, Number),
    problem(Number, _, _, _, Subject),
    Subject != ".",
    reported_at(Number, Path),
    given_path(Point, Name, Path),
    record_of_the_run(Name).

% A missing or damaged file, or another run's, does not show whether this run is sound.
inconclusive(Number) :- problem(Number, Rule, _, _, _), catalog("faults_beside_the_run", Rule).
inconclusive(Number) :-
    problem(Number, Rule, Check, _, _),
    catalog("faults_beside_the_run", @concat(Rule, "/", Check)).
% A run that may still be going is never called lost.
may_be_going(Point) :- problem_in(Number, Point), problem(Number, "run-finished", "no_summary", _, _).
proven_error(Point, Number) :- fatal_error(Point, Number), not inconclusive(Number), not may_be_going(Point).
proven_error(Point, Number) :- fatal_error(Point, Number), at_stage(Point, "config").

% A slip in --model or --c-max must not cost a run, so one is lost only if it is lost without them too.
lost_by_the_call(Point) :- proven_error(Point, _), verdict_without_flags(Point, Verdict), Verdict != "again".

#program run_verdicts.
% run_verdict(Point, Verdict): "again" if the performance run cannot count, and "unknown" if nothing shows
% whether it can. Otherwise it is "mend" with an error, "keep_but" with a warning, and "keep" with neither.
run_verdict(Point, "again") :- proven_error(Point, _), not lost_by_the_call(Point).
run_verdict(Point, "unknown") :- lost_by_the_call(Point).
run_verdict(Point, "unknown") :- fatal_error(Point, _), not proven_error(Point, _).
run_verdict(Point, "mend") :- run_error(Point, _), not fatal_error(Point, _).
run_verdict(Point, "keep_but") :- run_problem(Point, _), not run_error(Point, _).
run_verdict(Point, "keep") :- at_stage(Point, _), not run_problem(Point, _).

% verdict_reason(Point, Number): the problems that the verdict rests on.
verdict_reason(Point, Number) :- proven_error(Point, Number).
verdict_reason(Point, Number) :- fatal_error(Point, Number), not proven_error(Point, _).
verdict_reason(Point, Number) :- run_verdict(Point, "mend"), run_error(Point, Number).
verdict_reason(Point, Number) :- run_verdict(Point, "keep_but"), run_problem(Point, Number).

% run_again_with(Point, Name, Count): the least count that would do, where the run's own is too small.
run_again_with(Point, Name, Count) :-
    count_that_would_do(Point, Name, Count),
    verdict_reason(Point, _),
    not run_verdict(Point, "unknown").

#program finished_work.
% done_run(Point): a plan need not make this performance run again. done_scores(Point): nor its accuracy run.
score_error(Point) :-
    run_error(Point, Number),
    reported_at(Number, Path),
    given_path(Point, ("accuracy_results.json"; "results.json"), Path).
% An agentic run scores itself as it goes, so a fault in its scores may be one of the run.
not_done(Point) :- score_error(Point), agentic_point(Point).
not_done(Point) :- scores_only(Point).
% The client layer derives this.
#defined too_late/1.
not_done(Point) :- too_late(Point).
done_run(Point) :- run_verdict(Point, ("keep"; "keep_but"; "mend")), not not_done(Point).
done_scores(Point) :- done_run(Point), accuracy_run(Point), not scored_apart(Point), not score_error(Point).
