% What the client refuses in an entry of `datasets`. It finds most of this only as it loads them.

#program config_dataset_names.
% A name such as cnn_dailymail::llama3_8b is that of a dataset which the client has, and of a preset for it.
%! means built_in_set(_, Set, Name): {Set:key} is the client's own {Name}
%! unless built_in_set(_, Set, _): {Set:key} is none of the client's own datasets
built_in_set(Point, Set, Name) :-
    at_stage(Point, _),
    item(config(Point), "datasets", _, Set),
    field(Set, "name", Text),
    Name = @replace(@strip(Text), "::.*", ""),
    catalog("client_datasets", Name).

#program config_starts__sources.
%! error no_path: this dataset has no path, and its name is none of the client's own
%! warning later_dataset: this dataset has no path, and only a later client may know it by its name
%! fix Give the path of its file, or the name of one of the client's own, such as cnn_dailymail
%! error preset(Name, Preset): the client's {Name} has no preset {Preset:quoted}
%! error presets: the name has `::` twice, and the client takes one preset
%! fix Correct what follows `::` in the name
%! error file_type(Path): the client cannot tell the format of {Path:quoted} by its ending
%! fix Give `format`, or use a file that ends in .jsonl, .json, .csv or .parquet
%! means pathless(_, Set): {Set:key} has no path
pathless(Point, Set) :- item(config(Point), "datasets", _, Set), omitted(Set, "path"), not built_in_set(Point, Set, _).
%! unless officially_named(_): -
officially_named(Set) :- pathless(_, Set), field(Set, "name", Name), catalog("dataset_sizes", Name).
violation("config-starts", Point, no_path, Set) :- pathless(Point, Set), not officially_named(Set).
violation("config-starts", Point, later_dataset, Set) :- pathless(Point, Set), officially_named(Set).
violation("config-starts", Point, preset(Name, Preset), at(Set, "name")) :-
    built_in_set(Point, Set, Name),
    field(Set, "name", Text),
    Preset = @capture(@strip(Text), "::(.*)"),
    not catalog("client_datasets", Name, Preset).
violation("config-starts", Point, presets, at(Set, "name")) :-
    item(config(Point), "datasets", _, Set),
    field(Set, "name", Text),
    @matches(Text, "::.*::") = true,
    not built_in_set(Point, Set, _).
%! unless known_ending(_): -
known_ending(Set) :-
    item(config(_), "datasets", _, Set),
    field(Set, "path", Path),
    catalog("client_dataset_formats", @capture(Path, "([.][^./]*?) *$")).
violation("config-starts", Point, file_type(Path), at(Set, "path")) :-
    item(config(Point), "datasets", _, Set),
    field(Set, "path", Path),
    @matches(Path, "[$<]") = false,
    omitted(Set, "format"),
    not known_ending(Set),
    not built_in_set(Point, Set, _).

#program config_starts__uses.
%! error second_performance: this is a second performance dataset, and the client takes one
%! fix Take it out, or give it `type: accuracy`
%! error scored_only(Name): {Name} is the performance dataset, but the client can only score it
%! fix Give it `type: accuracy`
%! error agentic_accuracy: an accuracy dataset has an agentic_inference block, which the client refuses
%! error per_run_override: {key} is set, but the client takes that only in model_params
%! error withdrawn: the client no longer takes {key}, as swebench_template has its place
%! fix Take {key} out
%! error unsaltable: the warmup is salted, but the client cannot salt tokens or conversations, and stops
%! fix Set settings.warmup.enabled to false, and warm the server up on other data
violation("config-starts", Point, second_performance, Later) :-
    performance_set(Point, Set),
    performance_set(Point, Later),
    Set < Later.
violation("config-starts", Point, scored_only(Name), at(Set, "name")) :-
    performance_set(Point, Set),
    built_in_set(Point, Set, Name),
    catalog("swebench_dataset", Name).
violation("config-starts", Point, agentic_accuracy, at(Set, "agentic_inference")) :-
    accuracy_set(Point, Set),
    field(Set, "agentic_inference", _).
violation("config-starts", Point, per_run_override, at(Set, Key)) :-
    subkey("generation_config_override", ("name"; "streaming"; "tokenizer_name"), Key),
    item(config(Point), "datasets", _, Set),
    has_key(Set, Key).
violation("config-starts", Point, withdrawn, at(Set, Key)) :-
    Key = "accuracy_config.extras.enable_swebench_toolcall_patch",
    swebench_set(Point, Set),
    field(Set, Key, _).
violation("config-starts", Point, unsaltable, at(config(Point), "settings.warmup.salt")) :-
    field(config(Point), "settings.warmup.enabled", true),
    field(config(Point), "settings.warmup.salt", true),
    diagnosis(Point, pretokenized).

#program config_starts__scorers.
%! error no_scorer: {key} is not given, and the client needs it to score this dataset
%! fix Name the scorer of the model's reference configuration
%! error no_extractor(Scorer): {key} is not given, and the scorer {Scorer} needs one
%! fix Name one; identity_extractor takes the whole answer
%! error once: {key} is {found}, but the client scores this dataset only once
%! fix Take {key} out
%! error service: {key} must give the address of the SWE-bench service, with no path
%! fix Start that service, and set {key} to an address such as http://localhost:18080
%! error one_endpoint: there are {found} endpoints, but SWE-bench takes only {bound}
%! fix Put one address in front of the servers, such as a router's
%! means scored_set(_, Set): {Set:key} is to be scored
scored_set(Point, Set) :- accuracy_set(Point, Set).
scored_set(Point, Set) :- performance_set(Point, Set), field(Set, "accuracy_config", _).
violation("config-starts", Point, no_scorer, at(Set, "accuracy_config.eval_method")) :-
    scored_set(Point, Set),
    omitted(Set, "accuracy_config.eval_method").
violation("config-starts", Point, no_extractor(Scorer), at(Set, "accuracy_config.extractor")) :-
    scored_set(Point, Set),
    field(Set, "accuracy_config.eval_method", Scorer),
    catalog("client_scorers", Scorer, "needs an extractor"),
    omitted(Set, "accuracy_config.extractor").
%! means scored_once(_, Set): the client scores {Set:key} once
scored_once(Point, Set) :- performance_set(Point, Set).
scored_once(Point, Set) :- swebench_set(Point, Set).
expect("config-starts", Point, once, at(Set, "accuracy_config.num_repeats"), equal(Repeats, 1)) :-
    scored_once(Point, Set),
    field(Set, "accuracy_config.num_repeats", Repeats).
service_key("accuracy_config.extras.swebench_service_url").
%! unless names_service(_): -
names_service(Set) :-
    service_key(Key),
    field(Set, Key, Address),
    @matches(Address, "[$]|^ *https?://([^/:@?#]+|.*])(:[0-9]{0,5})?/? *$") = true.
violation("config-starts", Point, service, at(Set, Key)) :-
    swebench_set(Point, Set),
    service_key(Key),
    not names_service(Set).
expect("config-starts", Point, one_endpoint, at(config(Point), Key), at_most(Count, 1)) :-
    swebench_set(Point, _),
    Key = "endpoint_config.endpoints",
    field(config(Point), Key, list(Count)).
