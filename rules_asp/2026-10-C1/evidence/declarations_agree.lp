% Rules §2, §8.2 and §8.3: what two files both state, they must state alike.
% A pass quotes the nearest comparison that was met. Where none is worth quoting, only a mismatch is compared.

#program point_and_description.
%! rule declarations-agree per point: point.yaml and system_desc.json declare the same division and C_max
%! source rules
%! clause §8.2, §8.3
%! why The official checker goes by system_desc.json, while a reader of the point sees point.yaml.
%! error differs(Other): {key} is {found}, but {Other} has {bound}
%! fix Correct whichever is wrong; the official checker goes by system_desc.json
%! warning dataset_type: dataset_type is {found}, but must be one of {choices}
%! fix Use one of the Rules' three values
% The first word names the division, so "Standardized (CoP)" is the same one as "standardized".
division_in(File, Text, @replace(@lower(@strip(Text)), "[^a-z].*", "")) :-
    document(_, (point_yaml; desc), File),
    field(File, "division", Text).

% §8.2: both files name the same division. The finding quotes each file's own text.
expect("declarations-agree", Point, differs(at(desc(Point), "division")), at(point_yaml(Point), "division"),
       equal(Text, OtherText)) :-
    division_in(point_yaml(Point), Text, Division),
    division_in(desc(Point), OtherText, Other),
    Text != "",
    Division != Other.

% §8.2: both files give the same C_max.
c_max_key("max_supported_concurrency").
expect("declarations-agree", Point, differs(at(desc(Point), Key)), at(point_yaml(Point), Key),
       equal(Most, Other)) :-
    c_max_key(Key),
    field(point_yaml(Point), Key, Most),
    field(desc(Point), Key, Other),
    Most != Other.

% §8.3: dataset_type is one of three values.
expect("declarations-agree", Point, dataset_type, at(point_yaml(Point), "dataset_type"),
       listed(Type, "dataset_types")) :-
    field(point_yaml(Point), "dataset_type", Type),
    Type != "",
    not catalog("dataset_types", Type).
satisfied("declarations-agree", Point, at(point_yaml(Point), Key)) :-
    c_max_key(Key),
    field(point_yaml(Point), Key, Most),
    field(desc(Point), Key, Most).
requires("declarations-agree", (point_yaml; desc), ("division"; "max_supported_concurrency")).

#program one_submission.
%! rule submission-consistency per submission: All curves have one division and one target cohort
%! source rules
%! clause §2, §9.1
%! why A submission declares exactly one division. The official checker compares within a curve only. The rule
%!   seed-set-shared compares the seed sets.
%! error differs(Other): {key} is {found}, but {Other} has {bound}
%! fix Make the curves agree, or submit them separately
%! warning cohort: target_cohort is {found} here, but {bound} at other points
%! fix Name one cohort at every point, or acknowledge this warning if the point amends an earlier submission
% A curve's first point speaks for it, as other rules compare the points of a curve.
%! means curve_declares(Curve, Name, Place, Value): {Curve} declares {Name} {Value:quoted}
curve_declares(Curve, "division", at(File, "division"), Name) :-
    describes(Curve, File),
    division(Curve, Division),
    catalog("divisions", Division, Name).
first_to_declare(Name, Curve) :-
    curve_declares(_, Name, _, _),
    Curve = #min { Any : curve_declares(Any, Name, _, _) }.
expect("submission-consistency", ".", differs(Where), Place, equal(Value, First)) :-
    first_to_declare(Name, Curve),
    curve_declares(Curve, Name, Where, First),
    curve_declares(_, Name, Place, Value),
    Value != First.
agree("submission-consistency", ".", cohort, at(point_yaml(Point), "target_cohort"), Name) :-
    target_cohort(Point, Name).
needs("submission-consistency", ".", at(point_yaml(Point), "target_cohort")) :- position(_, 0, Point).
needs("submission-consistency", ".", at(desc(Point), "division")) :- position(_, 0, Point).
exempt("submission-consistency", ".", "it holds no point") :- not point(_, _).

#program description_complete.
%! rule description-complete per curve: system_desc.json adds up, and names the software and the parallelism
%! source rules
%! clause §2.7, §5.4, §8.2, §8.4
%! why Reviewers must be able to rebuild the system from its description.
uses("description-complete", description).

#program description_complete__range.
%! warning narrow: C_max is {found}; at {bound} or less, the working group needs a written justification
%! fix Notify the working group, or measure at a higher concurrency
expect("description-complete", Curve, narrow, Place, above(Most, Limit)) :-
    c_max(Curve, Most),
    c_max_place(Curve, Place),
    known(regions, Curve),
    catalog_int("justified_c_max", Limit),
    Most <= Limit.

#program description_complete__node_counts.
%! warning node_total: system_node_ensemble_total is {found}, but the node types' number_of_nodes add up to
%!   {bound}
%! warning type_count: system_node_ensemble_count is {found}, but node_types lists {bound}
%! fix Correct the count in every point's system_desc.json
%! means total(described_nodes(Curve), Nodes): the node types have {Nodes} node(s) in all
size(described_nodes(Curve), Count) :- describes(Curve, File), field(File, "node_types", list(Count)).
term(described_nodes(Curve), Index, Nodes) :-
    describes(Curve, File),
    item(File, "node_types", Index, Node),
    field(Node, "number_of_nodes", Nodes).
expect("description-complete", Curve, node_total, at(File, "system_node_ensemble_total"),
       equal(Stated, Nodes)) :-
    describes(Curve, File),
    field(File, "system_node_ensemble_total", Stated),
    total(described_nodes(Curve), Nodes).
expect("description-complete", Curve, type_count, at(File, "system_node_ensemble_count"),
       equal(Stated, Count)) :-
    describes(Curve, File),
    field(File, "system_node_ensemble_count", Stated),
    field(File, "node_types", list(Count)).
needs("description-complete", Curve,
      at(File, ("system_node_ensemble_total"; "system_node_ensemble_count"))) :-
    describes(Curve, File).

#program description_complete__software.
%! warning software: {key} is not given, but this division must disclose it
%! fix Give its name and version
%! means discloses_software(Curve): its division discloses its software
discloses_software(Curve) :- division(Curve, Division), catalog("divisions_that_disclose_software", Division).
expect("description-complete", Curve, software, at(File, "serving_framework"), given) :-
    discloses_software(Curve),
    describes(Curve, File).
expect("description-complete", Curve, software, at(Node, Key), given) :-
    discloses_software(Curve),
    node_type(Curve, Node),
    catalog("node_software_fields", Key).

#program description_complete__parallelism.
%! warning no_parallelism: a Standardized system must disclose its parallelism, but neither a parallelism
%!   field nor config_summary states it
%! fix Give tensor_parallel, pipeline_parallel, expert_parallel and data_parallel
has_accelerators(Curve) :-
    node_type(Curve, Node),
    field(Node, "accelerators_per_node", Count),
    Count != n("0").
has_accelerators(Curve) :-
    node_type(Curve, Node),
    item(Node, "accelerator_info", _, Entry),
    field(Entry, "accelerators_per_node", Count),
    Count != n("0").
%! unless describes_deployment(Point): {Point} states its parallelism nowhere
describes_deployment(Point) :-
    deployment_at(Point, ("tensor_parallel"; "expert_parallel"; "data_parallel"), Key),
    field(desc(Point), Key, _).
describes_deployment(Point) :-
    field(desc(Point), ("config_summary"; "config_summary_notes"; "node_config"), Text),
    catalog("parallelism_text", Pattern),
    @matches(@lower(Text), Pattern) = true.
violation("description-complete", Curve, no_parallelism, desc(Point)) :-
    division(Curve, "standardized"),
    has_accelerators(Curve),
    point(Curve, Point),
    readable(desc(Point)),
    not describes_deployment(Point),
    not invalid(desc(Point), _, _).
