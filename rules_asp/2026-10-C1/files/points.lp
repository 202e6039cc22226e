% What each point.yaml declares, in the terms that the shape rules use.

#program level.
% A point whose point.yaml is unusable still counts, at the concurrency in its folder's name.
%! means level(Point, Level): {Point} runs at concurrency {Level}
level(Point, @int(Level)) :- field(point_yaml(Point), "concurrency", Level).
level(Point, @int(Level)) :- folder_number(Point, Level), not field(point_yaml(Point), "concurrency", _).

#program offline_declared.
%! rule offline-declared per point: offline has a known value
%! source checker
%! clause §5.7
%! why It marks the curve's Offline result.
%! error unknown: offline is {found}, but must be one of {choices}
%! fix Write dedicated for a run of its own, elected for the C_max point, and none otherwise
expect("offline-declared", Point, unknown, at(point_yaml(Point), "offline"), listed(Mode, "offline_modes")) :-
    field(point_yaml(Point), "offline", Mode).
only_with("offline-declared", point_yaml, "offline").
reads("offline-declared", point_yaml, "offline").

%! means offline_mode(Point, "none"): {Point} is not the Offline point
%! means offline_mode(Point, Mode): {Point} is the {Mode} Offline point
offline_mode(Point, Mode) :- field(point_yaml(Point), "offline", Mode), is_offline(Mode).
offline_mode(Point, "none") :- field(point_yaml(Point), "offline", Mode), not is_offline(Mode).
offline_mode(Point, "none") :- omitted(point_yaml(Point), "offline").

#program region_declared.
%! rule region-declared per point: region has a known value
%! source checker
%! clause §8.3
%! why The label is published with the point.
%! error unknown: region is {found}, but must be one of {choices}
%! fix Use the region that `endpoints-lint classify` shows for this point, or submitters_choice
declared_region(Point, Region) :- field(point_yaml(Point), "region", Region).
expect("region-declared", Point, unknown, at(point_yaml(Point), "region"), listed(Region, "region_labels")) :-
    declared_region(Point, Region).
only_with("region-declared", point_yaml, "region").
reads("region-declared", point_yaml, "region").
only_with("region-placement", point_yaml, "region").
reads("region-placement", point_yaml, "region").

#program load_pattern.
%! rule load-pattern per point: A fixed point uses a fixed-concurrency load pattern
%! source checker
%! clause §6.1
%! why A point on the curve holds its number of concurrent users constant.
%! error pattern: load_pattern is {found}, but must be one of {choices}
%! fix Run the point with a fixed-concurrency pattern, or declare it the dedicated Offline run
%! error concurrency: concurrency is {found}, but must be at least {bound}
%! fix Declare the concurrency that the client ran
%! means load_pattern(Point, Pattern): {Point} has the load pattern {Pattern:quoted}
load_pattern(Point, Pattern) :- field(point_yaml(Point), "runtime_settings.load_pattern", Pattern).
load_pattern(Point, Pattern) :-
    omitted(point_yaml(Point), "runtime_settings.load_pattern"),
    catalog("default_load_pattern", Pattern).
expect("load-pattern", Point, pattern, at(point_yaml(Point), "runtime_settings.load_pattern"),
       listed(Pattern, "fixed_load_patterns")) :-
    load_pattern(Point, Pattern).
expect("load-pattern", Point, concurrency, at(point_yaml(Point), "concurrency"), at_least(Level, 1)) :-
    level(Point, Level).
exempt("load-pattern", Point, "it is a dedicated Offline run") :- offline_mode(Point, "dedicated").
reads("load-pattern", point_yaml, "runtime_settings.load_pattern").

#program benchmark_type.
%! rule benchmark-type-consistency per curve: All fixed points use one load pattern
%! source checker
%! clause §6.1, §8.5
%! why The pattern decides whether the curve is agentic or single-turn, and with it which gates apply.
%! error differs: load_pattern is {found} here, but {bound} at other points
%! fix Run every fixed point with the same load pattern
fixed_pattern(Curve, Point, Pattern) :-
    point(Curve, Point),
    load_pattern(Point, Pattern),
    fixed(Point),
    not rejected(Point).
agree("benchmark-type-consistency", Curve, differs, at(point_yaml(Point), "runtime_settings.load_pattern"),
      Pattern) :-
    fixed_pattern(Curve, Point, Pattern).
reads("benchmark-type-consistency", point_yaml, "runtime_settings.load_pattern").

%! means benchmark_type(Curve, "single_turn"): the curve counts as single-turn
%! means benchmark_type(Curve, "agentic"): the curve counts as agentic, as all its fixed points are
%! word single_turn: single-turn
benchmark_type(Curve, "single_turn") :- has_single_turn_point(Curve).
benchmark_type(Curve, "single_turn") :-
    point(Curve, Point),
    offline_mode(Point, "dedicated"),
    not fixed_pattern(Curve, _, _).
benchmark_type(Curve, "agentic") :- fixed_pattern(Curve, _, _), not has_single_turn_point(Curve).
%! hide partly_agentic
partly_agentic(Curve) :-
    has_single_turn_point(Curve),
    fixed_pattern(Curve, _, Pattern),
    catalog("agentic_load_pattern", Pattern).
has_single_turn_point(Curve) :-
    fixed_pattern(Curve, _, Pattern),
    catalog("agentic_load_pattern", Agentic),
    Pattern != Agentic.

#program benchmark.
% The gates go by the folder's name. A misspelt name is an error of its own, and is still gated.
%! means benchmark(Curve, Model): the benchmark is {Model}
%! unless benchmark(Curve, _): the folder is not named after a known model
benchmark(Curve, Model) :- model_folder(_, Curve, Model), catalog("models", Model, "type", _).
benchmark(Curve, Model) :-
    model_folder(_, Curve, Name),
    not catalog("models", Name, "type", _),
    Model = #min {
        Known : catalog("models", Known, "spelling", Pattern), @matches(@lower(Name), Pattern) = true
    },
    Model != #sup.

%! word benchmark: a folder named after a known model
known(benchmark, Curve) :- benchmark(Curve, _).
rests_on(benchmark, ("model-name-valid"; "model-name-consistency"; "point-disclosure-complete")).
