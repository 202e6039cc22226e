% Rules §4.3 and §9.1: one configuration serves all the points of a curve, and their accuracy runs.

#program configuration_nodes.
% setting_node(Curve, Role, File, Node): nodes with one Role stand for the same thing at different points.
% Datasets go by their use and name, as only some points list an accuracy set.
%! means setting_node(_, _, _, _): -
setting_node(Curve, Kind, File, File) :-
    point(Curve, Point),
    document(Point, Kind, File),
    catalog_kind(Kind, _),
    readable(File).
setting_node(Curve, performance, config(Point), Set) :-
    point(Curve, Point),
    performance_set(Point, Set),
    readable(config(Point)).
setting_node(Curve, accuracy_set(Name), config(Point), Set) :-
    point(Curve, Point),
    accuracy_set(Point, Set),
    field(Set, "name", Name),
    readable(config(Point)).
setting_node(Curve, list_item(Role, Key, Index), File, Child) :-
    setting_node(Curve, Role, File, Node),
    item(Node, Key, Index, Child),
    Key != "datasets".

catalog_kind(config, "config"; point_yaml, "point_yaml").
%! means accuracy_set(Point, Set): {Set:key} of {Point} is an accuracy dataset
accuracy_set(Point, Set) :- item(config(Point), "datasets", _, Set), dataset_setting(Set, "type", "accuracy").

% role_path(Role, Kind, Prefix): the start of the dotted names, without indices, of a role's keys.
%! means role_path(_, _, _): -
role_path(Kind, Name, "") :- catalog_kind(Kind, Name).
role_path(performance, "config", "datasets.").
role_path(accuracy_set(Name), "config", "datasets.") :- setting_node(_, accuracy_set(Name), _, _).
role_path(list_item(Role, Key, Index), Kind, @concat(Prefix, Key, ".")) :-
    setting_node(_, list_item(Role, Key, Index), _, _),
    role_path(Role, Kind, Prefix).

#program configuration_differences.
% Each node is compared with one other, and only the keys that differ are looked at further.
%! means node_pair(_, _, _, _): -
node_pair(Curve, Role, First, Node) :-
    first_node(Curve, Role, First),
    setting_node(Curve, Role, _, Node),
    Node != First.
%! means first_node(_, _, _): -
first_node(Curve, Role, First) :-
    curve_role(Curve, Role),
    First = #min { Node : setting_node(Curve, Role, _, Node) }.
curve_role(Curve, Role) :- setting_node(Curve, Role, _, _).

%! means unlike_key(_, _, Key): {Key} is not the same at every point
unlike_key(Curve, Role, Key) :-
    node_pair(Curve, Role, First, Node),
    field(First, Key, Value),
    not field(Node, Key, Value).
unlike_key(Curve, Role, Key) :-
    node_pair(Curve, Role, First, Node),
    field(Node, Key, Value),
    not field(First, Key, Value).

%! means free_pattern(_, _): -
free_pattern(Kind, @concat("^", @replace(@replace(Name, "[.]", "[.]"), "[*]", ".*"), "($|[.])")) :-
    catalog(("per_point_settings"; "settings_compared_elsewhere"), Kind, Name).
%! means varied_name(_, _, _, _): -
varied_name(Role, Key, Kind, @concat(Prefix, Key)) :- unlike_key(_, Role, Key), role_path(Role, Kind, Prefix).
%! hide may_differ
may_differ(Role, Key) :-
    varied_name(Role, Key, Kind, Name),
    free_pattern(Kind, Pattern),
    @matches(Name, Pattern) = true.
may_differ(config, "datasets").

% held_to_reference(Curve, Role, Key): another rule compares this key with the reference's value.
%! hide held_to_reference
held_to_reference(Curve, config, Key) :- sampling_field(_, Key), curve(Curve), not may_alter_model(Curve).
held_to_reference(Curve, performance, Key) :-
    override_field(_, Key),
    curve(Curve),
    not may_alter_model(Curve).
held_to_reference(Curve, performance, @concat("agentic_inference.", Name)) :-
    catalog("agentic_settings", Name),
    curve(Curve),
    not may_alter_model(Curve).

%! means compared_node(_, _, _, _, _): -
compared_node(Curve, Role, File, Node, Key) :-
    unlike_key(Curve, Role, Key),
    not may_differ(Role, Key),
    not held_to_reference(Curve, Role, Key),
    setting_node(Curve, Role, File, Node).
%! hide holds_keys
holds_keys(Curve, Role, Key) :- compared_node(Curve, Role, _, Node, Key), field(Node, Key, map(_)).
%! means default_at(_, _, _): -
%! hide default_at
default_at(config(Point), Key, Value) :-
    compared_node(_, _, _, config(Point), Key),
    client_setting(Point, Key, Value).
default_at(Set, Key, Value) :- compared_node(_, _, _, Set, Key), dataset_default(Set, Key, Value).

%! word left_out: left out
%! means setting_value(_, _, Place, Value): {Place:key} is {Value:quoted}
setting_value(Curve, Role, at(Node, Key), Value) :-
    compared_node(Curve, Role, _, Node, Key),
    field(Node, Key, Value).
setting_value(Curve, Role, at(Node, Key), Value) :-
    compared_node(Curve, Role, _, Node, Key),
    default_at(Node, Key, Value).
setting_value(Curve, Role, at(Node, Key), left_out) :-
    compared_node(Curve, Role, File, Node, Key),
    not field(Node, Key, _),
    not default_at(Node, Key, _),
    not invalid(File, _, _),
    not required_key(Role, Key).
%! hide required_key
required_key(point_yaml, Key) :- catalog("required_disclosures", Key).

#program one_configuration.
%! rule one-configuration per curve: All points run and declare one configuration
%! source rules
%! clause §4.3, §9.1
%! why A curve is one model on one endpoint. Every key of config.yaml and point.yaml is compared, except those
%!   in per_point_settings. §9.1 flags a difference and does not reject it, so this warns.
%! warning ran(Role, Name): {key} is {found} here, but {bound} at other points
%! fix Run this point again with the configuration of the others
%! warning declared(Role, Name): {key} is {found} here, but {bound} at other points
%! fix Correct {key} if it is a mistake; if the point did run that way, run it again as the others ran
agree("one-configuration", Curve, ran(Role, Key), at(Node, Key), Value) :-
    setting_value(Curve, Role, at(Node, Key), Value),
    role_path(Role, "config", _),
    not holds_keys(Curve, Role, Key).
agree("one-configuration", Curve, declared(Role, Key), at(Node, Key), Value) :-
    setting_value(Curve, Role, at(Node, Key), Value),
    role_path(Role, "point_yaml", _),
    Value != "",
    not holds_keys(Curve, Role, Key).
satisfied("one-configuration", Curve, folder(Curve)) :- curve_role(Curve, config).
needs("one-configuration", Curve, (config(Point); point_yaml(Point))) :- point(Curve, Point).

#program accuracy_configuration.
%! rule accuracy-configuration per point: Accuracy is measured with the settings of the performance run
%! source rules
%! clause §4.3
%! why A score says nothing about a run with other sampling parameters. The client's own examples override a
%!   few keys, which accuracy_overrides lists, so this warns.
%! warning differs: {key} is {found}, but the performance run has {bound}
%! fix Remove {key}, and run accuracy again
%! instead reference_override(Value): Set {key} to the reference's {Value:plain}, and run accuracy again
%! warning performance_only: {key} is {found}, but the accuracy run has {bound}
%! fix Set it in model_params, for both runs, and run the point again
%! means overridden(Point, Set, Name, Key, Value): {Set:key} of {Point} overrides {Name} with {Value:quoted}
%! hide overridden
overridden(Point, Set, Name, Key, Value) :-
    override_key(Name, Key),
    field(Set, Key, Value),
    item(config(Point), "datasets", _, Set),
    not field(Set, Key, map(_)).
%! means override_key(_, _): -
override_key(Name, Key) :- subkey("generation_config_override", Name, Key).
override_key(@concat(Outer, ".", Name), Key) :- override_key(Outer, Parent), subkey(Parent, Name, Key).

%! means shared_param(Point, Name, Value): model_params of {Point} has {Name} {Value:quoted}
shared_param(Point, Name, Value) :-
    overridden(Point, _, Name, _, _),
    field(config(Point), @concat("model_params.", Name), Value).
shared_param(Point, Name, Value) :-
    overridden(Point, _, Name, _, _),
    client_default(Point, @concat("model_params.", Name), Value).
%! means generates_with(Point, Set, Name, Value): {Set:key} of {Point} generates with {Name} {Value:quoted}
generates_with(Point, Set, Name, Value) :- overridden(Point, Set, Name, _, Value).
generates_with(Point, Set, Name, Value) :-
    shared_param(Point, Name, Value),
    item(config(Point), "datasets", _, Set),
    not overridden(Point, Set, Name, _, _).
generates_with(Point, Set, Name, left_out) :-
    overridden(Point, _, Name, _, _),
    item(config(Point), "datasets", _, Set),
    not shared_param(Point, Name, _),
    not overridden(Point, Set, Name, _, _).

%! hide override_in_example
override_in_example(Point, Set, Name) :-
    generates_with(Point, Set, Name, Value),
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("accuracy_overrides", Model, Name, Value).
expect("accuracy-configuration", Point, differs, at(Set, Key), equal(Value, Measured)) :-
    accuracy_set(Point, Set),
    overridden(Point, Set, Name, Key, Value),
    performance_set(Point, Other),
    generates_with(Point, Other, Name, Measured),
    not override_in_example(Point, Set, Name).
expect("accuracy-configuration", Point, performance_only, at(Set, Key), equal(Value, Scored)) :-
    performance_set(Point, Set),
    overridden(Point, Set, Name, Key, Value),
    accuracy_set(Point, Other),
    generates_with(Point, Other, Name, Scored),
    not overridden(Point, Other, Name, _, _),
    not override_in_example(Point, Other, Name).
satisfied("accuracy-configuration", Point, config(Point)) :- readable(config(Point)).
needs("accuracy-configuration", Point, config(Point)) :- point(_, Point).
