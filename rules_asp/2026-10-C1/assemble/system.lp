% What `assemble` works out of system_desc.json, so that nobody states a fact twice (Rules §8.2, Appendix E).

#program implied_description.
implies(desc(Point), "system_node_ensemble_count", Count) :- field(desc(Point), "node_types", list(Count)).
implies(desc(Point), "system_node_ensemble_total", Nodes) :- total(described_nodes(Curve), Nodes), point(Curve, Point).
implies(desc(Point), "shortened_system_name", Name) :-
    field(desc(Point), "system_name", Name),
    catalog("max_short_name_length", Most),
    @at_most(@length(Name), Most) = true.
implies(desc(Point), "system_size", @concat(Digits, " ", Parts)) :-
    system_size(System, Digits, Parts),
    model_folder(System, Curve, _),
    point(Curve, Point).
system_size(System, Digits, "accelerators") :- total(installed(System, accelerators), n(Digits)), Digits != "0".
system_size(System, Digits, "CPUs") :-
    total(installed(System, processors), n(Digits)),
    total(installed(System, accelerators), n("0")).
without_accelerators(System, Node) :- described_node_type(System, _, Node), field(Node, "accelerator_info", list(0)).

#program implied_power.
implies(power(System), "system_desc_id", Name) :-
    assembled,
    readable(power(System)),
    subfolder("results", Name, System),
    system_description(System, File),
    field(File, "system_name", _).
implies(power(System), "cooling", Cooling) :- readable(power(System)), described_cooling(System, Cooling).

% set_of_type(System, Set, Node): the node set stands for all the nodes of that type.
set_of_type(System, Set, Node) :-
    node_set(System, _, Set),
    field(Set, "system_node_ensemble_id", Id),
    described_node_type(System, Id, Node),
    1 = #count { Any : node_set(System, _, Any), field(Any, "system_node_ensemble_id", Id) }.
implies(Set, "nodes_provisioned", Nodes) :- set_of_type(_, Set, Node), field(Node, "number_of_nodes", Nodes).

summed_type(Set, Node) :- set_of_type(System, Set, Node), by_components(System, Set).
cpu_key("host_processor_model_name", "components.cpu.model").
cpu_key("host_processors_per_node", "components.cpu.count_per_node").
implies(Set, Key, Value) :- summed_type(Set, Node), cpu_key(Described, Key), field(Node, Described, Value).
accelerator_key("accelerator_model_name", "components.accelerator.model").
accelerator_key("accelerators_per_node", "components.accelerator.count_per_node").
sole_accelerator(Node, Entry) :- field(Node, "accelerator_info", list(1)), item(Node, "accelerator_info", 0, Entry).
sole_accelerator(Node, Node) :-
    summed_type(_, Node),
    field(Node, "accelerators_per_node", _),
    not item(Node, "accelerator_info", 0, _).
implies(Set, Key, Value) :-
    summed_type(Set, Node),
    sole_accelerator(Node, Entry),
    accelerator_key(Described, Key),
    field(Entry, Described, Value).
implies(Set, "components.accelerator.count_per_node", 0) :- summed_type(Set, Node), without_accelerators(_, Node).
