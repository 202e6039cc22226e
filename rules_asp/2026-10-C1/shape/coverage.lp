% Rules §5.3 and §5.6: how many points a curve has, and where.

#program point_count.
%! rule point-count per curve: Enough measurement points
%! source checker
%! clause §5.3
%! why Four mandatory points and three of the submitter's choice draw the curve.
%! error too_few: the curve has {found} points, but at least {bound} are needed
%! fix Measure more points; `endpoints-lint repair` finds the cheapest
%! means point_count(Curve, Count): the curve has {Count} points
point_count(Curve, Count) :- curve(Curve), Count = #count { Point : point(Curve, Point) }.

% A dedicated Offline run comes on top of the fixed-concurrency points.
counts_offline_run(Curve) :- offline_point(Curve, _, "dedicated"), not benchmark_type(Curve, "agentic").
%! means min_points(Curve, Least): it needs {Least} points
min_points(Curve, Least + 1) :- counts_offline_run(Curve), catalog_int("min_points", Least).
min_points(Curve, Least) :- curve(Curve), catalog_int("min_points", Least), not counts_offline_run(Curve).

expect("point-count", Curve, too_few, folder(Curve), at_least(Count, Least)) :-
    point_count(Curve, Count),
    min_points(Curve, Least).

#program point_cap.
%! rule point-cap per curve: Not too many measurement points
%! source checker
%! clause §5.6
%! why The cap keeps review and the published plots manageable.
%! error too_many: the curve has {found} points, but at most {bound} are allowed
%! fix Drop points; `endpoints-lint repair` finds which
expect("point-cap", Curve, too_many, folder(Curve), at_most(Count, Most)) :-
    point_count(Curve, Count),
    catalog_int("max_points", Most).

#program ultra_low_coverage.
%! rule ultra-low-concurrency-coverage per curve: A point in Ultra Low Concurrency
%! source checker
%! clause §5.3, §5.4
%! why The lowest point shows the best interactivity that the system offers, and sets C_min.
%! error uncovered(Last): no point lies in Ultra Low Concurrency, 1–{Last}
%! fix Measure a point at a concurrency of {Last} or less
%! means ultra_low(Point): {Point} counts as Ultra Low
ultra_low(Point) :-
    point(Curve, Point),
    ultra_low_end(Curve, Last),
    level(Point, Level),
    1 <= Level,
    Level <= Last.
%! unless has_ultra_low(Curve): no point is that low
has_ultra_low(Curve) :- point(Curve, Point), ultra_low(Point).
satisfied("ultra-low-concurrency-coverage", Curve, folder(Curve)) :- has_ultra_low(Curve).
violation("ultra-low-concurrency-coverage", Curve, uncovered(Last), folder(Curve)) :-
    ultra_low_end(Curve, Last),
    not has_ultra_low(Curve).

#program region_coverage.
%! checks region_coverage
%! error uncovered(Region, First, Last): no point lies in {Region:name}, {First}–{Last}
%! fix Measure a point at a concurrency within {First}–{Last}; `endpoints-lint repair` may find a cheaper way
%! error empty(Region): {Region:name} is empty, as C_max is too close to C_min, so no point can cover it
%! stricter The Rules let one point on the boundary stand for an empty region; the official checker does not
%! fix Lower C_min or raise C_max; `endpoints-lint regions` shows the result
%! means covered(Curve, Region): a point lies in {Region:name}
%! unless covered(Curve, Region): no point lies in {Region:name}
covered(Curve, Region) :- point(Curve, Point), region(Point, Region).
covered(Curve, "high_concurrency") :- reading("margin_counts_for", "high"), fixed_in(Curve, "margin").
covered(Curve, Region) :- collapsed(Curve, Region, Level), fixed_level(Curve, _, Level).
%! means collapsed(Curve, Region, Level): {Region:name} has shrunk to its boundary, {Level}
%! hide collapsed
collapsed(Curve, Region, Last) :-
    reading("empty_region", "boundary"),
    bounds(Curve, Region, First, Last),
    First > Last.
satisfied(Rule, Curve, folder(Curve)) :- must_cover(Rule, Region), covered(Curve, Region).
violation(Rule, Curve, uncovered(Region, First, Last), folder(Curve)) :-
    must_cover(Rule, Region),
    bounds(Curve, Region, First, Last),
    First <= Last,
    not covered(Curve, Region).
violation(Rule, Curve, empty(Region), folder(Curve)) :-
    must_cover(Rule, Region),
    bounds(Curve, Region, First, Last),
    First > Last,
    not covered(Curve, Region).
uses(Rule, regions) :- must_cover(Rule, _).

#program low_coverage.
%! rule low-concurrency-coverage per curve: A point in Low Concurrency
%! source checker
%! clause §5.3
%! why One point in each region keeps a submitter from showing only the flattering part of the curve.
%! with region_coverage
must_cover("low-concurrency-coverage", "low_concurrency").

#program medium_coverage.
%! rule med-concurrency-coverage per curve: A point in Medium Concurrency
%! source checker
%! clause §5.3
%! why One point in each region keeps a submitter from showing only the flattering part of the curve.
%! with region_coverage
must_cover("med-concurrency-coverage", "med_concurrency").

#program high_coverage.
%! rule high-concurrency-coverage per curve: A point in High Concurrency
%! source checker
%! clause §5.3
%! why One point in each region keeps a submitter from showing only the flattering part of the curve.
%!   A point in the margin above C_max covers nothing.
%! with region_coverage
must_cover("high-concurrency-coverage", "high_concurrency").
