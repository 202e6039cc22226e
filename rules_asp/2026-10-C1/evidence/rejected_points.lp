% Rules §9.1 rejects only the point for three faults. Under one reading, the curve goes on without it.

#program rejected_points.
%! means rejected(Point): §9.1 rejects {Point}
%! hide rejected
rejected(Point) :-
    reading("rejected_point", "dropped"),
    fixed(Point),
    load_pattern(Point, Pattern),
    not catalog("fixed_load_patterns", Pattern).
rejected(Point) :-
    reading("rejected_point", "dropped"),
    speculates(Point),
    known(drafter_list, "."),
    not drafter(Point, _),
    not any_drafter_allowed(Point).
rejected(Point) :-
    reading("rejected_point", "dropped"),
    lead_time(Point, _, _, Cohorts),
    catalog_int("drafter_lead_cohorts", Least),
    Cohorts < Least,
    not any_drafter_allowed(Point).
exempt(Rule, Point, "the point is dropped") :- rejected(Point), covers(Rule, Point).

% Every region has a point with an accuracy run, so a curve that keeps those keeps its coverage.
%! means indispensable(Point): the curve cannot do without {Point}
indispensable(Point) :- rejected(Point), accuracy_run(Point).
indispensable(Point) :- rejected(Point), offline_point(_, Point, _).
indispensable(Point) :-
    rejected(Point),
    point(Curve, Point),
    c_min(Curve, Level),
    level(Point, Level).
indispensable(Point) :-
    rejected(Point),
    point(Curve, Point),
    min_points(Curve, Least),
    Left = #count { Other : point(Curve, Other), not rejected(Other) },
    Left < Least.
violation("point-placement", Curve, needed, folder(Point)) :- indispensable(Point), point(Curve, Point).
violation("point-placement", Curve, dropped, folder(Point)) :-
    rejected(Point),
    point(Curve, Point),
    not indispensable(Point).
