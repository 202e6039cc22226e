% Rules §4.4: the steady-state window.

#program steady_state_valid.
%! rule steady-state-valid per point: The steady_state block uses the values that the Rules define
%! source checker
%! clause §4.4
%! why Its status decides which metrics are official.
%! error unknown: {key} is {found}, but must be one of {choices}
%! fix Copy the block as the steady-state detector wrote it
steady_status(Point, Status) :- field(point_yaml(Point), "steady_state.status", Status).
metric_state(Point, Key, State) :- subkey("steady_state.state", _, Key), field(point_yaml(Point), Key, State).
expect("steady-state-valid", Point, unknown, at(point_yaml(Point), "steady_state.status"),
       listed(Status, "steady_statuses")) :-
    steady_status(Point, Status).
expect("steady-state-valid", Point, unknown, at(point_yaml(Point), "steady_state.verdict"),
       listed(Verdict, "steady_verdicts")) :-
    field(point_yaml(Point), "steady_state.verdict", Verdict).
expect("steady-state-valid", Point, unknown, at(point_yaml(Point), Key),
       listed(State, "steady_metric_states")) :-
    metric_state(Point, Key, State).
satisfied("steady-state-valid", Point, at(point_yaml(Point), "steady_state")) :-
    field(point_yaml(Point), "steady_state", _).
only_with("steady-state-valid", point_yaml, "steady_state").
reads("steady-state-valid", point_yaml, ("steady_state.status"; "steady_state.verdict")).

#program steady_state_consistency.
%! rule steady-state-consistency per point: The steady-state status fits its window
%! source checker
%! clause §4.4
%! why A window counts only if it spans enough passes and its metrics are flat.
%! error too_few_passes: the status is windowable, but the window spans {found} super-passes and needs {bound}
%! error drifting(State): the status is windowable, but {key} is {State:quoted}
%! error enough_passes: the status is insufficient_passes, but the window spans {found} super-passes, and
%!   {bound} are enough
%! fix Copy the block as the steady-state detector wrote it, or run the point for longer
%! means super_passes(Point, Count): the window spans {Count} super-passes
super_passes(Point, @add(@sub(Last, First), 1)) :-
    field(point_yaml(Point), "steady_state.window.super_pass_start", First),
    field(point_yaml(Point), "steady_state.window.super_pass_end", Last).
window_place(Point, at(point_yaml(Point), "steady_state.window")) :- super_passes(Point, _).
expect("steady-state-consistency", Point, too_few_passes, Place, at_least(Count, Least)) :-
    steady_status(Point, "windowable"),
    super_passes(Point, Count),
    window_place(Point, Place),
    catalog("min_super_passes", Least).
expect("steady-state-consistency", Point, enough_passes, Place, below(Count, Least)) :-
    steady_status(Point, "insufficient_passes"),
    super_passes(Point, Count),
    window_place(Point, Place),
    catalog("min_super_passes", Least).
violation("steady-state-consistency", Point, drifting(State), at(point_yaml(Point), Key)) :-
    steady_status(Point, "windowable"),
    drifting_metric(Point, Key, State),
    not harmless_drift(Point, Key).
drifting_metric(Point, Key, State) :- metric_state(Point, Key, State), @matches(State, "^Drifting") = true.
%! hide harmless_drift
harmless_drift(Point, Key) :-
    reading("flat_metrics", "tpot"),
    metric_state(Point, Key, State),
    State != "Plateau",
    @matches(@lower(Key), "tpot") = false.
harmless_drift(Point, Key) :- reading("downward_drift", "flagged"), metric_state(Point, Key, "Drifting Down").
satisfied("steady-state-consistency", Point, at(point_yaml(Point), "steady_state.status")) :-
    steady_status(Point, _).
only_with("steady-state-consistency", point_yaml, "steady_state.status").
reads("steady-state-consistency", point_yaml, "steady_state.status").
needs("steady-state-consistency", Point,
      at(point_yaml(Point), (
          "steady_state.window.super_pass_start"; "steady_state.window.super_pass_end"
      ))) :-
    steady_status(Point, "windowable").

#program steady_state_basis.
%! rule steady-state-basis per point: The metrics come from a steady window
%! source checker
%! clause §4.4
%! why Without a usable window the whole run is official, ramp-up and drain included.
%! warning absent: there is no steady_state block, so the whole run's metrics are the official ones
%! fix Run the steady-state detector on the run's folder, and add its block to point.yaml
%! instead no_detector(Kind): The detector does not cover {Kind} run, so acknowledge this warning
%! warning no_status: steady_state gives no status, so the whole run's metrics are the official ones
%! fix Give the status that the steady-state detector found
%! instead no_detector(Kind): The detector does not cover {Kind} run, so acknowledge this warning
%! warning fallback: the status is {found}, not {bound}, so the whole run's metrics are the official ones
%! warning drifting(Verdict): the detector's verdict is {Verdict:quoted}
%! fix Run the point for longer, until its metrics settle
%! instead no_detector(Kind): The detector does not cover {Kind} run, so acknowledge this warning
expect("steady-state-basis", Point, absent, at(point_yaml(Point), "steady_state"), given) :- point(_, Point).
expect("steady-state-basis", Point, no_status, at(point_yaml(Point), "steady_state.status"), given) :-
    field(point_yaml(Point), "steady_state", _).
expect("steady-state-basis", Point, fallback, at(point_yaml(Point), "steady_state.status"),
       equal(Status, "windowable")) :-
    steady_status(Point, Status).
violation("steady-state-basis", Point, drifting(Verdict), at(point_yaml(Point), "steady_state.verdict")) :-
    field(point_yaml(Point), "steady_state.verdict", Verdict),
    catalog("drifting_verdicts", Verdict).
