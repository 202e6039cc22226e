% Rules §4.3, §5.3 and §5.7.2: what the official checker's counts and coverage let through.

#program point_placement.
%! rule point-placement per curve: The required points are distinct fixed-concurrency points
%! source rules
%! clause §5.3, §5.7.2
%! why The official checker counts folders, so a repeated point or an Offline run can stand in for one never
%!   measured.
%! error above_dataset: C_max is {found}, but may not exceed the dataset's size, {bound}
%! fix Lower max_supported_concurrency, or elect the C_max point as the Offline result
%! warning dropped: this point is rejected, and the curve is judged without it
%! error needed: this point is rejected, and the curve needs it for its count of points, its C_min, an
%!   accuracy run or its Offline result
%! fix Run the point again; to see why it is rejected, run `check` without --reading O20=dropped, an open
%!   reading of the Rules named rejected_point
%! means fixed_level(Curve, Point, Level): {Point} is a fixed point at concurrency {Level}
%! unless fixed_level(Curve, _, Level): no fixed point has concurrency {Level}
fixed_level(Curve, Point, Level) :- point(Curve, Point), fixed(Point), level(Point, Level).
%! unless fixed_in(Curve, Region): no fixed point lies in {Region:name}
fixed_in(Curve, Region) :- point(Curve, Point), region(Point, Region), not offline_mode(Point, "dedicated").
satisfied("point-placement", Curve, folder(Curve)) :- known(regions, Curve).
needs("point-placement", Curve, at(point_yaml(Point), "offline")) :- offline_unclear(Curve, Point).
uses("point-placement", regions).

#program point_placement__distinct.
%! error repeated(Level, Other): concurrency is {Level}, as it is at {Other}, but the points must be distinct
%! fix Keep one of the two, and measure another concurrency if the curve is then short of points
violation("point-placement", Curve, repeated(Level, Other), at(point_yaml(Point), "concurrency")) :-
    fixed_level(Curve, Other, Level),
    fixed_level(Curve, Point, Level),
    Other < Point.

#program point_placement__fixed_cover.
%! error offline_covers(Region): only the dedicated Offline run lies in {Region:name}, and it covers no region
%! fix Measure a fixed-concurrency point in {Region:name}
violation("point-placement", Curve, offline_covers(Region), at(point_yaml(Point), "offline")) :-
    offline_point(Curve, Point, "dedicated"),
    region(Point, Region),
    Region != "margin",
    not fixed_in(Curve, Region).

#program point_placement__margin.
%! warning margin(Count, Least): only {Count} points lie at or below C_max; the {Least} required ones belong
%!   in the regions, not in the margin
%! error margin_rejected(Count, Least): only {Count} points lie at or below C_max, but {Least} must
%! fix Raise max_supported_concurrency to the highest point, or measure another point below it
% The curve has enough points only if those in the margin count.
%! means leans_on_margin(Curve, Count, Least): {Count} fixed points lie outside the margin, and {Least} are
%!   required
leans_on_margin(Curve, Count, Least) :-
    fixed_in(Curve, "margin"),
    catalog_int("min_points", Least),
    Count = #count {
        Point : point(Curve, Point), not region(Point, "margin"), not offline_mode(Point, "dedicated")
    },
    Count < Least,
    point_count(Curve, All),
    min_points(Curve, Needed),
    All >= Needed.
violation("point-placement", Curve, margin(Count, Least), folder(Curve)) :-
    reading("margin_counts_for", "valid"),
    leans_on_margin(Curve, Count, Least).
violation("point-placement", Curve, margin_rejected(Count, Least), folder(Curve)) :-
    reading("margin_counts_for", "not_choice"),
    leans_on_margin(Curve, Count, Least).

#program point_placement__c_max.
%! error no_c_max(Most): no fixed-concurrency point lies at C_max, {Most}
%! fix Measure a point there, or set max_supported_concurrency to the highest point
violation("point-placement", Curve, no_c_max(Most), folder(Curve)) :-
    reading("point_at_c_max", "always"),
    c_max(Curve, Most),
    not fixed_level(Curve, _, Most).
violation("point-placement", Curve, no_c_max(Most), folder(Curve)) :-
    reading("point_at_c_max", "if_offline"),
    offline_point(Curve, _, "dedicated"),
    c_max(Curve, Most),
    not fixed_level(Curve, _, Most).

#program accuracy_placement.
%! rule accuracy-placement per curve: The Ultra Low accuracy run is at C_min
%! source rules
%! clause §4.3
%! why The official checker takes any accuracy run at concurrency 32 or less for Ultra Low.
satisfied("accuracy-placement", Curve, folder(Curve)) :- band_run(Curve, "ultra_low", _).
%! word ultra_low_accuracy: an accuracy run in Ultra Low Concurrency
needs("accuracy-placement", Curve, ultra_low_accuracy) :-
    known(regions, Curve),
    not band_run(Curve, "ultra_low", _),
    not accuracy_in_doubt(Curve).
rests_on(ultra_low_accuracy, "accuracy-coverage").
needs("accuracy-placement", Curve, at(accuracy(Point), "")) :- point(Curve, Point), accuracy_unclear(Point).
uses("accuracy-placement", regions).

#program accuracy_placement__c_min.
%! error above_c_min(Level, Least): the Ultra Low accuracy run is at concurrency {Level}, but must be at
%!   C_min, {Least}
%! fix Run accuracy at {Least} instead, or declare `c_min_override: {Level}` if the regions then still fit
violation("accuracy-placement", Curve, above_c_min(Level, Least), accuracy(Point)) :-
    band_run(Curve, "ultra_low", Level),
    c_min(Curve, Least),
    Level > Least,
    candidate(Curve, Point, Level),
    not accuracy_in_doubt(Curve).

#program accuracy_placement__elected.
%! error shared_run: this accuracy run is used for both Offline and High Concurrency, which need one each
%! fix Run accuracy at another point in High Concurrency
%! error fifth_run(Level): the accuracy run at concurrency {Level} is one too many, as the elected Offline
%!   point's run already counts for High Concurrency
%! fix Remove its scores from the submission
violation("accuracy-placement", Curve, shared_run, accuracy(Point)) :-
    reading("elected_accuracy_runs", "five"),
    offline_point(Curve, Point, "elected"),
    accuracy_band(Point, _),
    not accuracy_in_doubt(Curve).
violation("accuracy-placement", Curve, fifth_run(Level), accuracy(Point)) :-
    reading("elected_accuracy_runs", "four"),
    offline_point(Curve, Elected, "elected"),
    accuracy_run(Elected),
    band_run(Curve, "high_concurrency", Level),
    candidate(Curve, Point, Level),
    Point != Elected.
