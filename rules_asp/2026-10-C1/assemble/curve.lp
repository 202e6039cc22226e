% What `assemble` writes once all runs stand in their curves.

#program assembled_region.
records(point_yaml(Point), "region", Region) :- assembled, region(Point, Region), fixed(Point).

#program assembled_offline.
% Where a curve is owed an Offline result, the point at C_max stands for it (§5.7.2).
records(point_yaml(Point), "offline", "elected") :-
    assembled,
    failure("offline-point-present", Curve, missing, _, _),
    c_max_point(Curve, Point).

#program assembled_utilization.
% A stated share goes out of date with each new run, so the official builder overwrites it too.
settles(desc(Point), "tps_utilization", @div(Rate, Peak)) :-
    assembled,
    highest_tps(Curve, Peak),
    point(Curve, Point),
    system_tps(Point, Rate),
    @finite(Rate) = true.

#program assembled_paths.
% With several implementations, only the submitter knows which one a point ran on.
implies(point_yaml(Point), "shared_src", Folder) :-
    point(_, Point),
    subject(implementation, Folder),
    1 = #count { Any : subject(implementation, Any) }.
implies(point_yaml(Point), "shared_docs", "docs") :- point(_, Point).
