% Rules §4.3: whether the accuracy run that a config describes can pass.

#program planned_accuracy.
%! rule planned-accuracy per point: The config's accuracy run covers the whole accuracy set
%! source rules
%! clause §4.3
%! why A score on part of the set is refused only after the run.
%! error repeats(Name): {key} is {found}, but {Name} must be run {bound} times
%! fix Set it to {bound}
%! error no_dataset(Name, Model): {Model} is scored on {Name:quoted}, but no accuracy dataset has such a name
%! fix List all the datasets of the model's reference configuration
%! warning unnamed(Name, Model): {Model} is scored on {Name:quoted}, and no accuracy dataset has such a name, so
%!   its repeats are not checked
%! fix Give the datasets the names that they have in the model's reference configuration
%! error too_few: the accuracy run covers {found} samples, but {bound} are needed
%! fix Take {key} out, so that the whole set runs
%! error instances: {key} is {found}, but a SWE-bench run scores {bound} instances
%! error default_instances: {key} is not given, so the client scores {found} instances, but {bound} are needed
%! error source: {key} is {found}, but a SWE-bench run scores {bound}
%! fix Set it to {bound}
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
% A file's name is free text, so a dataset that matches no pattern may be one that seems to be missing.
%! means unplaced_set(_, Set): the name of {Set:key} does not say which dataset it is
unplaced_set(Point, Set) :-
    accuracy_set(Point, Set),
    not repeated_set(Point, Set, _, _),
    not built_in_set(Point, Set, _).
%! means unmatched(_, Model, Pattern): no accuracy dataset is named like {Pattern}, which {Model} is scored on
unmatched(Point, Model, Pattern) :-
    scored_model(Point, Model),
    catalog("accuracy_repeats", Model, Pattern, _),
    not repeated_set(Point, _, Pattern, _).
% One file may hold the whole accuracy set.
%! unless may_be_unplaced(_): -
may_be_unplaced(Point) :- unplaced_set(Point, _), 1 = #count { Set : accuracy_set(Point, Set) }.
may_be_unplaced(Point) :-
    unplaced_count(Point, Count),
    Count >= #count { Pattern : unmatched(Point, _, Pattern) }.
%! hide unplaced_count
unplaced_count(Point, Count) :- unplaced_set(Point, _), Count = #count { Set : unplaced_set(Point, Set) }.
violation("planned-accuracy", Point, no_dataset(Pattern, Model), at(config(Point), "datasets")) :-
    unmatched(Point, Model, Pattern),
    not may_be_unplaced(Point).
violation("planned-accuracy", Point, unnamed(Pattern, Model), at(config(Point), "datasets")) :-
    unmatched(Point, Model, Pattern),
    may_be_unplaced(Point),
    not catalog("accuracy_repeats", Model, Pattern, n("1")).

size(planned_scores(Point), Count) :-
    scored_model(Point, _),
    Count = #count { Set : item(config(Point), "datasets", _, Set) }.
term(planned_scores(Point), Index, 0) :- item(config(Point), "datasets", Index, Set), performance_set(Point, Set).
term(planned_scores(Point), Index, @mul(@number(Samples), Repeats)) :-
    item(config(Point), "datasets", Index, Set),
    accuracy_set(Point, Set),
    set_limit(Set, _, Samples),
    dataset_setting(Set, "accuracy_config.num_repeats", Repeats).
%! means set_limit(Set, Key, Samples): {Key} holds {Set:key} to {Samples} samples
set_limit(Set, "generate_params.max_samples", Samples) :- field(Set, "generate_params.max_samples", Samples).
set_limit(Set, "samples", Samples) :- field(Set, "samples", Samples), not field(Set, "generate_params.max_samples", _).
%! means total(planned_scores(Point), Samples): the accuracy datasets of {Point} come to {Samples} samples
expect("planned-accuracy", Point, too_few, at(Set, Key), at_least(Samples, Least)) :-
    total(planned_scores(Point), Samples),
    accuracy_set(Point, Set),
    set_limit(Set, Key, _),
    scored_model(Point, Model),
    catalog("accuracy_samples", Model, Least).

expect("planned-accuracy", Point, instances, at(Set, Key), equal(Count, Instances)) :-
    Key = "accuracy_config.extras.num_instances",
    swebench_set(Point, Set),
    field(Set, Key, Count),
    catalog("swebench_instances", Instances).
expect("planned-accuracy", Point, default_instances, at(Set, Key), equal(Count, Instances)) :-
    Key = "accuracy_config.extras.num_instances",
    swebench_set(Point, Set),
    omitted(Set, Key),
    catalog("client_swebench_instances", Count),
    catalog("swebench_instances", Instances).
expect("planned-accuracy", Point, source, at(Set, Key), equal(Value, Reference)) :-
    swebench_set(Point, Set),
    catalog("swebench_source", Name, Reference),
    subkey("accuracy_config.extras", Name, Key),
    field(Set, Key, Value).
expect("planned-accuracy", Point, template(Model), Place, equal(Name, Reference)) :-
    ran_template(Point, Place, Name),
    scored_model(Point, Model),
    catalog("swebench_templates", Model, Reference).
satisfied("planned-accuracy", Point, at(config(Point), "datasets")) :- scored_model(Point, _).
exempt("planned-accuracy", Point, "the run has ended") :- at_stage(Point, _), not yet_to_end(Point).
exempt("planned-accuracy", Point, "it lists no accuracy dataset") :-
    readable(config(Point)),
    not accuracy_set(Point, _),
    not agentic_point(Point).
% A running run keeps its performance result, whatever becomes of its scores.
exempt("planned-accuracy", Point, "the run has begun") :- at_stage(Point, "watched").

#program planned_accuracy__scorer.
%! error scorer(Model, Scorer): no accuracy dataset has the scorer {Scorer}, which alone gives the scores of {Model}
%! fix Use the accuracy dataset and the scorer of the model's reference configuration
%! error inline(Scorer): the performance dataset is not scored by {Scorer}, but each agentic point needs that score
%! fix Set its accuracy_config.eval_method to {Scorer}
%! unless scored_by(_, Scorer): no accuracy dataset has the scorer {Scorer}
scored_by(Point, Scorer) :- accuracy_set(Point, Set), field(Set, "accuracy_config.eval_method", Scorer).
violation("planned-accuracy", Point, scorer(Model, Scorer), at(config(Point), "datasets")) :-
    scored_model(Point, Model),
    catalog("accuracy_scorers", Model, Scorer),
    not scored_by(Point, Scorer).
%! means inline_set(_, Set, Scorer): {Set:key} is to be scored by {Scorer}
inline_set(Point, Set, Scorer) :- agentic_point(Point), performance_set(Point, Set), catalog("inline_scorer", Scorer).
violation("planned-accuracy", Point, inline(Scorer), at(Set, "accuracy_config.eval_method")) :-
    inline_set(Point, Set, Scorer),
    not field(Set, "accuracy_config.eval_method", Scorer).
satisfied("planned-accuracy", Point, Set) :- inline_set(Point, Set, _).

#program planned_accuracy__answer_length.
%! error cut_off(Model): answers to this dataset are cut off at {found} tokens, but {Model} needs {bound} to reach
%!   its target
%! fix Set {key} to {bound}
expect("planned-accuracy", Point, cut_off(Model), at(Set, "generation_config_override.max_new_tokens"),
       at_least(Tokens, Least)) :-
    scored_model(Point, Model),
    catalog("accuracy_overrides", Model, "max_new_tokens", Least),
    accuracy_set(Point, Set),
    generation_setting(Point, Set, "max_new_tokens", _, Tokens).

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
