% Rules §6: whether the performance run that a config describes can count.

#program planned_count.
% planned_count(Point, Place, Name, Count): the samples, or the trajectories, that the config asks for.
%! means planned_count(Point, Place, _, Count): {Place:key} is {Count}
%! unless planned_count(Point, _, _, _): {Point} gives no count
planned_count(Point, at(config(Point), Key), "samples", @number(Count)) :-
    sample_count_key(Key),
    field(config(Point), Key, Count),
    not agentic_point(Point).
planned_count(Point, at(Set, Key), "trajectories", Count) :-
    Key = "agentic_inference.num_trajectories_to_issue",
    agentic_point(Point),
    performance_set(Point, Set),
    field(Set, Key, Count).
%! means pass_unit(Point, Size): one pass of {Point} is {Size}
%! unless pass_unit(Point, _): the size of a pass of {Point} is not known
pass_unit(Point, Size) :- issue_unit(Point, Size), not agentic_point(Point).
pass_unit(Point, Size) :- agentic_point(Point), catalog("agentic_trajectories", Size).

% A cap of 0 is none. The older client's top-level `timeout` limits nothing.
%! means run_cap(Point, Place, Seconds): {Place:key} ends the run after {Seconds} s
run_cap(Point, at(config(Point), Key), @div(Value, PerSecond)) :-
    cap_key(Key, PerSecond),
    field(config(Point), Key, Value),
    @above(Value, 0) = true.
%! means least_seconds(Point, Seconds): {Point} must run for at least {Seconds} s
least_seconds(Point, Seconds) :-
    min_duration(Point, Seconds),
    not offline_mode(Point, "dedicated"),
    not scores_only(Point).
least_seconds(Point, Seconds) :-
    offline_mode(Point, "dedicated"),
    offline_seconds(Point, Seconds),
    not duration_waived(Point),
    not scores_only(Point).
offline_seconds(Point, Seconds) :- min_duration(Point, Seconds).
offline_seconds(Point, Seconds) :-
    point(_, Point),
    catalog("min_duration_s", "single_turn", Seconds),
    not min_duration(Point, _).

#program planned_length.
%! rule planned-length per point: The config lets the run be long enough
%! source rules
%! clause §6.2, §6.4
%! why The client runs a count of samples, not a time, and stops at a cap without complaint.
%! error too_few: {key} is {found}, but one pass over the dataset is {bound} samples
%! warning partial_pass: {key} is {found}, which is not a whole number of passes of {bound} samples
%! fix Issue a whole number of passes: a multiple of {bound}
%! error count(Value): {key} is {Value:quoted}, but must be a whole number above 0
%! warning unsized(Least): {key} is not given, so the client picks a count, which may not last {Least} s
%! fix Set it to whole passes that last long enough; `endpoints-lint plan --pilot RUN` works that out
%! error cap: {key} ends the run after {found} s, but {bound} s are needed
%! fix Raise it well above {bound} s, or take it out
% dataset-passes holds the trajectories to a pass.
expect("planned-length", Point, too_few, Place, at_least(Count, Size)) :-
    planned_count(Point, Place, "samples", Count),
    pass_unit(Point, Size).
expect("planned-length", Point, partial_pass, Place, multiple_of(Count, Size)) :-
    planned_count(Point, Place, "samples", Count),
    pass_unit(Point, Size),
    @above(Count, Size) = true.
%! unless sound_count(_): -
sound_count(Point) :- planned_count(Point, _, _, Count), @multiple_of(Count, 1) = true.
violation("planned-length", Point, count(Value), at(config(Point), Key)) :-
    sample_count_key(Key),
    field(config(Point), Key, Value),
    not sound_count(Point),
    not agentic_point(Point),
    not unset_variable(Point, Key, _).
violation("planned-length", Point, unsized(Least), at(config(Point), Key)) :-
    count_key_at(Point, Key),
    readable(config(Point)),
    least_seconds(Point, Least),
    not field(config(Point), Key, _),
    not invalid(config(Point), at(config(Point), Key), _),
    not agentic_point(Point).
expect("planned-length", Point, cap, Place, at_least(Seconds, Least)) :-
    run_cap(Point, Place, Seconds),
    least_seconds(Point, Least).
satisfied("planned-length", Point, config(Point)) :- readable(config(Point)), agentic_point(Point).
uses("planned-length", benchmark).
exempt("planned-length", Point, "the run has ended") :- at_stage(Point, _), not yet_to_end(Point).
exempt(("planned-length"; "run-length"), Point, "it is an accuracy run") :- scores_only(Point).

#program planned_length__drain.
%! error offline_drain: {key} is {found} s. An Offline run is all drain, so that ends it before the {bound} s that
%!   are needed
%! error default_drain: {key} is not given, so the client waits {found} s. An Offline run is all drain, so that
%!   ends it before the {bound} s that are needed
%! warning older_drain(Seconds): {key} is not given, so the older client would end this Offline run after
%!   {Seconds} s
%! warning short_drain: {key} is {found} s, and the run is lost if its last answers take longer
%! fix Set it to null, so that the client waits for every answer
%! means drain_cap(_, Place, Seconds): {Place:key} lets the client wait {Seconds} s for the last answers
drain_cap(Point, at(config(Point), Key), Seconds) :-
    catalog("client_generations", _, "drain_key", Key),
    field(config(Point), Key, Seconds).
% A null is no limit. The copy in a run folder leaves nulls out, and states every default.
%! means default_drain(_, Generation, _, Seconds): the {Generation} client waits {Seconds} s for the last answers
default_drain(Point, Generation, at(config(Point), Key), Seconds) :-
    at_stage(Point, "config"),
    offline_mode(Point, "dedicated"),
    catalog("client_generations", Generation, "drain_key", Key),
    catalog("client_generations", Generation, "drain_default_s", Seconds),
    omitted(config(Point), Key),
    not written(config(Point), Key, _).
expect("planned-length", Point, offline_drain, Place, at_least(Seconds, Least)) :-
    drain_cap(Point, Place, Seconds),
    offline_mode(Point, "dedicated"),
    least_seconds(Point, Least).
expect("planned-length", Point, default_drain, Place, at_least(Seconds, Least)) :-
    default_drain(Point, Generation, Place, Seconds),
    own_key_of(Point, Generation, _),
    least_seconds(Point, Least).
violation("planned-length", Point, older_drain(Seconds), Place) :-
    default_drain(Point, _, Place, Seconds),
    not own_key_of(Point, _, _).
expect("planned-length", Point, short_drain, Place, at_least(Seconds, Least)) :-
    drain_cap(Point, Place, Seconds),
    catalog("least_drain_s", Least),
    not offline_mode(Point, "dedicated").
expect("planned-length", Point, short_drain, Place, at_least(Seconds, @mul(Least, Factor))) :-
    drain_cap(Point, Place, Seconds),
    offline_mode(Point, "dedicated"),
    least_seconds(Point, Least),
    @at_least(Seconds, Least) = true,
    catalog("cap_factor", Factor).
expect("planned-length", Point, short_drain, at(config(Point), Key), at_least(Seconds, Least)) :-
    accuracy_set(Point, _),
    catalog("client_generations", _, "accuracy_drain_key", Key),
    field(config(Point), Key, Seconds),
    catalog("least_drain_s", Least).

#program dataset_order.
%! rule dataset-order per point: The performance dataset is listed first
%! source rules
%! ours
%! why The official builder goes by the first entry of `datasets`, and files the run as an accuracy run.
%! warning accuracy_first: the first dataset is for accuracy, so the official builder takes no performance
%!   result from this run
%! fix Move the performance dataset to the top of `datasets`
violation("dataset-order", Point, accuracy_first, at(Set, "type")) :-
    item(config(Point), "datasets", 0, Set),
    accuracy_set(Point, Set),
    performance_set(Point, _).
satisfied("dataset-order", Point, at(config(Point), "datasets")) :- item(config(Point), "datasets", 0, _).
exempt("dataset-order", Point, "it is in a bundle already") :- at_stage(Point, "point").
