% Rules §4.4, §6.2 and §6.4: the count to give a run that is yet to be made.

#program sizing_facts.
%! inputs submission
% expected_pace(Point, Rate, Margin): pilots suggest Rate a second, and it may be faster by the share Margin.
%! hide expected_pace
#defined expected_pace/3.
% The run should hold a steady window, where the detector can find one.
#defined wants_window/1.

#program sized_run.
pace(Point, @mul(Rate, @add(1, Margin))) :- expected_pace(Point, Rate, Margin).
pass_unit(Point, Size) :- expected_pace(Point, _, _), trajectories_in_pass(Point, Size).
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
% sized(Point, Passes, Size): the run is to issue so many passes of this size.
sized(Point, Passes, Size) :- timed_passes(Point, Passes), pass_unit(Point, Size), not windowed(Point).
% The detector crops the ramp, which takes each pass that holds a user's first request.
sized(Point, @add(Ramp, @max(Passes, Least)), Size) :-
    windowed(Point),
    timed_passes(Point, Passes),
    pass_unit(Point, Size),
    level(Point, Level),
    Ramp = @ceil(@div(Level, Size)),
    catalog("min_super_passes", Least).

% scoring_work(Point, Count): an accuracy run's samples. A SWE-bench instance stands for one trajectory.
scoring_work(Point, Count) :-
    expected_pace(Point, _, _),
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("accuracy_samples", Model, Count).
scoring_work(Point, Count) :-
    expected_pace(Point, _, _),
    agentic_point(Point),
    catalog("swebench_instances", Count).
