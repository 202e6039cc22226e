% Rules §4.5.2 and Appendices D and E: from system_power.json to the system's provisioned power.

#program power_counts.
%! hide plain_count
plain_count(Node, Key, Count) :-
    Key = ("system_node_ensemble_id"; "host_processor_core_count"),
    field(Node, Key, Count),
    not not_integer(Node, Key).
plain_count(Node, Key, Count) :-
    Key = ("system_node_ensemble_id"; "host_processor_core_count"),
    written(Node, Key, Truth),
    truth_number(Truth, Count).
% Of node types with one id, the last that gives a count decides it.
%! hide replaced_by_later_type
replaced_by_later_type(Node, What) :-
    described_node_type(System, Ensemble, Node),
    described_node_type(System, Ensemble, Later),
    Node < Later,
    gives_count(Later, What).

#program power_context.
% The descriptor is checked against the system's first readable description.
system_description(System, desc(Point)) :-
    system(System),
    Point = #min { Any : inside(Any, System), readable(desc(Any)) },
    Point != #sup.
system_description(System, File) :- planned(System), model_folder(System, Curve, _), describes(Curve, File).
described_node_type(System, Ensemble, Node) :-
    system_description(System, File),
    item(File, "node_types", _, Node),
    ensemble_id(Node, Ensemble).
% The official checker takes quoted digits, true and false for an id, but not 1.0.
ensemble_id(Node, Id) :- plain_count(Node, "system_node_ensemble_id", Id).
ensemble_id(Node, @number(Text)) :-
    written(Node, "system_node_ensemble_id", Text),
    @matches(Text, "^\\s*\\d+\\s*$") = true.
gives_count(Node, cores) :- plain_count(Node, "host_processor_core_count", _).

% The official checker passes over a count that is quoted, or written as 8.0.
not_integer(Node, Key) :- written(Node, Key, Value), Value != null.
not_integer(Node, Key) :- decimal(Node, Key).

node_set(System, Index, Set) :- item(power(System), "node_sets", Index, Set).
set_count(System, Count) :- field(power(System), "node_sets", list(Count)).
provisioned(Set, Nodes) :- node_set(_, _, Set), field(Set, "nodes_provisioned", Nodes).
method(Set, Method) :- node_set(_, _, Set), field(Set, "power_method", Method).
by_components(System, Set) :- node_set(System, _, Set), method(Set, "component_sum").
by_publication(System, Set) :- node_set(System, _, Set), method(Set, Method), Method != "component_sum".
has_fabric(System) :- field(power(System), "scale_out.present", true).
switch(System, Index, Switch) :- has_fabric(System), item(power(System), "scale_out.switches", Index, Switch).

%! means total(nodes(System), Nodes): the system has {Nodes} node(s)
size(nodes(System), Count) :- set_count(System, Count).
term(nodes(System), Index, Nodes) :- node_set(System, Index, Set), provisioned(Set, Nodes).

#program power_figures.
% A figure is at(Node, Key): a mapping of one value, a source_type and a source.
figure_key(
    "declared_provisioned_power"; "scale_out.nics.tdp_per_nic"; "power_per_switch"; "published_power";
    "components.cpu.tdp_per_unit"; "components.accelerator.tdp_per_unit";
    "components.combined_cpu_accelerator"; "components.scale_up_network.tdp_per_switch";
    "components.scale_up_network.energy_per_bit_pj"
).
power_node(System, power(System)) :- system(System).
power_node(System, Node) :- item(power(System), _, _, Node).
figure(System, at(Node, Key)) :- power_node(System, Node), figure_key(Key), field(Node, Key, map(_)).
figure_says(at(Node, Key), Name, Value) :-
    figure(_, at(Node, Key)),
    subkey(Key, Name, Inner),
    field(Node, Inner, Value).
stated_watts(Figure, Watts) :- figure_says(Figure, "value_w", Watts).
stated_watts(Figure, @mul(Kilowatts, 1000)) :- figure_says(Figure, "value_kw", Kilowatts).

% wanted(System, Figure): the sum needs this figure, in watts.
itemised(System, Set) :- by_components(System, Set), omitted(Set, "components.combined_cpu_accelerator").
wanted(System, at(Set, "components.cpu.tdp_per_unit")) :-
    itemised(System, Set),
    field(Set, "components.cpu", _).
wanted(System, at(Set, "components.accelerator.tdp_per_unit")) :-
    itemised(System, Set),
    field(Set, "components.accelerator", _).
wanted(System, at(Set, "components.combined_cpu_accelerator")) :-
    by_components(System, Set),
    field(Set, "components.combined_cpu_accelerator", _).
wanted(System, at(Set, "components.scale_up_network.tdp_per_switch")) :-
    by_components(System, Set),
    field(Set, "components.scale_up_network.method", "declared_tdp").
wanted(System, at(Set, "published_power")) :- by_publication(System, Set), field(Set, "published_power", _).
wanted(System, at(power(System), "scale_out.nics.tdp_per_nic")) :- counts_nics(System).
wanted(System, at(Switch, "power_per_switch")) :- switch(System, _, Switch).
wanted_energy(System, at(Set, "components.scale_up_network.energy_per_bit_pj")) :-
    by_components(System, Set),
    field(Set, "components.scale_up_network.method", "bandwidth_estimate").

watts(Figure, Watts) :- wanted(_, Figure), stated_watts(Figure, Watts), not unsourced(_, Figure, _).
watts(Figure, Watts) :- filled_in(_, Figure, Watts).
%! means filled_in(System, Figure, Watts): {Figure:key} is left out, so Appendix D's {Watts} W applies
filled_in(System, at(Node, Key), Watts) :-
    wanted(System, at(Node, Key)),
    omitted(Node, Key),
    default_watts(at(Node, Key), Watts).
filled_in(System, Figure, Watts) :- unsourced(System, Figure, _), default_watts(Figure, Watts).
%! means unsourced(System, Figure, Place): {Figure:key} has no source, so it counts as left out
%! hide unsourced
unsourced(System, at(Node, Key), at(Node, Inner)) :-
    reading("unsourced_power", "defaulted"),
    wanted(System, at(Node, Key)),
    default_watts(at(Node, Key), _),
    invalid(power(System), at(Node, Inner), _),
    @matches(Inner, @concat("^", Key, ".source")) = true.
reported_elsewhere(Place) :- unsourced(_, _, Place).
%! means gap(System, Figure): {Figure:key} is left out, and Appendix D has no default for it
gap(System, at(Node, Key)) :-
    wanted(System, at(Node, Key)),
    omitted(Node, Key),
    not default_watts(at(Node, Key), _).
gap(System, at(Node, Key)) :- wanted_energy(System, at(Node, Key)), omitted(Node, Key).

#program power_defaults.
% D.2: a CPU's default goes by its architecture and its cores, from the description or else from its name.
cpu_name(System, Set, @lower(Name)) :- by_components(System, Set), field(Set, "components.cpu.model", Name).
described_cores(Set, Cores) :-
    node_set(System, _, Set),
    field(Set, "system_node_ensemble_id", Ensemble),
    described_node_type(System, Ensemble, Node),
    plain_count(Node, "host_processor_core_count", Cores),
    not replaced_by_later_type(Node, cores).
cores(Set, Cores) :- described_cores(Set, Cores).
cores(Set, @number(@capture(Name, "(\\d+)[\\s-]*core"))) :-
    cpu_name(_, Set, Name),
    not described_cores(Set, _).
named_as(Set, Family) :-
    cpu_name(_, Set, Name),
    catalog("cpu_defaults", Family, "names", Pattern),
    @matches(Name, Pattern) = true.
cpu_family(Set, "arm") :- named_as(Set, "arm").
cpu_family(Set, Family) :- named_as(Set, Family), not named_as(Set, "arm").
default_watts(at(Set, "components.cpu.tdp_per_unit"), Watts) :-
    cpu_family(Set, Family),
    cores(Set, Cores),
    catalog("cpu_defaults", Family, "cores", Limit),
    @at_most(Cores, Limit) = true,
    catalog("cpu_defaults", Family, "watts", Watts).
default_watts(at(Set, "components.cpu.tdp_per_unit"), Watts) :-
    cpu_family(Set, Family),
    cores(Set, Cores),
    catalog("cpu_defaults", Family, "cores", Limit),
    @above(Cores, Limit) = true,
    catalog("cpu_defaults", Family, "watts_above", Watts).

% D.3 and D.4: a model is recognised by its letters and digits. The longest match wins: GB300 is no B300.
product(Set, "accelerator_defaults", Name) :-
    by_components(_, Set),
    field(Set, "components.accelerator.model", Name).
product(Switch, "switch_defaults", Name) :- switch(_, _, Switch), field(Switch, "model", Name).
matches_product(Node, Known) :-
    product(Node, Table, Name),
    catalog(Table, Known),
    @matches(@replace(@lower(Name), "[^a-z0-9]", ""), Known) = true.
recognised(Node, Known) :-
    product(Node, _, _),
    (Length, Known) = #max { (@length(Any), Any) : matches_product(Node, Any) }.
default_watts(at(Set, "components.accelerator.tdp_per_unit"), Watts) :-
    recognised(Set, Known),
    catalog("accelerator_defaults", Known, Watts).
default_watts(at(Switch, "power_per_switch"), Watts) :-
    switch(System, _, Switch),
    recognised(Switch, Known),
    field(power(System), "scale_out.cabling", Cabling),
    catalog("switch_defaults", Known, Cabling, Watts).
default_watts(at(power(System), "scale_out.nics.tdp_per_nic"), Watts) :-
    has_fabric(System),
    catalog("nic_default_w", Watts).

#program power_sum.
%! means processors_w(Set, Watts): a node's CPUs and accelerators draw {Watts} W
processors_w(Set, @add(@mul(Cpus, CpuWatts), @mul(Accelerators, AcceleratorWatts))) :-
    field(Set, "components.cpu.count_per_node", Cpus),
    watts(at(Set, "components.cpu.tdp_per_unit"), CpuWatts),
    field(Set, "components.accelerator.count_per_node", Accelerators),
    watts(at(Set, "components.accelerator.tdp_per_unit"), AcceleratorWatts).
processors_w(Set, Watts) :- watts(at(Set, "components.combined_cpu_accelerator"), Watts).

%! means scale_up_w(Set, Watts): a node's scale-up network draws {Watts} W
scale_up_w(Set, 0) :- by_components(_, Set), field(Set, "components.scale_up_network.method", "none").
scale_up_w(Set, @mul(Switches, Watts)) :-
    field(Set, "components.scale_up_network.switch_count", Switches),
    watts(at(Set, "components.scale_up_network.tdp_per_switch"), Watts).
% Terabytes a second, times 8, times picojoules a bit, is watts.
scale_up_w(Set, @mul(Terabytes, 8, Picojoules)) :-
    wanted_energy(_, at(Set, Key)),
    figure_says(at(Set, Key), "value_pj", Picojoules),
    field(Set, "components.scale_up_network.aggregate_bandwidth_tbps", Terabytes).

% A published figure includes the node's NICs, unless the descriptor shows that it does not.
counts_nics(System) :- has_fabric(System), field(power(System), "scale_out.nics.counted", true).
nics_excluded(System) :-
    field(power(System), "scale_out.nics.excluded_from_published_power", Evidence),
    Evidence != "".
carries_nics(System, Set) :- counts_nics(System), by_components(System, Set).
carries_nics(System, Set) :- counts_nics(System), nics_excluded(System), node_set(System, _, Set).
%! means nics_w(Set, Watts): a node's scale-out NICs draw {Watts} W
nics_w(Set, @mul(Count, Watts)) :-
    carries_nics(System, Set),
    field(power(System), "scale_out.nics.count_per_node", Count),
    watts(at(power(System), "scale_out.nics.tdp_per_nic"), Watts).
counted_nics_w(Set, Watts) :- nics_w(Set, Watts).
counted_nics_w(Set, 0) :- node_set(System, _, Set), not carries_nics(System, Set).

set_major_w(Set, @add(@mul(Nodes, @add(Processors, ScaleUp)), @mul(Nodes, Nics))) :-
    provisioned(Set, Nodes),
    processors_w(Set, Processors),
    scale_up_w(Set, ScaleUp),
    counted_nics_w(Set, Nics).
set_major_w(Set, @mul(Nodes, Nics)) :-
    by_publication(_, Set),
    provisioned(Set, Nodes),
    counted_nics_w(Set, Nics).
set_published_w(Set, 0) :- by_components(_, Set).
set_published_w(Set, @mul(Nodes, Watts)) :-
    method(Set, "published_system"),
    provisioned(Set, Nodes),
    watts(at(Set, "published_power"), Watts).
set_published_w(Set, @mul(Watts, @div(Nodes, Rack))) :-
    method(Set, "node_scaling"),
    provisioned(Set, Nodes),
    watts(at(Set, "published_power"), Watts),
    field(Set, "nodes_in_published_rack", Rack),
    @above(Rack, Nodes) = true.

%! means total(major(System), Watts): the major components draw {Watts} W
%! means total(published(System), Watts): nodes with a published figure draw {Watts} W
%! means total(switches(System), Watts): scale-out switches draw {Watts} W
size((major(System); published(System)), Count) :- set_count(System, Count).
term(major(System), Index, Watts) :- node_set(System, Index, Set), set_major_w(Set, Watts).
term(published(System), Index, Watts) :- node_set(System, Index, Set), set_published_w(Set, Watts).
size(switches(System), 0) :- field(power(System), "scale_out.present", false).
size(switches(System), Count) :- has_fabric(System), field(power(System), "scale_out.switches", list(Count)).
term(switches(System), Index, @mul(Count, Watts)) :-
    switch(System, Index, Switch),
    field(Switch, "count", Count),
    watts(at(Switch, "power_per_switch"), Watts).

overhead(System, Share) :-
    field(power(System), "cooling", Cooling),
    catalog("cooling_overhead", Cooling, Share).
%! means other_w(System, Watts): cooling and all else add {Watts} W
other_w(System, @mul(Share, Major)) :- overhead(System, Share), total(major(System), Major).
%! means system_w(System, Watts): the system draws {Watts} W
system_w(System, @add(Major, Other, Published, Switches)) :-
    total(major(System), Major),
    other_w(System, Other),
    total(published(System), Published),
    total(switches(System), Switches).

% A declared figure replaces the sum. Rounding happens once, here.
declares_power(System) :- field(power(System), "declared_provisioned_power", _).
%! means provisioned_kw(System, Kilowatts): the provisioned power is {Kilowatts} kW
provisioned_kw(System, @round(@div(Watts, 1000), 2)) :-
    stated_watts(at(power(System), "declared_provisioned_power"), Watts).
provisioned_kw(System, @round(@div(Watts, 1000), 2)) :- system_w(System, Watts), not declares_power(System).

%! word power: the system's provisioned power
known(power, System) :- provisioned_kw(System, _).
rests_on(power, "power-descriptor").
