% Both parts replace the cohort's, less their exception for agentic curves. The accuracy run at the
% Offline point then follows from accuracy-coverage as it stands.

#program offline_point.
%! rule offline-point-present per curve: One Offline point on every curve
%! clause §5.7
%! why Offline shows peak throughput. It is a run of its own, or the C_max point, elected in place of such a
%!   run.
%! error missing: no point is declared as the Offline result
%! fix Set `offline: elected` at the point whose concurrency is C_max, or add a dedicated Offline run
%! error several(Count): {Count} points are declared as the Offline result, but only one may be
%! fix Set `offline: none` at all but one
%! error not_at_c_max: the elected Offline point has concurrency {found}, but must be at C_max, {bound}
%! fix Elect the point at C_max, or change max_supported_concurrency
%! means offline_count(Curve, Count): {Count} points are declared as Offline
offline_count(Curve, Count) :- curve(Curve), Count = #count { Point : offline_point(Curve, Point, _) }.
%! unless has_offline_point(Curve): no point is declared as Offline
has_offline_point(Curve) :- offline_point(Curve, _, _).
%! hide offline_unclear
offline_unclear(Curve, Point) :- point(Curve, Point), not offline_mode(Point, _).

violation("offline-point-present", Curve, missing, folder(Curve)) :-
    curve(Curve),
    not has_offline_point(Curve),
    not offline_unclear(Curve, _).
violation("offline-point-present", Curve, several(Count), at(point_yaml(Point), "offline")) :-
    offline_count(Curve, Count),
    Count > 1,
    offline_point(Curve, Point, _).
expect("offline-point-present", Curve, not_at_c_max, at(point_yaml(Point), "offline"), equal(Level, Most)) :-
    offline_point(Curve, Point, "elected"),
    level(Point, Level),
    c_max(Curve, Most).
satisfied("offline-point-present", Curve, at(point_yaml(Point), "offline")) :-
    offline_point(Curve, Point, "dedicated").

needs("offline-point-present", Curve, at(point_yaml(Point), "offline")) :- offline_unclear(Curve, Point).
needs("offline-point-present", Curve, regions) :- offline_point(Curve, _, "elected"), not c_max(Curve, _).

#program point_count.
%! rule point-count per curve: Enough measurement points
%! clause §5.3
%! why Four mandatory points and three of the submitter's choice draw the curve.
%! error too_few: the curve has {found} points, but at least {bound} are needed
%! fix Measure more points; `endpoints-lint repair` finds the cheapest
%! means point_count(Curve, Count): the curve has {Count} points
point_count(Curve, Count) :- curve(Curve), Count = #count { Point : point(Curve, Point) }.

% A dedicated Offline run comes on top of the fixed-concurrency points.
counts_offline_run(Curve) :- offline_point(Curve, _, "dedicated").
%! means min_points(Curve, Least): it needs {Least} points
min_points(Curve, Least + 1) :- counts_offline_run(Curve), catalog_int("min_points", Least).
min_points(Curve, Least) :- curve(Curve), catalog_int("min_points", Least), not counts_offline_run(Curve).

expect("point-count", Curve, too_few, folder(Curve), at_least(Count, Least)) :-
    point_count(Curve, Count),
    min_points(Curve, Least).
