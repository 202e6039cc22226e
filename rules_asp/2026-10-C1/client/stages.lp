% What the other layers' rules make of a config or a run.

#program stages_of_a_run.
%! means yet_to_end(Point): {Point} has not ended yet
%! unless yet_to_end(_): -
yet_to_end(Point) :- at_stage(Point, ("config"; "watched")).
%! means client_output(_): -
client_output(Point) :- at_stage(Point, Stage), Stage != "point".
% Even a point folder lacks its system's files.
pending(Point) :- at_stage(Point, _).

% Standardized is the division that binds the client's settings.
division(Curve, Division) :- undivided(Curve), declared("division", Division).
division(Curve, "standardized") :- undivided(Curve), not declared("division", _).
%! means undivided(_): no file states a division
undivided(Curve) :-
    describes(Curve, File),
    partial(File),
    not field(File, "division", _).

raised(Rule, Subject, Check) :-
    catalog("errors_before_a_run", Rule, Check),
    at_stage(Point, "config"),
    point(Curve, Point),
    in_curve(Curve, Subject).
exempt("model-name-consistency", Curve, "there is no model folder until the bundle is assembled") :-
    point(Curve, Point),
    client_output(Point).
exempt("no-secrets", ".", "the client masks the secrets in its copy of a config") :- yet_to_end(_).

#program still_to_come.
growing(Curve) :- curve(Curve), not planned_whole(Curve).
premature(Rule, Subject, Place) :-
    catalog("rules_for_the_whole_curve", Rule),
    broken(Rule, Subject, _, Place, _),
    growing(Curve),
    in_curve(Curve, Subject).
premature(Rule, ".", Place) :- catalog("rules_for_the_whole_curve", Rule), broken(Rule, ".", _, Place, _).
% A rule that blames a curve's folder misses a point there, or compares the points.
premature(Rule, Curve, folder(Curve)) :- growing(Curve), broken(Rule, Curve, _, folder(Curve), stated).
premature(Rule, Curve, folder(Curve)) :- stands_alone(Curve), broken(Rule, Curve, _, folder(Curve), _).
% The peak may lie at a point that is not here.
premature(Rule, Subject, at(desc(Point), "tps_utilization")) :-
    broken(Rule, Subject, _, at(desc(Point), "tps_utilization"), _).

#program model_known.
%! rule model-known per point: The config or run is of a known model
%! source rules
%! clause §3.2
%! why Sampling, the size of a pass and the accuracy targets go by the model.
%! warning unknown: the model is not known, so its sampling, dataset and accuracy are not checked
%! fix Give --model NAME
%! means model_place(_, _): -
model_place(Point, at(config(Point), "submission_ref.model")) :-
    field(config(Point), "submission_ref.model", _).
model_place(Point, at(config(Point), "model_params.name")) :-
    readable(config(Point)),
    not field(config(Point), "submission_ref.model", _).
violation("model-known", Point, unknown, Place) :-
    model_place(Point, Place),
    point(Curve, Point),
    not benchmark(Curve, _),
    not names_another_model(Point).
%! unless names_another_model(_): -
names_another_model(Point) :- served_as(_, Point, _, Name), not may_name_a_benchmark(Name).
satisfied("model-known", Point, folder(Point)) :- point(Curve, Point), benchmark(Curve, _).
exempt(Rule, Subject, "the model is not known") :-
    Rule = ("accuracy-gate"; "agentic-accuracy"),
    point(Curve, Point),
    client_output(Point),
    in_curve(Curve, Subject),
    not benchmark(Curve, _).

#program one_run_a_point.
%! rule one-run-per-point per point: No two configs or runs share a concurrency
%! source rules
%! clause §5.3
%! why A curve takes one performance run at each concurrency.
%! warning shared(Other): {Other} has the same concurrency, and only that one is counted in the curve
%! fix Leave out one of the two
violation("one-run-per-point", Point, shared(Other), folder(Point)) :- same_level_as(Point, Other).
satisfied("one-run-per-point", Point, folder(Point)) :- at_stage(Point, _).

#program config_diagnoses.
diagnosis(config(Point), typed_by_hand) :- at_stage(Point, "config"), not readable(config(Point)).
