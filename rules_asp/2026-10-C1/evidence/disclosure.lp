% Rules §8.3 and §8.5: what each point discloses, and that the points agree.

#program disclosure.
%! rule point-disclosure-complete per point: point.yaml discloses all required fields
%! source checker
%! clause §8.3
%! why A reader must be able to tell what was run from the point alone.
%! error missing: {key} is not given
%! fix Add it to point.yaml
expect("point-disclosure-complete", Point, missing, at(point_yaml(Point), Key), given) :-
    point(_, Point),
    catalog("required_disclosures", Key).

#program model_name_valid.
%! rule model-name-valid per point: model_name is a model of this round
%! source checker
%! clause §3.2
%! why Results are compared within one benchmark, under its exact name.
%! error unknown: model_name is {found}, but must be one of {choices}
%! fix Use the exact name, in point.yaml and for the model's folder
model_name(Point, Name) :- field(point_yaml(Point), "model_name", Name), Name != "".
expect("model-name-valid", Point, unknown, at(point_yaml(Point), "model_name"), listed(Name, "models")) :-
    model_name(Point, Name).
requires("model-name-valid", point_yaml, "model_name").

#program model_name_consistency.
%! rule model-name-consistency per curve: The model's folder is named after model_name
%! source checker
%! clause §8.1, §8.5
%! why The accuracy gates are chosen by the folder's name.
%! error differs: model_name is {found}, but the model's folder is named {bound}
%! fix Rename the folder, or correct model_name
%! warning undeclared: no point declares a model_name to compare the folder's name with
%! fix Add model_name to each point.yaml
% The first point that names a model speaks for the curve; config-consistency-model compares the rest.
%! unless naming_point(Curve, _): no point declares a model_name
naming_point(Curve, Point) :-
    curve(Curve),
    (Index, Point) = #min { (At, Any) : position(Curve, At, Any), model_name(Any, _) }.
expect("model-name-consistency", Curve, differs, at(point_yaml(Point), "model_name"), equal(Name, Folder)) :-
    naming_point(Curve, Point),
    model_name(Point, Name),
    model_folder(_, Curve, Folder).
violation("model-name-consistency", Curve, undeclared, folder(Curve)) :-
    curve(Curve),
    not naming_point(Curve, _).

#program model_consistency.
%! rule config-consistency-model per curve: All points name one model
%! source checker
%! clause §9.1
%! why A curve is one model on one system.
%! stricter The Rules only flag this; the official checker fails it
%! error differs: model_name is {found} here, but {bound} at other points
%! fix Correct the name, or move the point to its own model's folder
agree("config-consistency-model", Curve, differs, at(point_yaml(Point), "model_name"), Name) :-
    point(Curve, Point),
    model_name(Point, Name).
requires("config-consistency-model", point_yaml, "model_name").

#program dataset_consistency.
%! rule config-consistency-dataset per curve: All points name one dataset
%! source checker
%! clause §9.1
%! why Throughput depends on the prompts, so points on different datasets do not form a curve.
%! stricter The Rules only flag this; the official checker fails it
%! error differs: dataset is {found} here, but {bound} at other points
%! fix Correct the name, or run the point on the curve's dataset
dataset_of(Point, Name) :- field(point_yaml(Point), "dataset", Name).
dataset_of(Point, "") :- omitted(point_yaml(Point), "dataset").
agree("config-consistency-dataset", Curve, differs, at(point_yaml(Point), "dataset"), Name) :-
    point(Curve, Point),
    dataset_of(Point, Name).
reads("config-consistency-dataset", point_yaml, "dataset").

#program streaming_recorded.
%! rule streaming-config per point: stream_all_chunks is readable
%! source checker
%! clause §6.5
%! why Either value is allowed, so this never fails. The rule streaming-enabled checks whether the run
%!   streamed.
satisfied("streaming-config", Point, at(point_yaml(Point), "runtime_settings.stream_all_chunks")) :-
    field(point_yaml(Point), "runtime_settings.stream_all_chunks", _).
only_with("streaming-config", point_yaml, "runtime_settings.stream_all_chunks").
reads("streaming-config", point_yaml, "runtime_settings.stream_all_chunks").
