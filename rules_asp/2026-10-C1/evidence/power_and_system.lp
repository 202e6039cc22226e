% Appendices D and E: the official checker adds up the power descriptor, but takes its inputs on trust.

#program power_covers_system.
%! rule power-covers-system per system: system_power.json counts all the hardware of system_desc.json
%! source rules
%! clause §4.5.2, Appendix E.3
%! why Hardware that system_power.json leaves out adds no power, which inflates the throughput for each
%!   kilowatt.
% Totals are compared, as a descriptor may treat a whole rack as one node.
typed_nodes(System, Index, Node, Nodes) :-
    system_description(System, File),
    item(File, "node_types", Index, Node),
    field(Node, "number_of_nodes", Nodes).
installed_part(nodes; processors; accelerators).
%! means total(installed(System, Part), Count): system_desc.json describes {Count} {Part}
size(installed(System, Part), Count) :-
    system_description(System, File),
    field(File, "node_types", list(Count)),
    installed_part(Part).
term(installed(System, nodes), Index, Nodes) :- typed_nodes(System, Index, _, Nodes).
term(installed(System, processors), Index, @mul(Nodes, Count)) :-
    typed_nodes(System, Index, Node, Nodes),
    field(Node, "host_processors_per_node", Count).
term(installed(System, accelerators), Index, @mul(Nodes, Count)) :-
    typed_nodes(System, Index, Node, Nodes),
    described_accelerators(Node, Count).
term(installed(System, accelerators), Index, 0) :-
    typed_nodes(System, Index, Node, _),
    field(Node, "accelerator_info", list(0)).
% Only a set that lists its accelerators says how many it pays for.
%! hide uncounted_set
uncounted_set(System) :- node_set(System, _, Set), not field(Set, "components.accelerator.count_per_node", _).
compared_with(System, at(File, "node_types"), at(power(System), "node_sets")) :-
    system_description(System, File),
    known(power, System),
    node_set(System, 0, _).
%! word node_counts: number_of_nodes and the parts of each node in system_desc.json
needs("power-covers-system", System, node_counts) :-
    known(power, System),
    not total(installed(System, nodes), _).
rests_on(node_counts, (
    "system-description-present"; "system-description-valid"; "benchmark-model-dir"; "point-dirs"
)).
power_rule("power-covers-system").

#program power_covers_system__accelerators.
%! error accelerators(Other): the node sets hold {found} accelerators, but {Other} describes {bound}
%! fix Count every installed accelerator in system_power.json, or correct system_desc.json
expect("power-covers-system", System, accelerators(Other), Place, at_least(Count, Installed)) :-
    compared_with(System, Other, Place),
    total(accelerators(System), Count),
    total(installed(System, accelerators), Installed),
    not uncounted_set(System).

#program power_covers_system__processors.
%! warning processors(Other): the node sets hold {found} CPUs, but {Other} describes {bound}
%! fix Count every node and part that is installed; if one entry describes a whole rack, acknowledge this
%!   warning
%! means total(powered_cpus(System), Count): the node sets hold {Count} CPU(s)
size(powered_cpus(System), Count) :- set_count(System, Count).
term(powered_cpus(System), Index, @mul(Nodes, Count)) :-
    node_set(System, Index, Set),
    provisioned(Set, Nodes),
    field(Set, "components.cpu.count_per_node", Count).
expect("power-covers-system", System, processors(Other), Place, at_least(Count, Installed)) :-
    compared_with(System, Other, Place),
    total(powered_cpus(System), Count),
    total(installed(System, processors), Installed).

#program power_covers_system__nodes.
%! error nodes(Other): the node sets hold {found} node(s), but {Other} describes {bound}
%! fix Set nodes_provisioned to the number of nodes that are installed, or correct system_desc.json
%! warning racks(Other): the node sets hold {found} node(s), but {Other} describes {bound}
%! fix Count every node that is installed; if one entry describes a whole rack, acknowledge this warning
% A published figure is for one node. Where it could be a rack's, or a declared total governs, the sum may hold.
%! hide may_be_a_rack
may_be_a_rack(System) :- declares_power(System).
may_be_a_rack(System) :- uncounted_set(System), node_set(System, _, Set), by_components(System, Set).
may_be_a_rack(System) :-
    node_set(System, _, Set),
    field(Set, "power_method", "published_system"),
    stated_watts(at(Set, "published_power"), Watts),
    catalog("largest_node_w", Most),
    @above(Watts, Most) = true.
nodes_compared(System, Other, Place, Count, Installed) :-
    compared_with(System, Other, Place),
    total(nodes(System), Count),
    total(installed(System, nodes), Installed),
    uncounted_set(System).
expect("power-covers-system", System, nodes(Other), Place, at_least(Count, Installed)) :-
    nodes_compared(System, Other, Place, Count, Installed),
    not may_be_a_rack(System).
expect("power-covers-system", System, racks(Other), Place, at_least(Count, Installed)) :-
    nodes_compared(System, Other, Place, Count, Installed),
    may_be_a_rack(System).

#program power_covers_system__model.
%! warning model(Name, Other, Described): the accelerator is {Name:quoted}, but {Other} describes
%!   {Described:quoted}
%! fix Name the accelerator that is installed, as its default power goes by the name
described_model(Set, at(Entry, "accelerator_model_name"), Name) :-
    recognised(Set, _),
    node_set(System, _, Set),
    field(Set, "system_node_ensemble_id", Ensemble),
    described_node_type(System, Ensemble, Node),
    field(Node, "accelerator_info", list(1)),
    accelerator_entry(Node, 0, Entry),
    field(Entry, "accelerator_model_name", Name).
described_as(Set, Known) :-
    described_model(Set, _, Name),
    catalog("accelerator_defaults", Known),
    @matches(@replace(@lower(Name), "[^a-z0-9]", ""), Known) = true.
violation("power-covers-system", System, model(Name, Other, Described),
          at(Set, "components.accelerator.model")) :-
    node_set(System, _, Set),
    product(Set, _, Name),
    recognised(Set, Known),
    described_model(Set, Other, Described),
    described_as(Set, _),
    not described_as(Set, Known).

#program power_default_values.
%! rule power-default-values per system: A figure marked as an MLCommons default matches Appendix D
%! source rules
%! clause Appendix D
%! why The official checker takes any number that cites Appendix D, even 1 W for an accelerator.
%! error too_low: {key} is marked as a default and is {found}, but Appendix D has {bound}
%! warning differs: {key} is marked as a default and is {found}, but Appendix D gives {bound} for this part
%! fix Use Appendix D's value, or cite the source of yours
%! warning no_default: {key} is marked as a default, but Appendix D is not known to list this part
%! fix Give the vendor's figure with a link
%! means cited_default(System, Figure): {Figure:key} cites Appendix D
cited_default(System, Figure) :-
    reaches_result(System, Figure),
    figure_says(Figure, "source_type", "mlc_default").
% Descriptions count cores by the processor or by the node. The higher default is certain only if both agree.
%! means many_cores(_, Cores, Watts): even {Cores} cores for each processor call for {Watts} W
%! hide many_cores
many_cores(Set, @div(Cores, Count), Watts) :-
    cpu_family(Set, Family),
    cores(Set, Cores),
    field(Set, "components.cpu.count_per_node", Count),
    catalog("cpu_defaults", Family, "cores", Limit),
    @above(@div(Cores, Count), Limit) = true,
    catalog("cpu_defaults", Family, "watts_above", Watts).
least_default(at(Set, "components.cpu.tdp_per_unit"), Watts) :- many_cores(Set, _, Watts).
least_default(at(Set, "components.cpu.tdp_per_unit"), Watts) :-
    cpu_family(Set, Family),
    catalog("cpu_defaults", Family, "watts", Watts),
    not many_cores(Set, _, _).
least_default(at(Node, Key), Watts) :-
    default_watts(at(Node, Key), Watts),
    Key != "components.cpu.tdp_per_unit".
expect("power-default-values", System, too_low, Figure, at_least(Watts, Least)) :-
    cited_default(System, Figure),
    stated_watts(Figure, Watts),
    least_default(Figure, Least).
expect("power-default-values", System, too_low, Figure, at_least(Picojoules, Least)) :-
    cited_default(System, Figure),
    figure_says(Figure, "value_pj", Picojoules),
    catalog("scale_up_default_pj", Least).
expect("power-default-values", System, differs, Figure, equal(Watts, Default)) :-
    cited_default(System, Figure),
    stated_watts(Figure, Watts),
    default_watts(Figure, Default),
    least_default(Figure, Least),
    @at_least(Watts, Least) = true.
% A scale-up switch's default is pro rata to a bandwidth that the descriptor does not state.
violation("power-default-values", System, no_default, at(Node, Key)) :-
    cited_default(System, at(Node, Key)),
    stated_watts(at(Node, Key), _),
    not least_default(at(Node, Key), _),
    Key != "components.scale_up_network.tdp_per_switch".
satisfied("power-default-values", System, Figure) :- cited_default(System, Figure).
exempt("power-default-values", System, "no figure of its total cites Appendix D") :-
    known(power, System),
    not cited_default(System, _).
power_rule("power-default-values").

#program nodes_borne_out.
%! rule nodes-borne-out per point: A point that is charged for part of its system shows that it used no more
%! source rules
%! clause §4.5.3
%! why Halving nodes_used doubles the throughput for each kilowatt. The official checker compares nodes_used
%!   with the parallelism, so it cannot check a point that states none, as on a disaggregated system.
%! warning described(Other): the nodes used hold {found} accelerators, but {Other} mentions {bound}
%! fix Give the number of nodes that the point really ran on, or correct the description
%! warning unshown(Capacity, Installed): the point is charged for {Capacity} of the system's {Installed}
%!   accelerators, but system_desc.json does not say how many it used
%! fix Check nodes_used, and state the count in this point's config_summary_notes, as in "{Capacity} GPUs"
%! means uses_part(Point, Capacity, Installed): {Point} is charged for {Capacity} of {Installed} accelerators
uses_part(Point, Capacity, Installed) :-
    total(capacity(Point), Capacity),
    powered(Point, System),
    total(accelerators(System), Installed),
    @below(Capacity, Installed) = true.
%! means spoken_of(_, Place, Count): {Place:key} mentions {Count} accelerators
%! unless spoken_of(_, _, _): no summary of the configuration counts accelerators
spoken_of(Point, at(desc(Point), Key), @number(@capture(@lower(Text), Pattern))) :-
    uses_part(Point, _, _),
    Key = ("config_summary"; "config_summary_notes"),
    field(desc(Point), Key, Text),
    catalog("accelerator_count_pattern", Pattern).
expect("nodes-borne-out", Point, described(Other), at(point_yaml(Point), "nodes_used"),
       at_least(Capacity, Count)) :-
    uses_part(Point, Capacity, _),
    spoken_of(Point, Other, Count).
violation("nodes-borne-out", Point, unshown(Capacity, Installed), at(point_yaml(Point), "nodes_used")) :-
    uses_part(Point, Capacity, Installed),
    not accelerators_used(Point, _),
    not spoken_of(Point, _, _).
satisfied("nodes-borne-out", Point, at(point_yaml(Point), "nodes_used")) :- uses_part(Point, _, _).
exempt("nodes-borne-out", Point, "it is charged for the whole system") :-
    point(_, Point),
    not uses_part(Point, _, _).
