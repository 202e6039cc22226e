% Submission Rules §2.6: leads that come from setting systems side by side, in one submission or in several.
% A rule here reads folders, benchmark/2, the catalog and figure/3, which review/figures.lp derives.

#program round_facts.
#defined figure/3.

#program one_power_per_system.
%! rule one-power-per-system per system: A system has the same power wherever it is submitted
%! source review
%! clause §4.5.2, Submission Rules §2.6
%! why Provisioned power belongs to the hardware, so one of two figures is wrong, or the systems differ.
%! info two_powers(Id, Other): {Id:quoted} has {found} kW here, but {bound} kW in {Other}
%! fix Ask which system_power.json is right; systems that differ need IDs of their own
%! means powered_as(System, Id, Kilowatts): {System} gives {Id:quoted} a power of {Kilowatts} kW
powered_as(System, Id, Kilowatts) :-
    figure(System, "system_id", Id),
    figure(System, "provisioned_kw", Kilowatts).
stated_power(Id, Kilowatts) :- powered_as(_, Id, Kilowatts).
power_votes(Id, Kilowatts, Votes) :-
    stated_power(Id, Kilowatts),
    Votes = #count { System : powered_as(System, Id, Kilowatts) }.
% The odd one out gets the lead. Of two figures that are equally common, both do.
outvoted_power(Id, Kilowatts, Other, Theirs) :-
    power_votes(Id, Kilowatts, Votes),
    power_votes(Id, Other, Theirs),
    Theirs >= Votes,
    catalog("review_power_gap", Share),
    @close_to(Kilowatts, Other, Share) = false.
rival_power(Id, Kilowatts, Other) :-
    outvoted_power(Id, Kilowatts, _, _),
    (Most, Other) = #max { (Votes, Any) : outvoted_power(Id, Kilowatts, Any, Votes) }.
first_powered(Id, Kilowatts, System) :-
    rival_power(Id, _, Kilowatts),
    System = #min { Any : powered_as(Any, Id, Kilowatts) }.

expect("one-power-per-system", System, two_powers(Id, Other), power(System),
       close_to(Kilowatts, Rival, Share)) :-
    powered_as(System, Id, Kilowatts),
    rival_power(Id, Kilowatts, Rival),
    first_powered(Id, Rival, Other),
    catalog("review_power_gap", Share).
satisfied("one-power-per-system", System, power(System)) :- powered_as(System, _, _).
%! word system_figures: a system_desc_id and a provisioned power
needs("one-power-per-system", System, system_figures) :- system(System), not powered_as(System, _, _).

#program near_its_peers.
%! rule near-its-peers per curve: A curve's throughput is near that of others on similar hardware
%! source review
%! clause Submission Rules §2.6
%! why Reviewers ask whether a result is in the range that its hardware allows. The peer is the median curve
%!   of the same model and accelerator, and the two are compared at the highest load that they share.
%! info far_above(Chip, Ratio, Own, Other, Theirs): each {Chip:quoted} gives {Own} tokens/s, {Ratio} times the
%!   {Theirs} at a similar load in {Other}
%! fix Ask what explains the gain, and check the count of accelerators and the length of the answers
%! info far_below(Chip, Ratio, Own, Other, Theirs): each {Chip:quoted} gives {Own} tokens/s, only
%!   {Ratio:percent} of the {Theirs} at a similar load in {Other}
%! fix Ask whether all the hardware was in use, and whether the run was disturbed
%! means peer_group(Curve, _, Count): {Curve} runs on {Count} processors or accelerators
peer_group(Curve, (Model, Chip), Count) :-
    model_folder(System, Curve, _),
    benchmark(Curve, Model),
    figure(System, "like_hardware", Chip),
    figure(System, "hardware_count", Count).
peer_order(Group, Curve, @order(@div(Peak, Count))) :-
    peer_group(Curve, Group, Count),
    figure(Curve, "peak_tps", Peak).
peer_rank(Group, Curve, Rank) :-
    peer_order(Group, Curve, Order),
    Rank = #count { Other : peer_order(Group, Other, Less), (Less, Other) < (Order, Curve) }.
ranked_group(Group) :- peer_order(Group, _, _).
peers_known(Group, Count) :- ranked_group(Group), Count = #count { Curve : peer_order(Group, Curve, _) }.
peerless(Curve) :- peer_order(Group, Curve, _), peers_known(Group, 1).

% The median of the others. Where that falls between two, it is the middle one of all.
median_rank(Group, Curve, Count / 2) :-
    peer_rank(Group, Curve, Rank),
    peers_known(Group, Count),
    Rank < Count / 2.
median_rank(Group, Curve, (Count - 1) / 2) :-
    peer_rank(Group, Curve, Rank),
    peers_known(Group, Count),
    Rank >= Count / 2.
%! means median_peer(Curve, Other): the median of its peers is {Other}
median_peer(Curve, Other) :- median_rank(Group, Curve, Rank), peer_rank(Group, Other, Rank).

%! means per_chip(Curve, Point, Load, Rate): at {Point}, each processor or accelerator serves {Load} requests
%!   at {Rate} tokens/s
per_chip(Curve, Point, @div(Level, Count), @div(Rate, Count)) :-
    peer_group(Curve, _, Count),
    not peerless(Curve),
    point(Curve, Point),
    figure(Point, "concurrency", Level),
    figure(Point, "system_tps", Rate).
% The highest load comes first, and then the nearest match for it.
like_load(Curve, (@order(Load), @order(@div(@min(Load, Theirs), @max(Load, Theirs)))), Point, Match) :-
    median_peer(Curve, Other),
    per_chip(Curve, Point, Load, _),
    per_chip(Other, Match, Theirs, _),
    catalog("review_peers", "like_load", Factor),
    @at_most(@max(Load, Theirs), @mul(@min(Load, Theirs), Factor)) = true.
matched_points(Curve, Point, Match) :-
    like_load(Curve, _, _, _),
    (Best, Point, Match) = #max { (Order, Own, Any) : like_load(Curve, Order, Own, Any) }.
peer_comparison(Curve, Point, Chip, @div(Rate, Theirs), @round(Rate, 1), Match, @round(Theirs, 1)) :-
    matched_points(Curve, Point, Match),
    peer_group(Curve, (_, Chip), _),
    per_chip(Curve, Point, _, Rate),
    per_chip(_, Match, _, Theirs).

expect("near-its-peers", Curve, far_above(Chip, @round(Ratio, 2), Own, Match, Theirs), summary(Point),
       at_most(Ratio, Factor)) :-
    peer_comparison(Curve, Point, Chip, Ratio, Own, Match, Theirs),
    catalog("review_peers", "far", Factor).
expect("near-its-peers", Curve, far_below(Chip, @round(Ratio, 2), Own, Match, Theirs), summary(Point),
       at_least(Ratio, @div(1, Factor))) :-
    peer_comparison(Curve, Point, Chip, Ratio, Own, Match, Theirs),
    catalog("review_peers", "far", Factor).
exempt("near-its-peers", Curve, "no other curve runs its model on like hardware") :- peerless(Curve).
%! word peer_figures: one model of accelerator, its count, and a load that the median peer has too
needs("near-its-peers", Curve, peer_figures) :- curve(Curve), not matched_points(Curve, _, _).
