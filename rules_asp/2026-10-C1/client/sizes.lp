% Rules §4.4, §6.2 and §6.4: how many samples or trajectories a new run should issue, in a plan or a repair.

#program sizing_facts.
%! inputs submission
% expected_pace(Point, Rate, Margin): earlier runs suggest that Point will complete Rate samples or
% trajectories a second. The system may turn out faster than that by the fraction Margin.
%! hide expected_pace
#defined expected_pace/3.
% wants_window(Point): the run should be long enough for the client's detector to find a steady-state window.
#defined wants_window/1.

#program sized_run.
pace(Point, @mul(Rate, @add(1, Margin))) :- expected_pace(Point, Rate, Margin).
pass_unit(Point, Size) :- expected_pace(Point, _, _), trajectories_in_pass(Point, Size).
% timed_passes(Point, Passes): the fewest passes that last the minimum duration.
%! hide timed_passes
timed_passes(Point, @div(Count, Size)) :-
    expected_pace(Point, _, _),
    least_count(Point, _, Count),
    pass_unit(Point, Size).
timed_passes(Point, 1) :- expected_pace(Point, _, _), not least_seconds(Point, _).

%! hide windowed
windowed(Point) :-
    wants_window(Point),
    load_pattern(Point, Pattern),
    catalog("detector_load_patterns", Pattern),
    not offline_mode(Point, "dedicated").
% sized(Point, Passes, Size): the run should issue this many passes, each of this size.
sized(Point, Passes, Size) :- timed_passes(Point, Passes), pass_unit(Point, Size), not windowed(Point).
% The detector leaves out the ramp-up, which is every pass that holds some user's first request.
sized(Point, @add(Ramp, @max(Passes, Least)), Size) :-
    windowed(Point),
    timed_passes(Point, Passes),
    pass_unit(Point, Size),
    level(Point, Level),
    Ramp = @ceil(@div(Level, Size)),
    catalog("min_super_passes", Least).

% scoring_work(Point, Count): the samples of an accuracy run. One SWE-bench instance counts as one trajectory.
scoring_work(Point, Count) :-
    expected_pace(Point, _, _),
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("accuracy_samples", Model, Count).
scoring_work(Point, Count) :-
    expected_pace(Point, _, _),
    agentic_point(Point),
    catalog("swebench_instances", Count).
