% Files that are sound, but lie in another point's folder.

#program misplaced_files.
% belongs(File, Home): by what it says of itself, the file is that of the point Home.
says_level(Point, File, Level) :- ran_with(Point, "concurrency", at(File, _), Level).
says_level(Point, point_yaml(Point), Level) :- field(point_yaml(Point), "concurrency", Level).
belongs(File, Home) :-
    says_level(Point, File, Level),
    error(_, "run-as-declared", _, Point),
    point(Curve, Point),
    point(Curve, Home),
    folder_number(Home, Level),
    Home != Point.
% A dedicated Offline run records no concurrency.
belongs(File, Home) :-
    ran_with(Point, "load_pattern", at(File, _), Pattern),
    catalog("offline_load_pattern", Pattern),
    error(_, "run-as-declared", _, Point),
    point(Curve, Point),
    offline_point(Curve, Home, "dedicated"),
    Home != Point.
% A description tells its point only by its share of the peak.
belongs(desc(Point), Home) :-
    misfit_share(Curve, Point),
    misfit_share(Curve, Home),
    field(desc(Point), "tps_utilization", Declared),
    utilization(Home, Share),
    @within(Declared, Share, n("0.0005")) = true.
misfit_share(Curve, Point) :-
    blamed(at(desc(Point), "tps_utilization")),
    point(Curve, Point),
    folder_number(Point, Level),
    says_level(Point, summary(Point), Level).
