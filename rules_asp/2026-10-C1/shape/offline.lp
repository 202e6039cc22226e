% Rules §5.7: the Offline point.

#program electable_points.
%! means electable(_, Point): {Point} is at C_max, so it could be elected as the Offline point
%! unless electable(Curve, _): no point is at C_max
electable(Curve, Point) :- c_max(Curve, Most), point(Curve, Point), level(Point, Most), offline_mode(Point, _).

#program offline_point.
%! rule offline-point-present per curve: One Offline point on a single-turn curve, and none on an agentic one
%! source checker
%! clause §5.7
%! why Offline shows peak throughput. It is a run of its own, or the C_max point, elected in place of such a
%!   run.
%! error missing: no point is declared as the Offline result
%! fix Set `offline: elected` at the point whose concurrency is C_max, or add a dedicated Offline run
%! error mixed: not every point has the agentic load pattern, so the curve counts as single-turn and needs an
%!   Offline point
%! fix Give every point of an agentic curve the load pattern agentic_inference
%! error several(Count): {Count} points are declared as the Offline result, but only one may be
%! fix Set `offline: none` at all but one
%! error not_at_c_max: the elected Offline point has concurrency {found}, but must be at C_max, {bound}
%! fix Elect the point at C_max, or change max_supported_concurrency
%! error agentic: an agentic curve has no Offline result, but this point is declared as one
%! fix Set `offline: none`
%! means offline_count(Curve, Count): {Count} points are declared as Offline
offline_count(Curve, Count) :- curve(Curve), Count = #count { Point : offline_point(Curve, Point, _) }.
%! unless has_offline_point(Curve): no point is declared as Offline
has_offline_point(Curve) :- offline_point(Curve, _, _).
%! hide offline_unclear
offline_unclear(Curve, Point) :- point(Curve, Point), not offline_mode(Point, _).

% Which point shows that the curve is single-turn is beside the point here.
%! means owes_offline(_): -
owes_offline(Curve) :- benchmark_type(Curve, "single_turn").
% This holds either way. It is here so that `explain` says whether a point could be elected.
electability_checked(Curve) :- electable(Curve, _).
electability_checked(Curve) :- curve(Curve), not electable(Curve, _).

violation("offline-point-present", Curve, missing, folder(Curve)) :-
    electability_checked(Curve),
    owes_offline(Curve),
    not has_offline_point(Curve),
    not offline_unclear(Curve, _),
    not partly_agentic(Curve).
violation("offline-point-present", Curve, mixed, folder(Curve)) :-
    partly_agentic(Curve),
    not has_offline_point(Curve),
    not offline_unclear(Curve, _).
violation("offline-point-present", Curve, several(Count), at(point_yaml(Point), "offline")) :-
    benchmark_type(Curve, "single_turn"),
    offline_count(Curve, Count),
    Count > 1,
    offline_point(Curve, Point, _).
expect("offline-point-present", Curve, not_at_c_max, at(point_yaml(Point), "offline"), equal(Level, Most)) :-
    benchmark_type(Curve, "single_turn"),
    offline_point(Curve, Point, "elected"),
    level(Point, Level),
    c_max(Curve, Most).
satisfied("offline-point-present", Curve, at(point_yaml(Point), "offline")) :-
    benchmark_type(Curve, "single_turn"),
    offline_point(Curve, Point, "dedicated").

violation("offline-point-present", Curve, agentic, at(point_yaml(Point), "offline")) :-
    benchmark_type(Curve, "agentic"),
    offline_point(Curve, Point, _).
satisfied("offline-point-present", Curve, folder(Curve)) :-
    benchmark_type(Curve, "agentic"),
    not has_offline_point(Curve).

needs("offline-point-present", Curve, at(point_yaml(Point), "offline")) :- offline_unclear(Curve, Point).
needs("offline-point-present", Curve, regions) :- offline_point(Curve, _, "elected"), not c_max(Curve, _).
uses("offline-point-present", benchmark_type).
