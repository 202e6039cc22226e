#program steady_state_required.
%! rule steady-state-required per point: The point has a steady window
%! clause §4.4
%! why A whole run's metrics include ramp-up and drain, so they cannot be compared with a steady window's.
%! error absent: there is no steady_state block
%! error no_status: steady_state gives no status
%! fix Run the steady-state detector on the point's events, and add its block to point.yaml
%! error not_steady: the status is {found}, but must be {bound}
%! warning drifting(Verdict): the detector's verdict is {Verdict:quoted}
%! fix Run the point for longer, until its metrics settle
expect("steady-state-required", Point, absent, at(point_yaml(Point), "steady_state"), given) :-
    point(_, Point).
expect("steady-state-required", Point, no_status, at(point_yaml(Point), "steady_state.status"), given) :-
    field(point_yaml(Point), "steady_state", _).
expect("steady-state-required", Point, not_steady, at(point_yaml(Point), "steady_state.status"),
       equal(Status, "windowable")) :-
    steady_status(Point, Status).
violation("steady-state-required", Point, drifting(Verdict), at(point_yaml(Point), "steady_state.verdict")) :-
    field(point_yaml(Point), "steady_state.verdict", Verdict),
    catalog("drifting_verdicts", Verdict).
