% What a curve should declare, given what else is true of it.

#program offline_level.
% offline_level(Curve, Level): the least concurrency for a dedicated Offline run, which issues the whole
% dataset at once and is no less loaded than C_max.
offline_floor(Curve, Most) :- c_max(Curve, Most).
offline_floor(Curve, @int(Size)) :- benchmark(Curve, Model), catalog("performance_samples", Model, Size).
offline_level(Curve, Level) :- c_max(Curve, _), Level = #max { Floor : offline_floor(Curve, Floor) }.

#program region_label.
% relabel(Point, Label): the region that point.yaml declares is not this point's, and Label would be right.
own_label(Point, Region) :- region(Point, Region), catalog("region_labels", Region).
right_label(Point, Region) :- own_label(Point, Region).
right_label(Point, "submitters_choice") :- point(_, Point), not own_label(Point, _).
relabel(Point, Label) :-
    declared_region(Point, Declared),
    Declared != "submitters_choice",
    right_label(Point, Label),
    Label != Declared.
