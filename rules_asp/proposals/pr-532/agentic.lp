% The settings of an agentic point. Types must match: true, 1 and 1.0 all differ.

#program pr532_settings.
%! checks pr532_setting
%! error absent(Wanted): {key} is not given, but must be {Wanted:quoted}
%! error differs: {key} is {found}, but must be {bound}
%! error decimal: {key} is written with a decimal point, but must be an integer
%! fix Run the point with this setting, and state it in point.yaml
for_agentic_points(
    "submission-flags"; "swebench-template"; "trajectories-to-issue"; "swebench-instance-count"
).
exempt(Rule, Point, "the point is not agentic") :-
    for_agentic_points(Rule),
    load_pattern(Point, _),
    not agentic_point(Point).
reads(Rule, point_yaml, "runtime_settings.load_pattern") :- for_agentic_points(Rule).

% accuracy.SET.NAME is looked up in point.yaml first, and then in that set's entry of the accuracy results.
accuracy_setting_key(Set, Name, @concat("accuracy.", Set, ".", Name)) :- accuracy_setting(Set, Name).
accuracy_setting("swe_bench", "extras.swebench_template").
accuracy_setting(Set, Name) :- catalog("pr532_accuracy_flags", Set, Name, _).
accuracy_setting("swe_bench", Name) :- catalog("pr532_swebench_counts", Name, _).
%! unless setting_at(Point, Key, _, _): {Point} does not give {Key}
setting_at(Point, Key, at(point_yaml(Point), Key), Value) :-
    setting_key(Key),
    field(point_yaml(Point), Key, Value).
setting_at(Point, Key, at(Node, Name), Value) :-
    accuracy_setting_key(Set, Name, Key),
    catalog("pr532_accuracy_sets", Set, Dataset),
    scored(Point, _, Dataset, Node),
    field(Node, Name, Value),
    not field(point_yaml(Point), Key, _).
setting_key(Key) :- accuracy_setting_key(_, _, Key).
setting_key(Key) :- catalog("pr532_agentic_flags", Key, _).

% must_set(Rule, Point, Key, Wanted): the rule holds the point to this value.
expect(Rule, Point, differs, Place, equal(Value, Wanted)) :-
    must_set(Rule, Point, Key, Wanted),
    setting_at(Point, Key, Place, Value).
violation(Rule, Point, decimal, at(Node, Name)) :-
    must_set(Rule, Point, Key, Wanted),
    setting_at(Point, Key, at(Node, Name), Wanted),
    decimal(Node, Name).
violation(Rule, Point, absent(Wanted), at(point_yaml(Point), Key)) :-
    must_set(Rule, Point, Key, Wanted),
    readable(point_yaml(Point)),
    not setting_at(Point, Key, _, _).
needs(Rule, Point, at(point_yaml(Point), Key)) :-
    must_set(Rule, Point, Key, _),
    not setting_at(Point, Key, _, _).

#program pr532_flags.
%! rule submission-flags per point: An agentic point runs and scores with the submission settings
%! clause PR 532
%! why Without salt and tool delays, or with an early stop, the load is lighter than the benchmark's.
%! with pr532_setting
must_set("submission-flags", Point, Key, Wanted) :-
    agentic_point(Point),
    catalog("pr532_agentic_flags", Key, Wanted).
must_set("submission-flags", Point, Key, Wanted) :-
    agentic_point(Point),
    catalog("pr532_accuracy_flags", Set, Name, Wanted),
    accuracy_setting_key(Set, Name, Key).

#program pr532_instances.
%! rule swebench-instance-count per point: SWE-bench runs on the whole set of instances
%! clause PR 532
%! why A score on fewer instances cannot be compared with the target.
%! stricter The PR asks this of every agentic point; Rules §8.1 wants SWE-bench results at four
%! with pr532_setting
must_set("swebench-instance-count", Point, Key, Count) :-
    agentic_point(Point),
    catalog("pr532_swebench_counts", Name, Count),
    accuracy_setting_key("swe_bench", Name, Key).

#program pr532_template.
%! rule swebench-template per point: SWE-bench uses the model's template
%! clause PR 532
%! why The template decides how the model is told about its tools, and so moves the score.
%! with pr532_setting
%! error unwanted(Model): {key} is given, but {Model} runs with no template
%! fix Run SWE-bench without it
%! error no_template(Model): no SWE-bench template is known for {Model}
%! fix Check the name of the model's folder, and the load pattern
template_setting(Key) :- accuracy_setting_key("swe_bench", "extras.swebench_template", Key).
%! means wanted_template(Point, Model, false): {Model} runs with no template
%! means wanted_template(Point, Model, Template): {Model} runs with the template {Template}
wanted_template(Point, Model, Template) :-
    agentic_point(Point),
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("pr532_swebench_templates", Model, Template).
must_set("swebench-template", Point, Key, Template) :-
    wanted_template(Point, _, Template),
    Template != false,
    template_setting(Key).
violation("swebench-template", Point, unwanted(Model), Place) :-
    wanted_template(Point, Model, false),
    template_setting(Key),
    setting_at(Point, Key, Place, _).
satisfied("swebench-template", Point, point_yaml(Point)) :-
    wanted_template(Point, _, false),
    readable(point_yaml(Point)).
violation("swebench-template", Point, no_template(Model), folder(Point)) :-
    agentic_point(Point),
    point(Curve, Point),
    model_folder(_, Curve, Model),
    not wanted_template(Point, _, _).

#program pr532_trajectories.
%! rule trajectories-to-issue per point: An agentic point issues whole passes of trajectories
%! clause PR 532
%! why With part of a pass, a run could leave out the expensive trajectories.
%! error absent: {key} is not given
%! error not_an_integer(Value): {key} is {Value:quoted}, and not written as an integer
%! error partial_pass: {key} is {found}, but must be a positive multiple of {bound}
%! fix Run the point over whole passes, and state the number in point.yaml
trajectories_place(
        Point, point_yaml(Point), "runtime_settings.agentic_inference.num_trajectories_to_issue") :-
    agentic_point(Point).
%! unless trajectories_issued(Point, _): that is not an integer
trajectories_issued(Point, n(Digits)) :-
    trajectories_place(Point, File, Key),
    field(File, Key, n(Digits)),
    not decimal(File, Key),
    @finite(n(Digits)) = true.
expect("trajectories-to-issue", Point, partial_pass, at(File, Key), multiple_of(Count, Pass)) :-
    trajectories_place(Point, File, Key),
    trajectories_issued(Point, Count),
    catalog("pr532_trajectories", Pass).
violation("trajectories-to-issue", Point, not_an_integer(Value), at(File, Key)) :-
    trajectories_place(Point, File, Key),
    field(File, Key, Value),
    not trajectories_issued(Point, _).
violation("trajectories-to-issue", Point, absent, at(File, Key)) :-
    trajectories_place(Point, File, Key),
    readable(File),
    not field(File, Key, _).
needs("trajectories-to-issue", Point, at(File, Key)) :- trajectories_place(Point, File, Key).
