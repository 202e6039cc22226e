% Rules §5.4 and §5.5: C_min, C_max and the regions between them.

#program c_min.
%! means lowest_level(Curve, Level): the lowest concurrency is {Level}
lowest_level(Curve, Lowest) :-
    curve(Curve),
    Lowest = #min { Level : point(Curve, Point), level(Point, Level) },
    Lowest != #sup.

%! means c_min(Curve, Least): C_min is {Least}
%! unless c_min(Curve, _): C_min is not known
%! unless c_min(Curve, Least): {Least} cannot be C_min
c_min(Curve, Lowest) :-
    derives_c_min(Curve),
    lowest_level(Curve, Lowest),
    catalog_int("ultra_low_max", Limit),
    Lowest <= Limit.
% With no point that low, the regions start at the limit, and coverage reports the gap.
c_min(Curve, Limit) :-
    derives_c_min(Curve),
    lowest_level(Curve, Lowest),
    catalog_int("ultra_low_max", Limit),
    Lowest > Limit.
c_min(Curve, Level) :-
    override(Curve, Level),
    point(Curve, Point),
    level(Point, Level),
    not offline_mode(Point, "dedicated").

#program region_computation.
%! rule region-computation per curve: C_min and C_max leave room for regions
%! source checker
%! clause §5.4, §5.5
%! why The regions divide the range between C_min and C_max.
%! error c_max: C_max is {found}, but must be above {bound}
%! fix Measure at a higher concurrency, and raise max_supported_concurrency to it
%! error c_min: C_min is {found}, but must be within {low}–{high}
%! fix Correct the concurrency of the lowest point
expect("region-computation", Curve, c_max, Place, above(Most, Limit)) :-
    c_max(Curve, Most),
    c_max_place(Curve, Place),
    c_min(Curve, _),
    catalog_int("ultra_low_max", Limit).
expect("region-computation", Curve, c_min, folder(Curve), between(Least, 1, Limit)) :-
    c_min(Curve, Least),
    c_max(Curve, _),
    catalog_int("ultra_low_max", Limit).
uses("region-computation", regions).

#program region_bounds.
%! word low_latency: Ultra Low Concurrency
%! word ultra_low: Ultra Low Concurrency
%! word low_concurrency: Low Concurrency
%! word med_concurrency: Medium Concurrency
%! word high_concurrency: High Concurrency
%! word margin: Margin
region_order(
    1, "low_latency";
    2, "low_concurrency";
    3, "med_concurrency";
    4, "high_concurrency";
    5, "margin"
).

span(Curve, Least, Most) :-
    c_min(Curve, Least),
    c_max(Curve, Most),
    catalog_int("ultra_low_max", Limit),
    1 <= Least,
    Least <= Limit,
    Limit < Most.

% Low, Medium and High are equal thirds of log(C_max - C_min).
%! means low_end(Curve, Last): Low ends at {Last}
low_end(Curve, @int(@round(@add(Least, @cube_root(Most - Least))))) :- span(Curve, Least, Most).
%! means medium_end(Curve, Last): Medium ends at {Last}
medium_end(Curve, @int(@round(@add(Least, @pow(@cube_root(Most - Least), 2))))) :- span(Curve, Least, Most).
% In floating point, as the official checker has it: C_max 100 gives 111.
%! means margin_end(Curve, Last): the margin ends at {Last}
margin_end(Curve, @int(@ceil(@mul(Factor, Most)))) :-
    span(Curve, _, Most),
    catalog("margin_factor", Factor),
    not exact_margin_end(Most, _).
margin_end(Curve, Last) :- span(Curve, _, Most), exact_margin_end(Most, Last).
%! hide exact_margin_end
exact_margin_end(Most, Last) :-
    reading("margin_arithmetic", "exact"),
    c_max(_, Most),
    catalog("margin_factor", Factor),
    Last = @int(@ceil(@round(@mul(Factor, Most), 6))),
    Last != @int(@ceil(@mul(Factor, Most))).

%! means bounds(Curve, Region, First, Last): {Region:name} is {First}–{Last}
bounds(Curve, "low_latency", 1, Least) :- span(Curve, Least, _).
bounds(Curve, "low_concurrency", Least + 1, Low) :- span(Curve, Least, _), low_end(Curve, Low).
bounds(Curve, "med_concurrency", Low + 1, Medium) :- low_end(Curve, Low), medium_end(Curve, Medium).
bounds(Curve, "high_concurrency", Medium + 1, Most) :- medium_end(Curve, Medium), span(Curve, _, Most).
bounds(Curve, "margin", Most + 1, Last) :- span(Curve, _, Most), margin_end(Curve, Last).

%! word regions: the curve's regions
known(regions, Curve) :- span(Curve, _, _).
rests_on(regions, (
    "region-computation"; "c-min-override"; "system-description-present"; "system-description-valid"
)).

#program point_region.
%! means region(Point, Region): {Point} lies in {Region:name}
%! unless region(Point, _): {Point} lies in no region
region(Point, Region) :-
    point(Curve, Point),
    bounds(Curve, Region, First, Last),
    level(Point, Level),
    First <= Level,
    Level <= Last.
outside_regions(Point) :- point(Curve, Point), known(regions, Curve), not region(Point, _).

%! means ultra_low_end(Curve, Last): an Ultra Low point may have concurrency 1–{Last}
overridden(Curve) :- override(Curve, Least), span(Curve, Least, _).
ultra_low_end(Curve, Least) :- overridden(Curve), c_min(Curve, Least).
ultra_low_end(Curve, Limit) :- curve(Curve), catalog_int("ultra_low_max", Limit), not overridden(Curve).

#program concurrency_in_range.
%! rule concurrency-in-range per point: Each fixed point lies in a region or the margin
%! source checker
%! clause §5.5
%! why A point far above C_max contradicts the concurrency that the system is said to support.
%! stricter The Rules only flag this; the official checker fails it
%! error outside: concurrency {found} is outside {low}–{high}, which ends with the margin above C_max
%! fix Raise max_supported_concurrency, or drop the point
expect("concurrency-in-range", Point, outside, at(point_yaml(Point), "concurrency"),
       between(Level, 1, Last)) :-
    point(Curve, Point),
    level(Point, Level),
    margin_end(Curve, Last),
    fixed(Point).
exempt("concurrency-in-range", Point, "it is a dedicated Offline run") :- offline_mode(Point, "dedicated").
uses("concurrency-in-range", regions).
needs("concurrency-in-range", Point, at(point_yaml(Point), "offline")) :-
    point(_, Point),
    not offline_mode(Point, _).

#program region_placement.
%! rule region-placement per point: The declared region is the computed one
%! source checker
%! clause §8.3
%! why Regions move with C_min and C_max, so a label that was right for a draft may be wrong now.
%! warning differs: region is {found}, but this concurrency lies in {bound}
%! fix Set region to the computed one, or to submitters_choice
expect("region-placement", Point, differs, at(point_yaml(Point), "region"), equal(Declared, Region)) :-
    declared_region(Point, Declared),
    region(Point, Region).
exempt("region-placement", Point, "submitters_choice fits any region") :-
    declared_region(Point, "submitters_choice").
exempt("region-placement", Point, "it lies in no region") :- outside_regions(Point).
uses("region-placement", regions).
