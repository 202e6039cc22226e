% Rules §6.2 and §6.4: whether a run that the client calls complete can be kept.

#program logged_load.
% A log that is not the run's own says nothing of the run.
%! means foreign_log(Point): the event log may be that of another run than {Point}
%! unless foreign_log(_): -
foreign_log(Point) :- unlike_load(Point, _, _).
foreign_log(Point) :-
    field(summary(Point), "n_samples_issued", Stated),
    logged(Point, "issued", Found),
    Stated != Found.
% With no summary, only the load tells. It has been reached once each place in flight was filled anew.
%! means unlike_load(Point, Most, Level): the log has {Most} in flight at most, but {Point} is to hold {Level}
%! unless unlike_load(_, _, _): -
unlike_load(Point, Most, Level) :-
    watched_load(Point, Most, Level),
    catalog("forecast", "slack", Slack),
    @above(Most, @add(@mul(Level, @add(1, Slack)), 1)) = true.
unlike_load(Point, Most, Level) :-
    watched_load(Point, Most, Level),
    not agentic_point(Point),
    logged(Point, "issued", Issued),
    catalog("forecast", "after_rounds", Rounds),
    catalog("forecast", "slack", Slack),
    @at_least(Issued, @mul(Most, Rounds)) = true,
    @below(Most, @mul(Level, @sub(1, Slack))) = true.
%! means watched_load(Point, Most, _): the log of {Point} has {Most} in flight at most
watched_load(Point, Most, Level) :-
    at_stage(Point, "watched"),
    logged(Point, "most_in_flight", Most),
    @above(Most, 0) = true,
    fixed(Point),
    field(point_yaml(Point), "concurrency", Level).
%! means own_figure(Point, Name, Value): the event log gives {Name} {Value}
own_figure(Point, Name, Value) :- logged(Point, Name, Value), not foreign_log(Point).

#program run_progress.
% The summary's figures, or the log's while there is no summary.
summary_figure("issued", "n_samples_issued"; "completed", "n_samples_completed"; "failed", "n_samples_failed").
summary_figure("duration_ns", "duration_ns").
%! means so_far(Point, Name, _, Value): {Point} has {Name} {Value}
so_far(Point, Name, at(summary(Point), Key), Value) :-
    summary_figure(Name, Key),
    field(summary(Point), Key, Value).
so_far(Point, Name, file(Point, "events.jsonl"), Value) :-
    summary_figure(Name, _),
    own_figure(Point, Name, Value),
    at_stage(Point, "watched").
%! means lasted(Point, _, Seconds): {Point} has run for {Seconds} s
lasted(Point, Place, @div(Nanoseconds, 1000000000)) :- so_far(Point, "duration_ns", Place, Nanoseconds).

%! means run_over(Point): the performance run of {Point} is over
%! unless run_over(_): -
run_over(Point) :- readable(summary(Point)).
run_over(Point) :- log_reaches(Point, "end"), not foreign_log(Point).
run_over(Point) :-
    log_reaches(Point, "stop"),
    own_figure(Point, "issued", Count),
    own_figure(Point, "completed", Count).

% The rate of a run that only fails says nothing of the system.
%! means failing_run(Point, Failed, Completed): {Failed} of {Completed} requests of {Point} failed
%! unless failing_run(_, _, _): -
failing_run(Point, Failed, Completed) :-
    so_far(Point, "failed", _, Failed),
    so_far(Point, "completed", _, Completed),
    catalog("max_failed_share", Share),
    @above(Failed, @mul(Completed, Share)) = true.

% work(Point, Done, Planned): in the unit of the config's count. An agentic run is tracked until the first
% user finds no further trajectory, so those that begin at once take no part in its length.
%! means planned_trajectories(Point, Count): {Point} is to run {Count} trajectories
planned_trajectories(Point, Count) :- planned_count(Point, _, "trajectories", Count).
planned_trajectories(Point, Size) :-
    agentic_point(Point),
    pass_unit(Point, Size),
    readable(config(Point)),
    not planned_count(Point, _, _, _).
%! means work_done(Point, Count): {Point} has got through {Count}
work_done(Point, Count) :- so_far(Point, "completed", _, Count), not agentic_point(Point).
work_done(Point, Count) :- agentic_point(Point), run_over(Point), own_figure(Point, "conversations", Count).
work_done(Point, Count) :-
    run_over(Point),
    planned_trajectories(Point, Count),
    not own_figure(Point, "conversations", _).
work_done(Point, @sub(Begun, Level)) :-
    agentic_point(Point),
    own_figure(Point, "conversations", Begun),
    level(Point, Level),
    not run_over(Point).
%! means pace(Point, Rate): {Point} gets through {Rate} a second
pace(Point, @div(Done, Seconds)) :-
    work_done(Point, Done),
    lasted(Point, _, Seconds),
    @above(Done, 0) = true,
    @above(Seconds, 0) = true,
    not failing_run(Point, _, _),
    not diagnosis(Point, drained_out(_, _)).

#program count_needed.
count_name(Point, "num_trajectories_to_issue") :- agentic_point(Point).
count_name(Point, @capture(Key, "([^.]+)$")) :- count_key_at(Point, Key), not agentic_point(Point).
%! means rounding_unit(_, _): -
rounding_unit(Point, Size) :- pass_unit(Point, Size).
rounding_unit(Point, 1) :- at_stage(Point, _), not pass_unit(Point, _).
%! means work_needed(Point, Count): at its rate, {Point} needs {Count}
work_needed(Point, @mul(Rate, Least)) :- pace(Point, Rate), least_seconds(Point, Least), not opening_work(Point, _).
work_needed(Point, @add(@mul(Rate, Least), Level)) :-
    pace(Point, Rate),
    least_seconds(Point, Least),
    opening_work(Point, Level).
%! unless opening_work(_, _): -
opening_work(Point, Level) :- agentic_point(Point), level(Point, Level), not run_over(Point).
%! means least_count(Point, Name, Count): the least {Name} in whole passes that would do is {Count}
%! unless least_count(Point, _, _): {Point} has no rate to size a run by
least_count(Point, Name, @mul(@max(@ceil(@div(Work, Size)), 1), Size)) :-
    work_needed(Point, Work),
    rounding_unit(Point, Size),
    count_name(Point, Name).

% count_that_would_do(Point, Name, Count): for the answer, where the run's own count is too small.
count_that_would_do(Point, Name, Count) :-
    least_count(Point, Name, Count),
    falls_short(Point, _, _, _),
    not sized_well(Point).
count_that_would_do(Point, Name, Count) :- least_count(Point, Name, Count), will_fall_short(Point, _, _).
count_that_would_do(Point, Name, Count) :-
    least_count(Point, Name, Count),
    run_over(Point),
    work_done(Point, Done),
    pass_unit(Point, Size),
    @below(Done, Size) = true,
    not sized_well(Point).

#program enough_planned.
%! unless sized_well(_): -
sized_well(Point) :- least_count(Point, _, Least), planned_count(Point, _, _, Count), @at_least(Count, Least) = true.
diagnosis(Point, cut_short) :- sized_well(Point).
diagnosis(Point, cut_short) :- diagnosis(Point, drained_out(_, _)).

#program run_finished.
%! rule run-finished per point: The run issued all that its config asks for
%! source rules
%! clause §6.4
%! why The client writes `complete: true` after Ctrl-C too.
%! first
%! error stopped_early(Unit): the run stopped early, after {found} of its {bound} {Unit}
%! fix Run the point again, to its end
%! error no_summary: there is no performance/result_summary.json: the run is still going, or was killed. While it
%!   runs, its log is /dev/shm/benchmark_*/events/events.jsonl
%! fix Wait for it to end. To judge it meanwhile, give that log to --events
%! error accuracy_mode: this is a run of `--mode acc`, which the client makes at concurrency 1 and the upload
%!   refuses
%! fix Run the point with `--mode both`, so that accuracy follows its performance run at the same concurrency
%! warning accuracy_apart: this accuracy run has no performance/result_summary.json, without which the upload
%!   refuses it
%! fix Run the point with `--mode both`, so that accuracy follows its performance run
%! error no_config: there is no config.yaml, so what ran is not known
%! fix Restore the config.yaml that the client wrote into this folder
%! error untracked: the event log has ended without a performance run
%! error failing(Failed, Completed): {Failed} of the {Completed} requests so far failed
%! fix Stop the run, and find why in the logs of the client and the server
%! unless capped_run(_): -
capped_run(Point) :-
    run_cap(Point, _, Cap),
    lasted(Point, _, Seconds),
    catalog("metric_tolerance", Tolerance),
    @at_least(Seconds, @mul(Cap, @sub(1, Tolerance))) = true.
%! means issuing_over(Point): {Point} issues no more requests
issuing_over(Point) :- run_over(Point).
issuing_over(Point) :- log_reaches(Point, "stop").
expect("run-finished", Point, stopped_early("samples"), Place, at_least(Issued, Count)) :-
    issuing_over(Point),
    so_far(Point, "issued", Place, Issued),
    planned_count(Point, _, "samples", Count),
    not capped_run(Point).
expect("run-finished", Point, stopped_early("trajectories"), Place, at_least(Begun, Count)) :-
    issuing_over(Point),
    Place = file(Point, "events.jsonl"),
    own_figure(Point, "conversations", Begun),
    planned_trajectories(Point, Count),
    not capped_run(Point).
violation("run-finished", Point, no_summary, folder(Point)) :-
    at_stage(Point, "run"),
    not file(Point, "result_summary.json", _),
    not scores_only(Point).
violation("run-finished", Point, accuracy_mode, folder(Point)) :- accuracy_mode(Point).
violation("run-finished", Point, accuracy_apart, folder(Point)) :-
    at_stage(Point, "run"),
    scores_only(Point),
    not file(Point, "result_summary.json", _),
    not accuracy_mode(Point).
violation("run-finished", Point, no_config, folder(Point)) :-
    client_output(Point),
    not file(Point, "config.yaml", _).
violation("run-finished", Point, untracked, file(Point, "events.jsonl")) :-
    at_stage(Point, "watched"),
    log_reaches(Point, "end"),
    not log_reaches(Point, "start"),
    not scores_only(Point).
violation("run-finished", Point, failing(Failed, Completed), file(Point, "events.jsonl")) :-
    at_stage(Point, "watched"),
    failing_run(Point, Failed, Completed).
satisfied("run-finished", Point, summary(Point)) :- readable(summary(Point)).
needs("run-finished", Point, summary(Point)) :- at_stage(Point, _).
exempt("run-finished", Point, "it is in a bundle already") :- at_stage(Point, "point").

#program run_length.
%! rule run-length per point: The run lasts long enough to be kept
%! source rules
%! clause §6.2
%! why In a bundle, point-duration only flags a short run. While the system is at hand, it is run again.
%! error short(Name, Count): the run lasts {found} s, but {bound} s are needed ({margin} s short)
%! error will_be_short(Name, Count): at its rate so far, the run will end after {found} s, but {bound} s are
%!   needed
%! warning may_be_short(Name, Count): at its rate so far, the run will end after {found} s, just short of
%!   {bound} s
%! fix Run it again with {Name}: {Count:plain} or more; at this rate, fewer would not last long enough
%! instead cut_short: Run it again, to its end, and let no time limit of the config stop it
%! error idle: the run lasts {found} s, but {bound} s are needed
%! fix Run the point again, for longer
%! instead cut_short: Run it again, to its end, and let no time limit of the config stop it
%! warning window: the steady window lasts {found} s, but {bound} s are needed ({margin} s short)
%! fix You may keep the run, and its whole-run figures count. For the window's figures to count, run more passes
%! means falls_short(Point, _, Seconds, Least): {Point} lasts {Seconds} s of the {Least} s that it needs
falls_short(Point, Place, Seconds, Least) :-
    run_over(Point),
    lasted(Point, Place, Seconds),
    least_seconds(Point, Least),
    @below(Seconds, Least) = true.
expect("run-length", Point, short(Name, Count), Place, at_least(Seconds, Least)) :-
    run_over(Point),
    lasted(Point, Place, Seconds),
    least_seconds(Point, Least),
    least_count(Point, Name, Count).
expect("run-length", Point, idle, Place, at_least(Seconds, Least)) :-
    falls_short(Point, Place, Seconds, Least),
    not least_count(Point, _, _),
    not failing_run(Point, _, _).
expect("run-length", Point, window, at(summary(Point), "steady_state.window"), at_least(Seconds, Least)) :-
    field(summary(Point), "steady_state.window.start_ns", Start),
    field(summary(Point), "steady_state.window.end_ns", End),
    Seconds = @div(@sub(End, Start), 1000000000),
    least_seconds(Point, Least),
    not falls_short(Point, _, _, _).

% An Offline run issues all at once, so it has no rounds to wait for.
%! means settled_pace(Point, Rate): {Point} has settled at {Rate} a second
settled_pace(Point, Rate) :-
    pace(Point, Rate),
    work_done(Point, Done),
    level(Point, Level),
    catalog("forecast", "after_rounds", Rounds),
    @at_least(Done, @mul(Level, Rounds)) = true,
    not run_over(Point).
%! means forecast(Point, Seconds): at that rate, {Point} will last {Seconds} s
forecast(Point, @div(Count, Rate)) :- settled_pace(Point, Rate), planned_count(Point, _, "samples", Count).
forecast(Point, @div(@sub(Count, Level), Rate)) :-
    settled_pace(Point, Rate),
    planned_trajectories(Point, Count),
    level(Point, Level).
will_fall_short(Point, Seconds, Least) :-
    forecast(Point, Seconds),
    least_seconds(Point, Least),
    @below(Seconds, Least) = true.
%! unless beyond_hope(_): -
beyond_hope(Point) :-
    will_fall_short(Point, Seconds, Least),
    catalog("forecast", "slack", Slack),
    @below(Seconds, @mul(Least, @sub(1, Slack))) = true.
expect("run-length", Point, will_be_short(Name, Count), file(Point, "events.jsonl"), at_least(Seconds, Least)) :-
    will_fall_short(Point, Seconds, Least),
    least_count(Point, Name, Count),
    beyond_hope(Point).
expect("run-length", Point, may_be_short(Name, Count), file(Point, "events.jsonl"), at_least(Seconds, Least)) :-
    will_fall_short(Point, Seconds, Least),
    least_count(Point, Name, Count),
    not beyond_hope(Point).

exempt("run-length", Point, "in a bundle, point-duration judges it") :- at_stage(Point, "point").
exempt("run-length", Point, "a dedicated Offline run has no minimum") :- duration_waived(Point).
exempt("run-length", Point, Reason) :-
    excepted("point-duration", Model, Reason),
    point(Curve, Point),
    benchmark(Curve, Model).
exempt("point-duration", Point, "run-length judges it") :- client_output(Point).

#program run_figures.
% run_figure(Point, Name, Value): what the answer says of a run.
run_figure(Point, "concurrency", Level) :- field(point_yaml(Point), "concurrency", Level).
run_figure(Point, "model", Model) :- point(Curve, Point), benchmark(Curve, Model).
run_figure(Point, Name, Value) :- so_far(Point, Name, _, Value), Name != "duration_ns".
run_figure(Point, "seconds", Seconds) :- lasted(Point, _, Seconds).
run_figure(Point, "least_seconds", Seconds) :- least_seconds(Point, Seconds).
run_figure(Point, "planned_samples", Count) :- planned_count(Point, _, "samples", Count).
run_figure(Point, "planned_trajectories", Count) :- planned_trajectories(Point, Count).
run_figure(Point, "pass_size", Size) :- pass_unit(Point, Size).
run_figure(Point, "forecast_seconds", Seconds) :- forecast(Point, Seconds).
run_figure(Point, "seed_set", Set) :- seed_set(Point, Set).
run_figure(Point, "last_cohort", Last) :- seed_set(Point, Set), last_cohort(Set, Last).
run_figure(Point, "missed_cohort", Cohort) :- seed_set(Point, Set), closed_with(Set, _, Cohort), aimed_cohort(Cohort).
run_figure(Point, "cohort", Cohort) :- at_stage(Point, "config"), aimed_cohort(Cohort).
run_figure(Point, "scores", true) :- at_stage(Point, "config"), accuracy_set(Point, _).
run_figure(Point, "dataset", @replace(Name, "::.*", "")) :- performance_set(Point, Set), field(Set, "name", Name).
run_figure(Point, "dedicated", true) :- offline_mode(Point, "dedicated").
run_figure(Point, "over", true) :- run_over(Point).
run_figure(Point, "mean_in_flight", @div(Total, Nanoseconds)) :-
    own_figure(Point, "latency_ns", Total),
    own_figure(Point, "duration_ns", Nanoseconds).
run_figure(Point, "rate_needed", @div(Count, Least)) :-
    at_stage(Point, "config"),
    planned_count(Point, _, "samples", Count),
    least_seconds(Point, Least).
