% What the charts of `report` mark.

#program uncovered_regions.
%! means uncovered_region(Curve, Region): {Region:name} needs a point, and has none
uncovered_region(Curve, Region) :-
    must_cover(_, Region),
    bounds(Curve, Region, _, _),
    not covered(Curve, Region).
uncovered_region(Curve, "low_latency") :- bounds(Curve, "low_latency", _, _), not has_ultra_low(Curve).
