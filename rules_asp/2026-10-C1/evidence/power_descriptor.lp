% Rules §4.5.2 and Appendix E.7: what makes a power descriptor acceptable.

#program power_optional.
% Only the Standardized division is normalised by power. A file that is there is checked all the same.
%! means without_power(System): the system has no system_power.json, and its division needs none
without_power(System) :-
    reading("power_file_divisions", "standardized"),
    missing(power(System)),
    system_description(System, File),
    field(File, "division", Division),
    catalog("divisions_without_power", @lower(@strip(Division))).
power_rule(
    "power-descriptor"; "power-estimated"; "nodes-used"; "maximal-engagement"; "metric-consistency-tps-per-kw"
).
exempt(Rule, System, "its division needs no power file") :- power_rule(Rule), without_power(System).
exempt(Rule, Point, "its division needs no power file") :-
    power_rule(Rule),
    without_power(System),
    inside(Point, System).
uses(Rule, power) :- power_rule(Rule).

#program power_descriptor.
%! rule power-descriptor per system: system_power.json gives the system's provisioned power
%! source checker
%! clause §4.5.2, Appendix E
%! why Standardized results are published per kilowatt, so each figure needs a public source.
%! with file_faults
%! error missing: system_power.json is missing
%! fix Describe the system's nodes and networks as in Appendix E; only Serviced and RDI may leave it out
%! error unknown: {key} is {found}, but must be one of {choices}
%! error no_sets: node_sets is empty
%! error set_id_twice(Id): two node sets have the node_set_id {Id}
%! error required(Why): {key} is not given, but {Why}
%! fix Correct system_power.json, following Appendix E
%! error no_components: components is not given, but the method is component_sum
%! stricter With a declared_provisioned_power, the Rules' own example leaves the components out
%! fix List the node's CPUs, accelerators and scale-up network
%! error value_count: {key} gives {found} of value_w, value_kw and value_pj, but must give exactly one
%! error not_watts: {key} is a power, so it needs value_w or value_kw
%! error not_energy: {key} is an energy, so it needs value_pj
%! fix Give one value, in the right unit
%! error not_a_link: the source is {found}, but must be an http or https link
%! fix Link to the public document that states the figure
%! error no_default: {key} is not given, and Appendix D has no default for this part
%! fix Give the figure with its source, or a declared_provisioned_power
%! error counted_twice: {key} is given as well as combined_cpu_accelerator, which already includes it
%! fix Keep one of the two
%! error rack_size: nodes_in_published_rack is {found}, but must be above nodes_provisioned, {bound}
%! fix For a whole rack, use published_system with the rack's figure divided by its nodes
%! error cooling: cooling is {found}, but system_desc.json describes {bound} cooling
%! fix Make the two agree; a system with both kinds counts as air
%! error recomputed: {key} is {found}, but the other figures in system_power.json give {bound}
%! fix Correct the figure, or leave it out
%! error no_network(Nodes): {Nodes} nodes have neither a scale-up nor a scale-out network
%! fix Declare the network that joins them, as scale_out or as each set's scale_up_network
%! warning no_fabric(Nodes): {Nodes} nodes declare no scale-out network
%! fix Declare it as scale_out, or acknowledge this warning if they share one scale-up domain
%! warning lone_fabric: a single node declares a scale-out network
%! fix Set scale_out.present to false, unless the run used it
%! error nics_uncounted: the NICs are not counted, but a component sum does not include them
%! error nics_counted: the NICs are counted, but a published node figure already includes them
%! fix Count them for a component sum; for a published figure, only with excluded_from_published_power
%! error bandwidth_low: required_bandwidth_tbps is {found}, but the NICs add up to {bound}
%! warning bandwidth_high: required_bandwidth_tbps is {found}, but the NICs add up to only {bound}
%! fix Give the sum of all NIC rates, in terabits a second
%! error switches_short: the switches carry {found} Tb/s, but {bound} are required
%! fix List enough switches for all NICs
%! warning unknown_node_type(Id): system_node_ensemble_id {Id} is not a node type of system_desc.json
%! fix Use the id of the node type that this set describes
validates("power-descriptor", System, power(System)) :- system(System).
violation("power-descriptor", System, missing, power(System)) :- missing(power(System)).
satisfied("power-descriptor", System, power(System)) :- provisioned_kw(System, _).
expect("power-descriptor", System, unknown, at(power(System), "cooling"),
       listed(Cooling, "cooling_overhead")) :-
    field(power(System), "cooling", Cooling).

#program power_descriptor__flat.
%! error flat_format(Key): this is the flat format of September 2026 ({Key} belongs to it), which is
%!   no longer accepted
%! fix Write it anew as Appendix E has it: system_desc_id, cooling, scale_out, and node_sets with each part's count for
%!   one node and its power with a source. `endpoints-lint schema power` describes every key
%! means flat_power_file(System, Key): the power file has {Key} at its top, and no node_sets
flat_power_file(System, Key) :-
    readable(power(System)),
    not field(power(System), "node_sets", _),
    Key = #min { Any : catalog("flat_power_keys", Any), field(power(System), Any, _) },
    Key != #sup.
violation("power-descriptor", System, flat_format(Key), power(System)) :- flat_power_file(System, Key).
reported_elsewhere(Place) :- flat_power_file(System, _), invalid(power(System), Place, _).

#program power_sources.
value_key("value_w"; "value_kw"; "value_pj").
mistyped_figure(at(Node, Key)) :-
    figure(System, at(Node, Key)),
    subkey(Key, _, Inner),
    invalid(power(System), at(Node, Inner), _).
expect("power-descriptor", System, value_count, Figure, equal(Count, 1)) :-
    figure(System, Figure),
    Count = #count { Name : value_key(Name), figure_says(Figure, Name, _) },
    not mistyped_figure(Figure).
expect("power-descriptor", System, unknown, at(Node, Inner), listed(Type, "power_source_types")) :-
    figure(System, at(Node, Key)),
    subkey(Key, "source_type", Inner),
    field(Node, Inner, Type).
expect("power-descriptor", System, unknown, at(Node, Inner), listed(Source, "power_default_sources")) :-
    figure(System, at(Node, Key)),
    figure_says(at(Node, Key), "source_type", "mlc_default"),
    subkey(Key, "source", Inner),
    field(Node, Inner, Source).
expect("power-descriptor", System, not_a_link, at(Node, Inner), matches(Source, "^https?://")) :-
    figure(System, at(Node, Key)),
    figure_says(at(Node, Key), "source_type", Type),
    Type != "mlc_default",
    subkey(Key, "source", Inner),
    field(Node, Inner, Source).

in_watts(System, Figure) :- wanted(System, Figure).
in_watts(System, at(power(System), "declared_provisioned_power")) :- declares_power(System).
violation("power-descriptor", System, not_watts, Figure) :-
    in_watts(System, Figure),
    figure_says(Figure, "value_pj", _),
    not stated_watts(Figure, _).
violation("power-descriptor", System, not_energy, Figure) :-
    wanted_energy(System, Figure),
    stated_watts(Figure, _),
    not figure_says(Figure, "value_pj", _).
violation("power-descriptor", System, no_default, Figure) :- gap(System, Figure), not declares_power(System).

#program power_node_sets.
must_give(System, at(Set, ("components.cpu"; "components.accelerator")),
          "there is no combined_cpu_accelerator") :-
    itemised(System, Set),
    field(Set, "components", _).
must_give(System, at(Set, "components.scale_up_network"),
          "a component sum needs it, if only as `method: none`") :-
    by_components(System, Set),
    field(Set, "components", _).
must_give(System, at(Set, "components.scale_up_network.switch_count"), "the method is declared_tdp") :-
    wanted(System, at(Set, "components.scale_up_network.tdp_per_switch")).
must_give(System, at(Set, "components.scale_up_network.aggregate_bandwidth_tbps"),
          "the method is bandwidth_estimate") :-
    wanted_energy(System, at(Set, _)).
must_give(System, at(Set, "published_power"), "the method rests on a published figure") :-
    by_publication(System, Set).
must_give(System, at(Set, "nodes_in_published_rack"), "the method is node_scaling") :-
    node_set(System, _, Set),
    method(Set, "node_scaling").
violation("power-descriptor", System, required(Why), at(Node, Key)) :-
    must_give(System, at(Node, Key), Why),
    omitted(Node, Key).

#program power_node_sets__identity.
violation("power-descriptor", System, no_sets, at(power(System), "node_sets")) :- set_count(System, 0).
violation("power-descriptor", System, set_id_twice(Id), at(Second, "node_set_id")) :-
    node_set(System, Earlier, First),
    field(First, "node_set_id", Id),
    node_set(System, Later, Second),
    field(Second, "node_set_id", Id),
    Earlier < Later.
violation("power-descriptor", System, unknown_node_type(Id), at(Set, "system_node_ensemble_id")) :-
    node_set(System, _, Set),
    field(Set, "system_node_ensemble_id", Id),
    described_node_type(System, _, _),
    not described_node_type(System, Id, _).

#program power_node_sets__components.
violation("power-descriptor", System, no_components, at(Set, "components")) :-
    by_components(System, Set),
    omitted(Set, "components"),
    not total_suffices(Set).
%! hide total_suffices
total_suffices(Set) :-
    reading("components_with_total", "optional"),
    declares_power(System),
    by_components(System, Set),
    omitted(Set, "components").
unit_figure("components.cpu.tdp_per_unit"; "components.accelerator.tdp_per_unit").
violation("power-descriptor", System, counted_twice, at(Set, Key)) :-
    wanted(System, at(Set, "components.combined_cpu_accelerator")),
    unit_figure(Key),
    field(Set, Key, _).

#program power_node_sets__rack.
expect("power-descriptor", System, rack_size, at(Set, "nodes_in_published_rack"), above(Rack, Nodes)) :-
    node_set(System, _, Set),
    method(Set, "node_scaling"),
    field(Set, "nodes_in_published_rack", Rack),
    provisioned(Set, Nodes).

#program power_cooling.
cooling_text(System, @lower(Text)) :- system_description(System, File), field(File, "cooling", Text).
cooling_text(System, @lower(Text)) :-
    system_description(System, File),
    item(File, "node_types", _, Node),
    field(Node, "cooling", Text).
mentions_cooling(System, Text, Kind) :-
    cooling_text(System, Text),
    catalog("cooling_words", Kind, Pattern),
    @matches(Text, Pattern) = true.
% Mixed cooling counts as air, which has the larger overhead.
names_air(System) :- mentions_cooling(System, Text, "air"), not mentions_cooling(System, Text, "liquid").
%! means described_cooling(System, Kind): system_desc.json describes {Kind} cooling
described_cooling(System, "air") :- names_air(System).
described_cooling(System, "liquid") :- mentions_cooling(System, _, "liquid"), not names_air(System).
expect("power-descriptor", System, cooling, at(power(System), "cooling"), equal(Cooling, Described)) :-
    field(power(System), "cooling", Cooling),
    catalog("cooling_overhead", Cooling),
    described_cooling(System, Described),
    not may_choose_cooling(System).
%! hide may_choose_cooling
may_choose_cooling(System) :-
    reading("mixed_cooling", "either"),
    names_air(System),
    mentions_cooling(System, _, "liquid").

#program power_fabric.
fabric_key("scale_out.cabling"; "scale_out.required_bandwidth_tbps"; "scale_out.nics"; "scale_out.switches").
must_give(System, at(power(System), Key), "scale_out.present is true") :- has_fabric(System), fabric_key(Key).

#program power_fabric__network.
has_scale_up(System) :- by_publication(System, _).
has_scale_up(System) :-
    by_components(System, Set),
    not field(Set, "components.scale_up_network.method", "none").
nodes_without_scale_out(System, Nodes) :-
    field(power(System), "scale_out.present", false),
    total(nodes(System), Nodes),
    @above(Nodes, 1) = true.
violation("power-descriptor", System, no_network(Nodes), at(power(System), "scale_out.present")) :-
    nodes_without_scale_out(System, Nodes),
    not has_scale_up(System).
violation("power-descriptor", System, no_fabric(Nodes), at(power(System), "scale_out.present")) :-
    nodes_without_scale_out(System, Nodes),
    has_scale_up(System).
violation("power-descriptor", System, lone_fabric, at(power(System), "scale_out.present")) :-
    has_fabric(System),
    total(nodes(System), n("1")).

#program power_fabric__nics.
violation("power-descriptor", System, nics_counted, at(power(System), "scale_out.nics.counted")) :-
    counts_nics(System),
    by_publication(System, _),
    not by_components(System, _),
    not nics_excluded(System).
violation("power-descriptor", System, nics_uncounted, at(power(System), "scale_out.nics.counted")) :-
    has_fabric(System),
    field(power(System), "scale_out.nics.counted", false),
    by_components(System, _).

#program power_fabric__bandwidth.
%! means nic_tbps(System, Rate): all NICs together carry {Rate} Tb/s
nic_tbps(System, @div(@mul(Nodes, Count, Gigabits), 1000)) :-
    has_fabric(System),
    total(nodes(System), Nodes),
    field(power(System), "scale_out.nics.count_per_node", Count),
    field(power(System), "scale_out.nics.bandwidth_per_nic_gbps", Gigabits).
% Rounded to a megabit, so that 0.1 + 0.2 is 0.3.
bandwidths(System, @round(Stated, 6), @round(FromNics, 6)) :-
    field(power(System), "scale_out.required_bandwidth_tbps", Stated),
    nic_tbps(System, FromNics).
% The official checker lets a rate fall short by a megabit.
fabric_rate(System, stated, Stated, FromNics) :-
    field(power(System), "scale_out.required_bandwidth_tbps", Stated),
    nic_tbps(System, FromNics).
fabric_rate(System, offered, Offered, @max(Stated, FromNics)) :-
    total(offered(System), Offered),
    fabric_rate(System, stated, Stated, FromNics).
%! hide barely_short
barely_short(System, What) :-
    fabric_rate(System, What, Rate, Needed),
    catalog("power_tolerance", "terabits", Tolerance),
    @below(Rate, Needed) = true,
    @at_least(Rate, @sub(Needed, Tolerance)) = true.
expect("power-descriptor", System, bandwidth_low, at(power(System), "scale_out.required_bandwidth_tbps"),
       at_least(Stated, FromNics)) :-
    bandwidths(System, Stated, FromNics),
    not barely_short(System, stated).
expect("power-descriptor", System, bandwidth_high, at(power(System), "scale_out.required_bandwidth_tbps"),
       at_most(Stated, FromNics)) :-
    bandwidths(System, Stated, FromNics).
%! means total(offered(System), Rate): the switches carry {Rate} Tb/s
size(offered(System), Count) :- has_fabric(System), field(power(System), "scale_out.switches", list(Count)).
term(offered(System), Index, @mul(Count, Rate)) :-
    switch(System, Index, Switch),
    field(Switch, "count", Count),
    field(Switch, "bandwidth_tbps", Rate).
expect("power-descriptor", System, switches_short, at(power(System), "scale_out.switches"),
       at_least(@round(Offered, 6), @max(Stated, FromNics))) :-
    total(offered(System), Offered),
    bandwidths(System, Stated, FromNics),
    not barely_short(System, offered).

#program power_recomputed.
recomputed(System, "computed.major_components_w", Watts, "watts") :- total(major(System), Watts).
recomputed(System, "computed.other_components_w", Watts, "watts") :- other_w(System, Watts).
recomputed(System, "computed.published_node_power_w", Watts, "watts") :- total(published(System), Watts).
recomputed(System, "computed.scale_out_switch_power_w", Watts, "watts") :- total(switches(System), Watts).
recomputed(System, "computed.total_system_power_w", Watts, "watts") :- system_w(System, Watts).
recomputed(System, "computed.overhead_fraction", Share, "fraction") :- overhead(System, Share).
recomputed(System, "provisioned_power_kw", Kilowatts, "kilowatts") :- provisioned_kw(System, Kilowatts).
expect("power-descriptor", System, recomputed, at(power(System), Key), within(Stated, Value, Tolerance)) :-
    recomputed(System, Key, Value, Unit),
    field(power(System), Key, Stated),
    catalog("power_tolerance", Unit, Tolerance),
    not gap(System, _).

#program power_estimated.
%! rule power-estimated per system: The provisioned power uses no default value
%! source checker
%! clause §4.5.2, Appendix D
%! why A result whose power includes a default is published with the tag "MLC Estimated Power".
%! warning default(Others): {key} is an MLCommons default{Others}, so the result is tagged "MLC Estimated Power"
%! warning filled_in(Watts, Others): {key} is left out and taken as {Watts} W{Others}, so the result is tagged
%!   "MLC Estimated Power"
%! fix To avoid the tag, give the vendor's figure for each, with a link
% With a declared figure, the parts never reach the result.
reaches_result(System, Figure) :- wanted(System, Figure), not declares_power(System).
reaches_result(System, Figure) :- wanted_energy(System, Figure), not declares_power(System).
reaches_result(System, at(power(System), "declared_provisioned_power")) :- declares_power(System).
estimate(System, default, Figure) :-
    known(power, System),
    reaches_result(System, Figure),
    figure_says(Figure, "source_type", "mlc_default").
estimate(System, filled_in(Watts), Figure) :-
    known(power, System),
    reaches_result(System, Figure),
    filled_in(System, Figure, Watts).
% The tag is the system's, so it is reported once, at the first such figure.
first_estimate(System, Figure) :- estimate(System, _, _), Figure = #min { Any : estimate(System, _, Any) }.
phrase_item(estimates(System), @replace(Key, "^components[.]", "")) :-
    estimate(System, _, at(Node, Key)),
    not first_estimate(System, at(Node, Key)).
%! hide other_estimates
other_estimates(System, @concat(" (with defaults for ", Keys, " too)")) :- phrase(estimates(System), Keys).
other_estimates(System, "") :- first_estimate(System, _), not phrase_item(estimates(System), _).
violation("power-estimated", System, default(Others), Figure) :-
    estimate(System, default, Figure),
    first_estimate(System, Figure),
    other_estimates(System, Others).
violation("power-estimated", System, filled_in(Watts, Others), Figure) :-
    estimate(System, filled_in(Watts), Figure),
    first_estimate(System, Figure),
    other_estimates(System, Others).
satisfied("power-estimated", System, power(System)) :- known(power, System).
