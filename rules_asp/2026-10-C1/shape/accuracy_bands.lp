% Rules §4.3 and §5.3: one accuracy run for each band, and one at the Offline point.

#program accuracy_bands.
band(0, "ultra_low"; 1, "low_concurrency"; 2, "med_concurrency"; 3, "high_concurrency").

% A dedicated Offline run fills no band.
candidate(Curve, Point, Level) :-
    point(Curve, Point),
    accuracy_run(Point),
    level(Point, Level),
    not offline_mode(Point, "dedicated").

% Only Ultra Low overlaps another band: a run above C_min but at most 32 may fill either.
either_band(Curve, Point, Level, Region) :-
    candidate(Curve, Point, Level),
    ultra_low(Point),
    region(Point, Region),
    Region != "low_latency".

% Ultra Low takes a run that no other band can use; else one that its own region can spare; else the highest.
ultra_low_claim(Curve, (0, Level), Level) :- candidate(Curve, Point, Level), region(Point, "low_latency").
ultra_low_claim(Curve, (1, Level), Level) :-
    either_band(Curve, _, Level, Region),
    either_band(Curve, _, Lower, Region),
    Lower < Level.
ultra_low_claim(Curve, (2, -Level), Level) :- either_band(Curve, _, Level, _).
ultra_low_run(Curve, Level) :-
    ultra_low_claim(Curve, Rank, Level),
    Rank = #min { Any : ultra_low_claim(Curve, Any, _) }.

% Each other band takes its lowest run. An elected point, which has its run anyway, comes last.
region_claim(Curve, Region, (0, Level), Level) :-
    point(Curve, Point),
    region(Point, Region),
    band(_, Region),
    candidate(Curve, Point, Level),
    not ultra_low_run(Curve, Level),
    not offline_mode(Point, "elected").
region_claim(Curve, Region, (1, Level), Level) :-
    offline_point(Curve, Point, "elected"),
    region(Point, Region),
    band(_, Region),
    candidate(Curve, Point, Level),
    not ultra_low_run(Curve, Level).
region_claim(Curve, "high_concurrency", (2, Level), Level) :-
    reading("margin_counts_for", "high"),
    candidate(Curve, Point, Level),
    region(Point, "margin").

%! means band_run(Curve, Band, Level): the accuracy run at concurrency {Level} fills {Band:name}
%! unless band_run(Curve, Band, _): no accuracy run is left for {Band:name}
band_run(Curve, "ultra_low", Level) :- ultra_low_run(Curve, Level).
band_run(Curve, Region, Level) :-
    region_claim(Curve, Region, Rank, Level),
    Rank = #min { Any : region_claim(Curve, Region, Any, _) }.

%! means accuracy_band(Point, Band): the accuracy run of {Point} counts for {Band:name}
%! hide accuracy_band
accuracy_band(Point, Band) :- candidate(Curve, Point, Level), band_run(Curve, Band, Level).

band_range(Curve, "ultra_low", 1, Last) :- ultra_low_end(Curve, Last), known(regions, Curve).
band_range(Curve, Band, First, Last) :-
    band(_, Band),
    bounds(Curve, Band, First, Last),
    not collapsed(Curve, Band, _).

#program accuracy_coverage.
%! rule accuracy-coverage per curve: Exactly one accuracy run in each band, and one at the Offline point
%! source checker
%! clause §4.3, §5.3
%! why Accuracy must hold along the whole curve, and a fixed number of runs keeps submitters from picking the
%!   lucky ones.
%! error missing(Band, First, Last): {Band:name}, {First}–{Last}, has no accuracy run of its own
%! fix Run accuracy at one point within {First}–{Last}
%! error empty(Band): {Band:name} is empty, so it can have no accuracy run
%! fix Lower C_min or raise C_max
%! error offline: the Offline point has no accuracy run
%! fix Run accuracy at the Offline point
%! error extra(Band, Level): this accuracy run is one too many: the one at concurrency {Level} already fills
%!   {Band:name}
%! error no_band: this accuracy run is one too many: the point lies in no band
%! fix Remove this run's scores from the submission; on an agentic curve, keep the inline entry
%! hide accuracy_in_doubt
accuracy_in_doubt(Curve) :- point(Curve, Point), accuracy_unclear(Point).
violation("accuracy-coverage", Curve, missing(Band, First, Last), folder(Curve)) :-
    band_range(Curve, Band, First, Last),
    First <= Last,
    not band_run(Curve, Band, _),
    not accuracy_in_doubt(Curve).
% An empty band stays unfilled whatever the runs are, unless one in the margin may count for High.
%! hide margin_may_fill
margin_may_fill(Curve, "high_concurrency") :-
    reading("margin_counts_for", "high"),
    point(Curve, Point),
    region(Point, "margin"),
    accuracy_unclear(Point).
violation("accuracy-coverage", Curve, empty(Band), folder(Curve)) :-
    band_range(Curve, Band, First, Last),
    First > Last,
    not band_run(Curve, Band, _),
    not margin_may_fill(Curve, Band).
violation("accuracy-coverage", Curve, offline, accuracy(Point)) :-
    offline_point(Curve, Point, _),
    known(regions, Curve),
    not accuracy_run(Point),
    not accuracy_unclear(Point).

spare_run(Curve, Point) :-
    candidate(Curve, Point, _),
    known(regions, Curve),
    offline_mode(Point, "none"),
    not accuracy_band(Point, _).
nearest_band(Point, "ultra_low") :- spare_run(_, Point), ultra_low(Point).
nearest_band(Point, Band) :-
    spare_run(_, Point),
    region(Point, Band),
    band(_, Band),
    not ultra_low(Point).
violation("accuracy-coverage", Curve, extra(Band, Level), accuracy(Point)) :-
    spare_run(Curve, Point),
    nearest_band(Point, Band),
    band_run(Curve, Band, Level).
violation("accuracy-coverage", Curve, no_band, accuracy(Point)) :-
    spare_run(Curve, Point),
    not nearest_band(Point, _).

%! means bands_filled(Curve, Count): {Count} bands have their accuracy run
bands_filled(Curve, Count) :- known(regions, Curve), Count = #count { Band : band_run(Curve, Band, _) }.
satisfied("accuracy-coverage", Curve, folder(Curve)) :- bands_filled(Curve, _).
needs("accuracy-coverage", Curve, at(accuracy(Point), "")) :- point(Curve, Point), accuracy_unclear(Point).
needs("accuracy-coverage", Curve, at(point_yaml(Point), "offline")) :- offline_unclear(Curve, Point).
uses("accuracy-coverage", regions).
