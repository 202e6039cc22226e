% Rules §4.5.3: the nodes that a point engages, and its own share of the power.

#program parallelism.
% The fields stand at the top of system_desc.json, or else in config_summary.
deployment_key("tensor_parallel"; "pipeline_parallel"; "expert_parallel"; "data_parallel"; "disaggregated").
deployment_at(Point, Name, Name) :- deployment_key(Name), field(desc(Point), Name, _).
deployment_at(Point, Name, Name) :- deployment_key(Name), written(desc(Point), Name, _).
deployment_at(Point, Name, Key) :-
    deployment_key(Name),
    omitted(desc(Point), Name),
    not written(desc(Point), Name, _),
    subkey("config_summary", Name, Key).
%! unless stated_degree(Point, _, _): {Point} states no parallelism as an integer
stated_degree(Point, Name, Degree) :-
    deployment_at(Point, Name, Key),
    Name != "disaggregated",
    field(desc(Point), Key, Degree),
    not not_integer(desc(Point), Key).
degree(Point, Name, Degree) :- stated_degree(Point, Name, Degree).
degree(Point, Name, n("1")) :-
    stated_degree(Point, _, _),
    deployment_key(Name),
    Name != "disaggregated",
    not stated_degree(Point, Name, _),
    not mistyped_degree(Point, Name, _).
% In any description but the first, the official checker takes a mistyped degree as 1.
%! hide mistyped_degree
mistyped_degree(Point, Name, Key) :- deployment_at(Point, Name, Key), already_invalid(desc(Point), Key).

%! means disaggregated(Point): {Point} is disaggregated
disaggregated(Point) :-
    deployment_at(Point, "disaggregated", Key),
    field(desc(Point), Key, true),
    not written(desc(Point), Key, _).
disaggregated(Point) :-
    deployment_at(Point, "disaggregated", Key),
    written(desc(Point), Key, Pools),
    @above(Pools, 1) = true,
    @trunc(Pools) = Pools,
    not decimal(desc(Point), Key).

%! means replica(Point, Size): one replica takes TP × PP × EP = {Size} accelerator(s)
replica(Point, @mul(Tensor, Pipeline, Expert)) :-
    degree(Point, "tensor_parallel", Tensor),
    degree(Point, "pipeline_parallel", Pipeline),
    degree(Point, "expert_parallel", Expert),
    not disaggregated(Point),
    not shares_devices(Point, _).
replica(Point, @mul(@max(Tensor, @ceil(@div(Expert, @max(Data, 1)))), Pipeline)) :-
    shares_devices(Point, Expert),
    degree(Point, "tensor_parallel", Tensor),
    degree(Point, "pipeline_parallel", Pipeline),
    degree(Point, "data_parallel", Data),
    not disaggregated(Point).
%! means shares_devices(Point, Expert): its {Expert} expert groups lie on the devices of TP and DP
%! hide shares_devices
shares_devices(Point, Expert) :-
    reading("expert_parallel_devices", "shared"),
    stated_degree(Point, "expert_parallel", Expert),
    Expert != n("1").
%! means accelerators_used(Point, Count): {Point} uses {Count} accelerator(s)
accelerators_used(Point, @mul(Data, Size)) :- degree(Point, "data_parallel", Data), replica(Point, Size).

#program accelerators.
% A set with a published figure lists no components, so its count comes from the description.
accelerator_entry(Node, Index, Entry) :-
    described_node_type(_, _, Node),
    item(Node, "accelerator_info", Index, Entry).
entry_accelerators(Node, Index, Count) :-
    accelerator_entry(Node, Index, Entry),
    field(Entry, "accelerators_per_node", Count),
    not not_integer(Entry, "accelerators_per_node").
size(node_accelerators(Node), Count) :-
    entry_accelerators(Node, _, _),
    field(Node, "accelerator_info", list(Count)).
term(node_accelerators(Node), Index, Count) :- entry_accelerators(Node, Index, Count).
term(node_accelerators(Node), Index, 0) :-
    accelerator_entry(Node, Index, _),
    not entry_accelerators(Node, Index, _).
described_accelerators(Node, Count) :- total(node_accelerators(Node), Count).
described_accelerators(Node, Count) :- flat_accelerators(Node, Count).
flat_accelerators(Node, Count) :-
    described_node_type(_, _, Node),
    field(Node, "accelerators_per_node", Count),
    not not_integer(Node, "accelerators_per_node"),
    not accelerator_entry(Node, _, _).

per_node(Set, Count) :- node_set(_, _, Set), field(Set, "components.accelerator.count_per_node", Count).
per_node(Set, Count) :-
    node_set(System, _, Set),
    omitted(Set, "components.accelerator"),
    field(Set, "system_node_ensemble_id", Ensemble),
    described_node_type(System, Ensemble, Node),
    described_accelerators(Node, Count),
    not replaced_by_later_type(Node, accelerators).
gives_count(Node, accelerators) :- entry_accelerators(Node, _, _).
gives_count(Node, accelerators) :- flat_accelerators(Node, _).

%! means total(accelerators(System), Count): the system has {Count} accelerator(s)
%! unless total(accelerators(System), _): the number of accelerators is not known
size(accelerators(System), Count) :- set_count(System, Count).
term(accelerators(System), Index, @mul(Nodes, Count)) :-
    node_set(System, Index, Set),
    provisioned(Set, Nodes),
    per_node(Set, Count).

%! means powered(_, _): -
powered(Point, System) :- point(_, Point), inside(Point, System), set_count(System, _).

#program nodes_used.
%! rule nodes-used per point: nodes_used fits the system and the parallelism
%! source checker
%! clause §4.5.3
%! why A point is charged only for the nodes that it engages, so the count must be true.
node_entry(Point, Entry, Id) :-
    powered(Point, _),
    item(point_yaml(Point), "nodes_used", _, Entry),
    field(Entry, "system_node_ensemble_id", Id).
entry_set(Point, Entry, Set) :-
    node_entry(Point, Entry, Id),
    powered(Point, System),
    node_set(System, _, Set),
    field(Set, "system_node_ensemble_id", Id).
sets_matched(Point, Entry, Count) :-
    node_entry(Point, Entry, _),
    Count = #count { Set : entry_set(Point, Entry, Set) }.
repeated_entry(Point, Entry) :- node_entry(Point, Earlier, Id), node_entry(Point, Entry, Id), Earlier < Entry.
valid_entry(Point, Entry, Set, Nodes) :-
    entry_set(Point, Entry, Set),
    sets_matched(Point, Entry, 1),
    not repeated_entry(Point, Entry),
    field(Entry, "nodes", Nodes),
    provisioned(Set, Provisioned),
    @between(Nodes, 1, Provisioned) = true.
has_invalid_entry(Point) :-
    item(point_yaml(Point), "nodes_used", _, Entry),
    not valid_entry(Point, Entry, _, _).
lists_nodes(Point) :-
    powered(Point, _),
    field(point_yaml(Point), "nodes_used", _),
    not has_invalid_entry(Point).
nodes_known(Point) :- lists_nodes(Point).
nodes_known(Point) :- omitted(point_yaml(Point), "nodes_used").
% A set that is not listed counts as fully used.
engaged(Point, Set, Nodes) :- lists_nodes(Point), valid_entry(Point, _, Set, Nodes).
engaged(Point, Set, Nodes) :-
    nodes_known(Point),
    powered(Point, System),
    node_set(System, _, Set),
    provisioned(Set, Nodes),
    not entry_set(Point, _, Set),
    not idle(Point, Set).
engaged(Point, Set, n("0")) :- idle(Point, Set).
%! hide idle
idle(Point, Set) :-
    reading("unlisted_node_set", "none"),
    lists_nodes(Point),
    powered(Point, System),
    node_set(System, _, Set),
    not entry_set(Point, _, Set).
%! means total(capacity(Point), Count): the nodes that {Point} uses hold {Count} accelerator(s)
size(capacity(Point), Count) :- lists_nodes(Point), powered(Point, System), set_count(System, Count).
term(capacity(Point), Index, @mul(Nodes, Count)) :-
    lists_nodes(Point),
    engaged(Point, Set, Nodes),
    node_set(_, Index, Set),
    per_node(Set, Count).
satisfied("nodes-used", Point, at(point_yaml(Point), "nodes_used")) :- lists_nodes(Point).
only_with("nodes-used", point_yaml, "nodes_used").
needs("nodes-used", Point, at(point_yaml(Point), "")) :-
    invalid(point_yaml(Point), _, _),
    not nodes_known(Point).
reads("nodes-used", point_yaml, "nodes_used").

#program nodes_used__entries.
%! error twice(Id): node type {Id} is listed twice
%! error no_set(Id): node type {Id} matches {found} node sets of system_power.json, but must match one
%! error range: {found} nodes are used, but the set allows {low}–{high}
%! fix List each node type once, with the number of nodes that the point really ran on
violation("nodes-used", Point, twice(Id), at(Entry, "system_node_ensemble_id")) :-
    repeated_entry(Point, Entry),
    node_entry(Point, Entry, Id).
expect("nodes-used", Point, no_set(Id), at(Entry, "system_node_ensemble_id"), equal(Count, 1)) :-
    node_entry(Point, Entry, Id),
    sets_matched(Point, Entry, Count).
expect("nodes-used", Point, range, at(Entry, "nodes"), between(Nodes, 1, Provisioned)) :-
    entry_set(Point, Entry, Set),
    field(Entry, "nodes", Nodes),
    provisioned(Set, Provisioned).

#program nodes_used__capacity.
%! error too_few: the nodes used hold {found} accelerators, but the parallelism needs {bound}
%! warning spare(Used): fewer nodes would hold the {Used} accelerators that the parallelism needs
%! fix Give the number of nodes that the point really ran on, or correct the parallelism in system_desc.json
expect("nodes-used", Point, too_few, at(point_yaml(Point), "nodes_used"), at_least(Capacity, Used)) :-
    total(capacity(Point), Capacity),
    accelerators_used(Point, Used).
violation("nodes-used", Point, spare(Used), at(point_yaml(Point), "nodes_used")) :-
    total(capacity(Point), Capacity),
    accelerators_used(Point, Used),
    engaged(Point, Set, _),
    per_node(Set, Count),
    not idle(Point, Set),
    @at_least(@sub(Capacity, Count), Used) = true.

#program maximal_engagement.
%! rule maximal-engagement per point: The point runs as many replicas as the system holds
%! source checker
%! clause §4.5.3
%! why Leaving accelerators idle would let a submitter pick the most efficient slice of a system.
deployed(Point, Data, Size, Count) :-
    powered(Point, System),
    degree(Point, "data_parallel", Data),
    replica(Point, Size),
    total(accelerators(System), Count).
%! means replicas(Point, Data, Size, Most): the system holds {Most} replica(s), and {Point} runs {Data}
replicas(Point, Data, Size, @floor(@div(Count, Size))) :-
    deployed(Point, Data, Size, Count),
    @at_least(@min(Data, Size), 1) = true.
% Where a degree that was taken as 1 upsets the count, that degree is to blame.
%! means misread(Point, Key, Data, Most): {Key} is taken as 1
%! hide misread
misread(Point, Key, Data, Most) :-
    replicas(Point, Data, _, Most),
    Data != Most,
    omitted(point_yaml(Point), "dp_shortfall"),
    deployment_at(Point, Name, Key),
    Name != "disaggregated",
    not_integer(desc(Point), Key).
reads("maximal-engagement", point_yaml, "dp_shortfall").
needs("maximal-engagement", Point, desc(Point)) :- point(_, Point).
needs("maximal-engagement", Point, at(desc(Point), Key)) :- mistyped_degree(Point, _, Key).

#program maximal_engagement__stated.
%! warning unstated: no parallelism is stated as an integer, so the use of the accelerators cannot be checked
%! fix Give tensor_parallel, pipeline_parallel, expert_parallel and data_parallel as unquoted integers whose
%!   product is the number of accelerators; where experts share devices, expert_parallel is 1
%! instead no_accelerators: The official checker refuses any degree on a system with no accelerators, so leave
%!   them null and acknowledge this warning
%! warning disaggregated: the point is disaggregated, so reviewers check its use of the accelerators by hand
%! fix Every disaggregated point gets this warning. Acknowledge it, with the sizes of the prefill and decode
%!   pools as the reason
%! warning uncounted: the accelerators per node are not known, so their use cannot be checked
%! fix Give accelerators_per_node in system_desc.json
violation("maximal-engagement", Point, unstated, desc(Point)) :-
    powered(Point, _),
    readable(desc(Point)),
    not stated_degree(Point, _, _),
    not mistyped_degree(Point, _, _).
violation("maximal-engagement", Point, disaggregated, at(desc(Point), Key)) :-
    powered(Point, _),
    stated_degree(Point, _, _),
    disaggregated(Point),
    deployment_at(Point, "disaggregated", Key).
violation("maximal-engagement", Point, uncounted, desc(Point)) :-
    powered(Point, System),
    known(power, System),
    replica(Point, _),
    not total(accelerators(System), _).

#program maximal_engagement__fits.
%! error not_positive: the parallelism gives {found}, but each degree must be at least 1
%! stricter The Rules' template has 0 as a placeholder; the official checker fails it
%! error too_many(Size): data_parallel is {found}, but the system holds only {bound} replica(s) of {Size}
%!   accelerator(s)
%! fix State the parallelism that the point ran with, as unquoted integers
%! instead no_accelerators: The official checker counts degrees in accelerators, and this system has none. Set
%!   all four to null, and state the parallelism in config_summary_notes
%! error experts(Size): data_parallel is {found}, but at TP × PP × EP = {Size}, the system holds only {bound}
%!   replica(s)
%! stricter The official checker multiplies by EP even where the experts share the other ranks' devices (open
%!   reading O15 of the Rules, expert_parallel_devices, which --reading can change)
%! fix State the degrees so that their product is the number of accelerators used; describe the real layout in
%!   config_summary_notes
%! instead no_accelerators: The official checker counts degrees in accelerators, and this system has none. Set
%!   all four to null, and state the parallelism in config_summary_notes
expect("maximal-engagement", Point, not_positive, desc(Point), at_least(@min(Data, Size), 1)) :-
    deployed(Point, Data, Size, _).
expect("maximal-engagement", Point, too_many(Size), at(desc(Point), "data_parallel"), at_most(Data, Most)) :-
    replicas(Point, Data, Size, Most),
    not misread(Point, _, _, _),
    not multiplies_experts(Point).
%! hide multiplies_experts
multiplies_experts(Point) :-
    stated_degree(Point, "expert_parallel", Expert),
    Expert != n("1"),
    not shares_devices(Point, _).
expect("maximal-engagement", Point, experts(Size), at(desc(Point), "data_parallel"), at_most(Data, Most)) :-
    replicas(Point, Data, Size, Most),
    not misread(Point, _, _, _),
    multiplies_experts(Point).

#program maximal_engagement__misread.
%! error misread(Data, Most): {key} is not a plain integer, so the official checker takes it as 1, and then
%!   counts {Data} replica(s) where the system holds {Most}
%! fix Write {key} as a whole number, with no quotes and no decimal point
violation("maximal-engagement", Point, misread(Data, Most), at(desc(Point), Key)) :-
    misread(Point, Key, Data, Most).

#program maximal_engagement__all_replicas.
%! error too_few(Size): data_parallel is {found}, but the system holds {bound} replicas of {Size}
%!   accelerator(s)
%! fix Run with all replicas, or add dp_shortfall with dp_actual, dp_formula and a reason
expect("maximal-engagement", Point, too_few(Size), at(desc(Point), "data_parallel"), at_least(Data, Most)) :-
    replicas(Point, Data, Size, Most),
    omitted(point_yaml(Point), "dp_shortfall"),
    not misread(Point, _, _, _).

#program maximal_engagement__shortfall.
%! error shortfall_wrong: {key} is {found}, but should be {bound}
%! fix Correct dp_shortfall
%! warning shortfall(Data, Most): the point runs {Data} of {Most} possible replicas; reviewers will weigh the
%!   reason
%! fix Run the point with all {Most} replicas, or acknowledge this warning
%! warning shortfall_unneeded: dp_shortfall is given, but the point runs all possible replicas
%! fix Remove dp_shortfall
falls_short(Point, Data, Most) :- replicas(Point, Data, _, Most), @below(Data, Most) = true.
shortfall_should_say(Point, "dp_shortfall.dp_actual", Data) :- falls_short(Point, Data, _).
shortfall_should_say(Point, "dp_shortfall.dp_formula", Most) :- falls_short(Point, _, Most).
expect("maximal-engagement", Point, shortfall_wrong, at(point_yaml(Point), Key), equal(Stated, Value)) :-
    shortfall_should_say(Point, Key, Value),
    field(point_yaml(Point), Key, Stated).
violation("maximal-engagement", Point, shortfall(Data, Most), at(point_yaml(Point), "dp_shortfall")) :-
    falls_short(Point, Data, Most),
    field(point_yaml(Point), "dp_shortfall.dp_actual", Data),
    field(point_yaml(Point), "dp_shortfall.dp_formula", Most).
violation("maximal-engagement", Point, shortfall_unneeded, at(point_yaml(Point), "dp_shortfall")) :-
    replicas(Point, Most, _, Most),
    field(point_yaml(Point), "dp_shortfall", _).

#program point_power.
engaged_share(Point, Set, @div(Nodes, Provisioned)) :-
    engaged(Point, Set, Nodes),
    provisioned(Set, Provisioned).
partly_engaged(Point) :- engaged_share(Point, _, Share), Share != n("1").

%! means point_kw(Point, Kilowatts): {Point} is charged {Kilowatts} kW
point_kw(Point, Kilowatts) :-
    nodes_known(Point),
    powered(Point, System),
    provisioned_kw(System, Kilowatts),
    not partly_engaged(Point).
% A declared total cannot be split by set, so it scales with the most used one.
point_kw(Point, @round(@mul(Kilowatts, Largest), 2)) :-
    partly_engaged(Point),
    powered(Point, System),
    declares_power(System),
    provisioned_kw(System, Kilowatts),
    (Order, Largest) = #max { (@order(Share), Share) : engaged_share(Point, _, Share) }.
point_kw(Point, @round(@div(@add(Watts, @div(@mul(Switches, Used), Nodes)), 1000), 2)) :-
    powered(Point, System),
    total(engaged_w(Point), Watts),
    total(engaged_nodes(Point), Used),
    total(nodes(System), Nodes),
    total(switches(System), Switches),
    not declares_power(System).

%! means total(engaged_w(Point), Watts): the nodes that {Point} uses draw {Watts} W
%! means total(engaged_nodes(Point), Nodes): {Point} uses {Nodes} node(s)
size((engaged_w(Point); engaged_nodes(Point)), Count) :-
    partly_engaged(Point),
    powered(Point, System),
    set_count(System, Count).
term(engaged_nodes(Point), Index, Nodes) :-
    partly_engaged(Point),
    engaged(Point, Set, Nodes),
    node_set(_, Index, Set).
term(engaged_w(Point), Index, @mul(@add(@mul(@add(1, Overhead), Major), Published), Share)) :-
    partly_engaged(Point),
    engaged_share(Point, Set, Share),
    node_set(System, Index, Set),
    overhead(System, Overhead),
    set_major_w(Set, Major),
    set_published_w(Set, Published).

%! means tps_per_kw(Point, Rate): {Point} produces {Rate} tokens/s for each kW
tps_per_kw(Point, @div(Rate, Kilowatts)) :- system_tps(Point, Rate), point_kw(Point, Kilowatts).

#program tps_per_kw_stored.
%! rule metric-consistency-tps-per-kw per point: A stored system_tps_per_kw matches throughput over power
%! source checker
%! clause §4.5.3
%! why The normalised result is the point's throughput over its own share of the provisioned power.
%! with stored_metric
stores_tps_per_kw(Point) :- field(summary(Point), "system_tps_per_kw", n(_)).
stored_metric("metric-consistency-tps-per-kw", Point, "system_tps_per_kw", Rate) :-
    tps_per_kw(Point, Rate),
    stores_tps_per_kw(Point).
exempt("metric-consistency-tps-per-kw", Point, "no system_tps_per_kw is stored as a number") :-
    readable(summary(Point)),
    not stores_tps_per_kw(Point).
requires("metric-consistency-tps-per-kw", summary, "duration_ns").
%! word point_power: the point's own power
needs("metric-consistency-tps-per-kw", Point, point_power) :- powered(Point, _), not tps_per_kw(Point, _).
rests_on(point_power, ("nodes-used"; "point-config-valid"; "measurement-points-present")).
