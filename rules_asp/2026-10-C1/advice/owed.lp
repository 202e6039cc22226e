% What a planned curve still has to deliver. Each debt stands only while the rule behind it applies.

#program owed_runs.
% owes(Curve, run(Point, Seconds, Samples)): the run lasts at least so long, in whole passes over so many
% samples. Either is 0 where no rule sets it.
owes(Curve, run(Point, Seconds, Samples)) :-
    point(Curve, Point),
    planned(Point),
    owed_seconds(Point, Seconds),
    owed_pass(Point, Samples).

must_last(Point, Seconds) :- min_duration(Point, Seconds), applies("point-duration", Point).
owed_seconds(Point, Seconds) :- must_last(Point, Seconds).
owed_seconds(Point, 0) :- point(_, Point), not must_last(Point, _).

counted(Point, Samples) :-
    point(Curve, Point),
    pass_size(Curve, Samples),
    applies(("dataset-passes"; "min-query-count"), Point).
owed_pass(Point, Samples) :- counted(Point, Samples).
owed_pass(Point, 0) :- point(_, Point), not counted(Point, _).

#program owed_accuracy.
% owes(Curve, accuracy(Band, Point)): one run for each band, at any of the points named for it.
to_be_scored(Curve, Point) :- point(Curve, Point), partial(accuracy(Point)).
placed(Curve, Band, Point) :- to_be_scored(Curve, Point), accuracy_band(Point, Band).
owes(Curve, accuracy(Band, Point)) :- placed(Curve, Band, Point).

% Where it is left open which points get accuracy runs, any point in the band will do.
owes(Curve, accuracy(Band, Point)) :-
    applies("accuracy-coverage", Curve),
    band_range(Curve, Band, First, Last),
    to_be_scored(Curve, Point),
    accuracy_unclear(Point),
    level(Point, Level),
    First <= Level,
    Level <= Last,
    not offline_point(Curve, Point, "dedicated"),
    not placed(Curve, Band, _),
    not misplaced(Band, Point).
misplaced("ultra_low", Point) :-
    applies("accuracy-placement", Curve),
    point(Curve, Point),
    c_min(Curve, Least),
    level(Point, Level),
    Level > Least.

owes(Curve, accuracy("offline", Point)) :-
    applies("accuracy-coverage", Curve),
    to_be_scored(Curve, Point),
    offline_point(Curve, Point, _),
    not accuracy_band(Point, _).

% accuracy_size(Curve, Samples): how many samples each of those runs scores.
accuracy_size(Curve, Samples) :-
    benchmark(Curve, Model),
    rule("accuracy-sample-count", _),
    not excepted("accuracy-sample-count", Model, _),
    catalog("accuracy_samples", Model, Samples).

#program owed_files.
% owes(Curve, file(Name)). "r<N>" stands for each new point's folder.
point_file("measurement-points-present", "r<N>/point.yaml").
point_file("config-file-present", "r<N>/config.yaml").
point_file("system-description-present", "r<N>/system_desc.json").
point_file("result-summary-present", "r<N>/result_summary.json").
owes(Curve, file(Name)) :- point(Curve, Point), planned(Point), point_file(Rule, Name), applies(Rule, Point).

% An agentic run scores itself as it goes, so each point has accuracy results.
scores_inline(Curve) :-
    benchmark_type(Curve, "agentic"),
    point(Curve, Point),
    planned(Point),
    applies("agentic-accuracy-inline", Point).
owes(Curve, file("r<N>/accuracy_results.json")) :- scores_inline(Curve).
owes(Curve, file("r<N>/accuracy_results.json for each accuracy run")) :-
    owes(Curve, accuracy(_, Point)),
    planned(Point),
    not scores_inline(Curve).

new_system(System, Curve) :- model_folder(System, Curve, _), planned(System).
owes(Curve, file("system_power.json")) :-
    new_system(System, Curve),
    applies("power-descriptor", System),
    not readable(power(System)).
owes(Curve, file("src/<implementation>/README.md")) :-
    new_system(_, Curve),
    rule("src-readme", _),
    not subject(implementation, _).
owes(Curve, file(@concat("docs/", Name))) :-
    new_system(_, Curve),
    rule("documents-present", _),
    catalog("software_disclosure", Name),
    not file("docs", Name, _).
