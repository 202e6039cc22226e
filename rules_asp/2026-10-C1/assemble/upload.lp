% What stops the official builder, though the checker would pass the bundle.

#program upload_obstacles.
% stops_upload(Point, Why).
stops_upload(Point, "the builder validates every system_desc.json, and this one has a field of the wrong type") :-
    assembled,
    invalid(desc(Point), Place, _),
    not tolerated(Place).
stops_upload(Point, "the builder takes one max_supported_concurrency for all the curves of a system") :-
    assembled,
    model_folder(System, Curve, _),
    model_folder(System, Other, _),
    c_max(Curve, Most),
    c_max(Other, Less),
    Less < Most,
    position(Curve, 0, Point).
stops_upload(Point, "the builder gives all the runs of a submission one availability") :-
    assembled,
    publication_status(Curve, Status),
    publication_status(_, Other),
    Other < Status,
    position(Curve, 0, Point).
stops_upload(Point, "its first dataset has no type, so the builder needs a dataset_type of Performance alone") :-
    assembled,
    item(config(Point), "datasets", 0, Set),
    omitted(Set, "type"),
    not field(point_yaml(Point), "dataset_type", "Performance").
