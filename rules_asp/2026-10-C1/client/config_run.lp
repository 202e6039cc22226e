% Rules §2.1.1, §4.3 and §6: whether the run that a config describes can count.

#program client_seeds.
%! rule client-seeds per point: The client runs with the seeds of a published set
%! source rules
%! clause §2.1.1, Submission Rules §4.6
%! why The client's own default is no published seed, and nothing fails before the bundle is checked.
%! error differs(Set): {key} is {found}, but seed set {Set} has {bound}
%! error left_out(Set): {key} is not given, so the client takes {found}, but seed set {Set} has {bound}
%! fix Set it to {bound}, or name the set's ruleset in submission_ref
%! warning model_seed(Set): {key} is {found}, but seed set {Set} has {bound}
%! error no_model_seed(Set, Seed): {key} is not given, but seed set {Set} has {Seed}
%! fix Set it to the set's model seed. The Rules leave open whether the client must get it: see O22 in
%!   `endpoints-lint readings`
%! error refused_ruleset(Name): the ruleset {Name:quoted} names no known seed set, and a submission run needs one
%! warning ruleset(Name): the ruleset {Name:quoted} names no known seed set, so it may set other seeds, or none
%! fix Correct its name. If it is newer than our list, pass the current seedset.yaml with --seed-sets FILE
%! warning older_client(Other): {Other} shows that this config is for the older client, which does not know this
%!   ruleset and would keep the config's own seeds
%! fix State the set's seeds in settings.runtime too
% The copy in a run folder holds the seeds that were used, whatever ruleset it names.
%! unless seed_overwritten(_, _): -
seed_overwritten(Point, Key) :- set_by_ruleset(Point, Key, _), yet_to_end(Point), not generation_run(Point).
seed_overwritten(Point, Key) :- set_by_ruleset(Point, Key, _), omitted(config(Point), Key).
generation_run(Point) :- at_stage(Point, "watched"), generation_key(Point, older, _).

client_seed_key(Name, Key) :- older_seed_key(Name, _), catalog("run_settings", Name, "config", Key).
%! means client_seed(Point, Name, Place, Seed): {Point} runs with {Place:key} {Seed}
client_seed(Point, Name, at(config(Point), "submission_ref.ruleset"), Seed) :-
    client_seed_key(Name, Key),
    seed_overwritten(Point, Key),
    set_by_ruleset(Point, Key, Seed).
client_seed(Point, Name, at(config(Point), Key), Seed) :-
    client_seed_key(Name, Key),
    field(config(Point), Key, Seed),
    not seed_overwritten(Point, Key).
client_seed(Point, Name, Place, Seed) :-
    client_seed_key(Name, _),
    Place = at(summary(Point), Key),
    ran_with(Point, Name, at(summary(Point), Key), Seed),
    not client_seed_stated(Point, Name, Seed).
client_seed_stated(Point, Name, Seed) :- client_seed_key(Name, Key), field(config(Point), Key, Seed).
%! means default_seed(Point, Name, Key, Seed): {Point} leaves out {Key}, so the client takes {Seed}
default_seed(Point, Name, Key, Seed) :-
    client_seed_key(Name, Key),
    omitted(config(Point), Key),
    catalog("client_defaults", Key, Seed),
    not client_seed(Point, Name, _, _).

% The set that was meant is one that has either seed; with none such, the last.
%! unless shares_a_seed(Point, _): no published set has a seed of {Point}
shares_a_seed(Point, Set) :- client_seed(Point, Name, _, Seed), catalog("seed_sets", Set, Name, Seed).
%! means meant_set(Point, Set): {Point} is held to seed set {Set}
meant_set(Point, Set) :-
    shares_a_seed(Point, _),
    Set = #max { Any : shares_a_seed(Point, Any) }.
meant_set(Point, Set) :-
    readable(config(Point)),
    not shares_a_seed(Point, _),
    Set = #max { Any : catalog("seed_sets", Any) }.
seed_set(Point, Set) :-
    meant_set(Point, Set),
    shares_a_seed(Point, Set),
    client_output(Point),
    not field(point_yaml(Point), "seed_set", _).

expect("client-seeds", Point, differs(Set), Place, equal(Seed, Published)) :-
    client_seed(Point, Name, Place, Seed),
    meant_set(Point, Set),
    catalog("seed_sets", Set, Name, Published).
expect("client-seeds", Point, left_out(Set), at(config(Point), Key), equal(Seed, Published)) :-
    default_seed(Point, Name, Key, Seed),
    meant_set(Point, Set),
    catalog("seed_sets", Set, Name, Published).
%! means meant_model_seed(_, Set, _, Seed): seed set {Set} has the model seed {Seed}
meant_model_seed(Point, Set, Key, Seed) :-
    meant_set(Point, Set),
    catalog("seed_sets", Set, "model_seed", Seed),
    catalog("run_settings", "model_seed", "config", Key).
expect("client-seeds", Point, model_seed(Set), at(config(Point), Key), equal(Seed, Published)) :-
    meant_model_seed(Point, Set, Key, Published),
    field(config(Point), Key, Seed).
raised("client-seeds", Point, "model_seed") :- at_stage(Point, _), reading("O22", "client").
violation("client-seeds", Point, no_model_seed(Set, Seed), at(config(Point), Key)) :-
    reading("O22", "client"),
    meant_model_seed(Point, Set, Key, Seed),
    omitted(config(Point), Key).

%! means unknown_ruleset(Point, Name): the ruleset {Name:quoted} names no known seed set
unknown_ruleset(Point, Name) :-
    at_stage(Point, "config"),
    field(config(Point), "submission_ref.ruleset", Name),
    not ruleset_seed_set(Point, _).
violation("client-seeds", Point, refused_ruleset(Name), at(config(Point), "submission_ref.ruleset")) :-
    unknown_ruleset(Point, Name),
    field(config(Point), "type", "submission").
violation("client-seeds", Point, ruleset(Name), at(config(Point), "submission_ref.ruleset")) :-
    unknown_ruleset(Point, Name),
    not field(config(Point), "type", "submission").
violation("client-seeds", Point, older_client(Other), at(config(Point), "submission_ref.ruleset")) :-
    at_stage(Point, "config"),
    generation_key(Point, older, Other),
    client_seed_key(_, Key),
    set_by_ruleset(Point, Key, Seed),
    not field(config(Point), Key, Seed).

needs("client-seeds", Point, at(config(Point), Key)) :-
    at_stage(Point, _),
    client_seed_key(Name, Key),
    not client_seed(Point, Name, _, _).
uses("client-seeds", seed_sets).
exempt("client-seeds", Point, "its point.yaml declares the seeds") :- at_stage(Point, "point").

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
    not agentic_point(Point).
expect("planned-length", Point, cap, Place, at_least(Seconds, Least)) :-
    run_cap(Point, Place, Seconds),
    least_seconds(Point, Least).
satisfied("planned-length", Point, config(Point)) :- readable(config(Point)), agentic_point(Point).
uses("planned-length", benchmark).
exempt("planned-length", Point, "the run has ended") :- at_stage(Point, _), not yet_to_end(Point).
exempt(("planned-length"; "run-length"), Point, "it is an accuracy run") :- scores_only(Point).

#program dataset_order.
%! rule dataset-order per point: The performance dataset is listed first
%! source rules
%! clause §8.1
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

#program planned_accuracy.
%! rule planned-accuracy per point: The config's accuracy run covers the whole accuracy set
%! source rules
%! clause §4.3
%! why A score on part of the set is refused only after the run.
%! error repeats(Name): {key} is {found}, but {Name} must be run {bound} times
%! fix Set it to {bound}
%! error no_dataset(Name, Model): {Model} is scored on {Name:quoted}, but no accuracy dataset has such a name
%! fix List all the datasets of the model's reference configuration
%! error too_few: the accuracy run covers {found} samples, but {bound} are needed
%! fix Take {key} out, so that the whole set runs
%! error instances: {key} is {found}, but a SWE-bench run scores {bound} instances
%! warning template(Model): swebench_template is {found}, but the reference for {Model} has {bound}
%! fix Use the SWE-bench settings of the model's reference configuration
%! means scored_model(Point, Model): {Point} scores {Model}
scored_model(Point, Model) :- accuracy_set(Point, _), point(Curve, Point), benchmark(Curve, Model).
%! means repeated_set(_, Set, _, Times): {Set:key} must be run {Times} times
%! unless repeated_set(Point, _, Pattern, _): no accuracy dataset of {Point} is named like {Pattern}
repeated_set(Point, Set, Pattern, Times) :-
    scored_model(Point, Model),
    catalog("accuracy_repeats", Model, Pattern, Times),
    accuracy_set(Point, Set),
    field(Set, "name", Name),
    @matches(@lower(Name), Pattern) = true.
expect("planned-accuracy", Point, repeats(Name), at(Set, Key), at_least(Repeats, Times)) :-
    Key = "accuracy_config.num_repeats",
    repeated_set(Point, Set, _, Times),
    field(Set, "name", Name),
    dataset_setting(Set, Key, Repeats).
% A dataset's name is free text, so one that matches no pattern may be the one that seems to be missing.
%! unless unplaced_set(_): -
unplaced_set(Point) :- accuracy_set(Point, Set), not repeated_set(Point, Set, _, _).
violation("planned-accuracy", Point, no_dataset(Pattern, Model), at(config(Point), "datasets")) :-
    scored_model(Point, Model),
    catalog("accuracy_repeats", Model, Pattern, _),
    not repeated_set(Point, _, Pattern, _),
    not unplaced_set(Point).
%! word accuracy_names: accuracy datasets that go by their usual names
needs("planned-accuracy", Point, accuracy_names) :-
    scored_model(Point, Model),
    catalog("accuracy_repeats", Model),
    unplaced_set(Point).

size(planned_scores(Point), Count) :-
    scored_model(Point, _),
    Count = #count { Set : item(config(Point), "datasets", _, Set) }.
term(planned_scores(Point), Index, 0) :- item(config(Point), "datasets", Index, Set), performance_set(Point, Set).
term(planned_scores(Point), Index, @mul(@number(Samples), Repeats)) :-
    item(config(Point), "datasets", Index, Set),
    accuracy_set(Point, Set),
    field(Set, "samples", Samples),
    dataset_setting(Set, "accuracy_config.num_repeats", Repeats).
%! means total(planned_scores(Point), Samples): the accuracy datasets of {Point} come to {Samples} samples
expect("planned-accuracy", Point, too_few, at(Set, "samples"), at_least(Samples, Least)) :-
    total(planned_scores(Point), Samples),
    accuracy_set(Point, Set),
    scored_model(Point, Model),
    catalog("accuracy_samples", Model, Least).

expect("planned-accuracy", Point, instances, at(Set, Key), equal(Count, Instances)) :-
    Key = "accuracy_config.extras.num_instances",
    swebench_set(Point, Set),
    field(Set, Key, Count),
    catalog("swebench_instances", Instances).
expect("planned-accuracy", Point, template(Model), Place, equal(Name, Reference)) :-
    ran_template(Point, Place, Name),
    scored_model(Point, Model),
    catalog("swebench_templates", Model, Reference).
satisfied("planned-accuracy", Point, at(config(Point), "datasets")) :- scored_model(Point, _).
exempt("planned-accuracy", Point, "the run has ended") :- at_stage(Point, _), not yet_to_end(Point).
exempt("planned-accuracy", Point, "it lists no accuracy dataset") :-
    readable(config(Point)),
    not accuracy_set(Point, _).
% A running run keeps its performance result, whatever becomes of its scores.
exempt("planned-accuracy", Point, "the run has begun") :- at_stage(Point, "watched").

#program planned_bands.
%! rule planned-accuracy-runs per curve: Each band has a config with an accuracy dataset
%! source rules
%! clause §4.3, §5.3
%! why Accuracy can be run later, but that takes the system again.
%! warning band(Band, First, Last): no config in {Band:name}, {First}–{Last}, lists an accuracy dataset
%! warning offline: the Offline point's config lists no accuracy dataset
%! fix Add the accuracy datasets to one config there, and run it with `--mode both`
%! means may_score(Point): {Point} lists an accuracy dataset
%! unless may_score(Point): {Point} lists no accuracy dataset
may_score(Point) :- accuracy_set(Point, _).
may_score(Point) :- scored_apart(Point).
% The Ultra Low run belongs at C_min.
%! means scoring_range(_, Band, First, Last): {Band:name} is scored within {First}–{Last}
scoring_range(Curve, "ultra_low", Least, Least) :- band_range(Curve, "ultra_low", _, _), c_min(Curve, Least).
scoring_range(Curve, Band, First, Last) :- band_range(Curve, Band, First, Last), Band != "ultra_low".
%! unless band_may_score(_, Band): no config in {Band:name} lists an accuracy dataset
band_may_score(Curve, Band) :-
    scoring_range(Curve, Band, First, Last),
    fixed_level(Curve, Point, Level),
    may_score(Point),
    First <= Level,
    Level <= Last.
violation("planned-accuracy-runs", Curve, band(Band, First, Last), folder(Curve)) :-
    scoring_range(Curve, Band, First, Last),
    fixed_level(Curve, _, Level),
    First <= Level,
    Level <= Last,
    not band_may_score(Curve, Band).
violation("planned-accuracy-runs", Curve, offline, at(config(Point), "datasets")) :-
    offline_point(Curve, Point, _),
    not may_score(Point).
satisfied("planned-accuracy-runs", Curve, folder(Curve)) :- band_may_score(Curve, _).
exempt("planned-accuracy-runs", Curve, "the configs are not a whole curve") :- growing(Curve).
