% What the client refuses, as it reads a config or as it starts a run. config_datasets.lp goes on with the datasets.

#program config_starts.
%! rule config-starts per point: The client can start on the config
%! source rules
%! ours
%! why The client refuses these, often only once the system has been booked and the server is up.
%! error unset(Name): {key} uses the variable {Name}, which is not set and has no default
%! fix Set {Name}, or give it a default after `:-`
%! error placeholder(Text): {key} still holds the template's placeholder {Text:quoted}
%! fix Fill it in
%! error misspelt_level(Key): the client does not know {key}, and {Key} is not given
%! fix Rename it to target_concurrency
%! error no_level: {key} is not given
%! error level: {key} is {found}, but must be a whole number above 0
%! fix Set it to the point's concurrency
%! error word: {key} is {found:quoted}, but must be one of {choices}
%! fix Correct {key}
%! error mode(Pattern, Mode): the load pattern is {Pattern:quoted}, which the client refuses in an {Mode} run
%! fix Use `online` with a fixed concurrency, and `offline` with max_throughput
%! error no_mode: type is submission, but benchmark_mode is not given
%! fix Set benchmark_mode to online, or to offline for a dedicated Offline run
%! error no_dataset: there is no performance dataset, so the client starts only with `--mode acc`, which gives no
%!   run that can count
%! fix List the model's performance dataset first under `datasets`, and run with `--mode both` for accuracy
%! error dataset_twice(Name): two datasets of one type are named {Name:quoted}
%! fix Rename one of them, or take it out
%! error not_agentic: the load pattern is agentic, but the performance dataset has no agentic_inference block
%! error agentic: the performance dataset has an agentic_inference block, but the load pattern is not agentic
%! fix An agentic model needs both, and any other model neither
%! error agentic_count: {key} is set, but an agentic run is sized by num_trajectories_to_issue
%! fix Take {key} out
%! error scheme(Address): the address {Address:quoted} is no URL that the client takes
%! fix Write it as http://HOST:PORT, or with https://
violation("config-starts", Point, unset(Name), at(config(Point), Key)) :- unset_variable(Point, Key, Name).
%! means config_node(_, _): -
config_node(Point, config(Point)) :- at_stage(Point, "config").
config_node(Point, Child) :- config_node(Point, Node), item(Node, _, _, Child).
violation("config-starts", Point, placeholder(Text), at(Node, Key)) :-
    config_node(Point, Node),
    field(Node, Key, Text),
    @matches(Text, "<[A-Z_]+ eg:|^<[A-Z]+(_[A-Z]+)+>$") = true.
satisfied("config-starts", Point, config(Point)) :- readable(config(Point)).

level_key(Key) :- catalog("run_settings", "concurrency", "config", Key).
%! means lacks_level(Point, Key): {Point} holds a concurrency, but gives no {Key}
%! unless lacks_level(_, _): -
lacks_level(Point, Key) :-
    load_pattern(Point, Pattern),
    catalog("fixed_load_patterns", Pattern),
    level_key(Key),
    omitted(config(Point), Key).
%! unless stands_for_level(_, _): -
stands_for_level(Point, Place) :- lacks_level(Point, _), stray_key(Point, Place, "settings.load_pattern", _).
violation("config-starts", Point, misspelt_level(Key), Place) :-
    stands_for_level(Point, Place),
    level_key(Key).
violation("config-starts", Point, no_level, at(config(Point), Key)) :-
    lacks_level(Point, Key),
    not stands_for_level(Point, _).
expect("config-starts", Point, level, at(config(Point), Key), multiple_of(Level, 1)) :-
    level_key(Key),
    field(config(Point), Key, Level).

words_of("type", "client_run_types").
words_of("benchmark_mode", "client_benchmark_modes").
words_of("model_params.streaming", "client_streaming_modes").
words_of("model_params.osl_distribution.type", "client_length_distributions").
words_of("endpoint_config.api_type", "client_api_types").
words_of("settings.load_pattern.type", "client_load_patterns").
words_of("settings.client.worker_gc_mode", "client_gc_modes").
words_of("settings.client.transport.type", "client_transports").
words_of("settings.profiling.engine", "client_profilers").
words_of("audit.test", "client_audits").
expect("config-starts", Point, word, at(config(Point), Key), listed(Value, Entry)) :-
    words_of(Key, Entry),
    field(config(Point), Key, Value),
    Value != true,
    Value != false,
    not unset_variable(Point, Key, _).
dataset_words_of("type", "client_dataset_types").
dataset_words_of("eval_method", "client_eval_methods").
dataset_words_of("accuracy_config.eval_method", "client_scorers").
dataset_words_of("accuracy_config.extractor", "client_extractors").
dataset_words_of("accuracy_config.extras.swebench_template", "client_swebench_templates").
dataset_words_of("generation_config_override.osl_distribution.type", "client_length_distributions").
expect("config-starts", Point, word, at(Set, Key), listed(Value, Entry)) :-
    item(config(Point), "datasets", _, Set),
    dataset_words_of(Key, Entry),
    field(Set, Key, Value).

expect("config-starts", Point, word, at(Set, "format"), listed(Value, "client_dataset_formats")) :-
    item(config(Point), "datasets", _, Set),
    field(Set, "format", Value),
    not built_in_set(Point, Set, _).

pattern_key(Key) :- catalog("run_settings", "load_pattern", "config", Key).
violation("config-starts", Point, mode(Pattern, "online"), at(config(Point), Key)) :-
    pattern_key(Key),
    client_setting(Point, Key, Pattern),
    catalog("offline_load_pattern", Pattern),
    online_client(Point).
%! means online_client(Point): the client runs in its online mode
online_client(Point) :- field(config(Point), "type", "online").
online_client(Point) :- field(config(Point), "type", "submission"), field(config(Point), "benchmark_mode", "online").
violation("config-starts", Point, mode(Pattern, "offline"), at(config(Point), Key)) :-
    pattern_key(Key),
    load_pattern(Point, Pattern),
    offline_client(Point).
violation("config-starts", Point, no_mode, at(config(Point), "type")) :-
    field(config(Point), "type", "submission"),
    not field(config(Point), "benchmark_mode", _).

violation("config-starts", Point, no_dataset, at(config(Point), "datasets")) :-
    readable(config(Point)),
    not performance_set(Point, _),
    not invalid(config(Point), _, _).
violation("config-starts", Point, dataset_twice(Name), at(Later, "name")) :-
    item(config(Point), "datasets", First, Set),
    item(config(Point), "datasets", Second, Later),
    First < Second,
    field(Set, "name", Name),
    field(Later, "name", Name),
    dataset_setting(Set, "type", Type),
    dataset_setting(Later, "type", Type).
violation("config-starts", Point, not_agentic, Set) :-
    agentic_point(Point),
    performance_set(Point, Set),
    omitted(Set, "agentic_inference").
violation("config-starts", Point, agentic, at(Set, "agentic_inference")) :-
    performance_set(Point, Set),
    field(Set, "agentic_inference", _),
    not agentic_point(Point).
violation("config-starts", Point, agentic_count, at(config(Point), Key)) :-
    agentic_point(Point),
    sample_count_key(Key),
    field(config(Point), Key, _).
violation("config-starts", Point, scheme(Address), Item) :-
    item(config(Point), ("endpoint_config.endpoints"; "settings.profiling.urls"), _, Item),
    field(Item, "", Address),
    @matches(Address, "[$]|^<|^ *https?://([^/]*@)?([^/:]+|.*])(:[0-9]{0,5})?([/?#]| *$)") = false.
violation("config-starts", Point, scheme(Address), Item) :-
    item(config(Point), "endpoint_config.endpoints", _, Item),
    field(Item, "", Address),
    @above(@number(@capture(Address, ":([0-9]+)(?:/|$)")), 65535) = true.

#program generation_settings.
% generation_setting(Point, Node, Name, Place, Value): what the config, or one of its datasets, generates with.
generation_name("min_new_tokens"; "max_new_tokens"; "skip_special_tokens").
%! means generation_setting(_, _, Name, _, Value): {Name} is {Value}
generation_setting(Point, config(Point), Name, at(config(Point), Key), Value) :-
    at_stage(Point, "config"),
    generation_name(Name),
    Key = @concat("model_params.", Name),
    client_setting(Point, Key, Value).
generation_setting(Point, Set, Name, at(Set, Key), Value) :-
    at_stage(Point, "config"),
    generation_name(Name),
    overridden(Point, Set, Name, Key, Value).
generation_setting(Point, Set, Name, Place, Value) :-
    generation_setting(Point, config(Point), Name, Place, Value),
    item(config(Point), "datasets", _, Set),
    not overridden(Point, Set, Name, _, _).

#program config_starts__generation.
%! error lengths(Other): {key} is {found}, but {Other:key} is only {bound}
%! fix Correct one of the two
%! error completions_only: {key} is changed, which the client allows only with the api_type openai_completions,
%!   and never in an agentic run
%! fix Take {key} out, or use that api_type
expect("config-starts", Point, lengths(Other), Place, at_most(Least, Most)) :-
    generation_setting(Point, Node, "min_new_tokens", Place, Least),
    generation_setting(Point, Node, "max_new_tokens", Other, Most).
%! means completion_control(_, _, Place): {Place:key} is not at its default
completion_control(Point, Node, Place) :-
    generation_setting(Point, Node, Name, Place, Value),
    Name != "max_new_tokens",
    not catalog("client_defaults", @concat("model_params.", Name), Value).
violation("config-starts", Point, completions_only, Place) :-
    completion_control(Point, _, Place),
    not field(config(Point), "endpoint_config.api_type", "openai_completions").
violation("config-starts", Point, completions_only, Place) :-
    completion_control(Point, Set, Place),
    field(Set, "agentic_inference", _).

#program config_starts__durations.
%! error cap_below_minimum: {key} is {found}, but the client refuses less than min_duration_ms, which is {bound}
%! fix Raise it, or take it out
%! error poisson_only: {key} is set, which the client allows only with the poisson load pattern
%! fix Take {key} out; a run's length follows from its count of samples
expect("config-starts", Point, cap_below_minimum, at(config(Point), Key), at_least(Most, Least)) :-
    Key = "settings.runtime.max_duration_ms",
    field(config(Point), Key, Most),
    @above(Most, 0) = true,
    client_setting(Point, "settings.runtime.min_duration_ms", Least).
violation("config-starts", Point, poisson_only, at(config(Point), Key)) :-
    Key = "settings.runtime.min_issue_duration_ms",
    field(config(Point), Key, _),
    not field(config(Point), "settings.load_pattern.type", "poisson").

#program config_starts__connections.
%! error zero: {key} is 0, which the client refuses
%! fix Give -1, which leaves it to the client, or 1 or more
%! error workers: {key} is {found}, but must be a multiple of the {bound} endpoints
%! warning any_workers(Count): {key} is left to the client, which stops if its choice is no multiple of the
%!   {Count} endpoints
%! fix Set it to a multiple of the number of endpoints
%! error ports: {key} is {found}, but a machine has at most {bound} ports for these endpoints
%! warning usual_ports: {key} is {found}, and the client stops if the machine has only the usual {bound} ports
%!   for these endpoints
%! fix Give -1, which leaves it to the client
%! warning route(Address): the endpoint {Address:quoted} ends in a route, and the client adds its own to that
%! fix Give only the server's address, such as http://localhost:8000
violation("config-starts", Point, zero, at(config(Point), Key)) :-
    Key = ("settings.client.num_workers"; "settings.client.max_connections"),
    field(config(Point), Key, n("0")).
%! means endpoint_count(Point, Count): {Point} has {Count} endpoint(s)
endpoint_count(Point, Count) :- field(config(Point), "endpoint_config.endpoints", list(Count)), Count > 0.
expect("config-starts", Point, workers, at(config(Point), Key), multiple_of(Workers, Count)) :-
    Key = "settings.client.num_workers",
    field(config(Point), Key, Workers),
    @above(Workers, 0) = true,
    endpoint_count(Point, Count).
violation("config-starts", Point, any_workers(Count), at(config(Point), Key)) :-
    Key = "settings.client.num_workers",
    client_setting(Point, Key, n("-1")),
    endpoint_count(Point, Count),
    Count > 1.
%! means port_need(_, Place, Most, _): {Place:key} is {Most}
port_need(Point, at(config(Point), Key), Most, Count) :-
    Key = "settings.client.max_connections",
    field(config(Point), Key, Most),
    endpoint_count(Point, Count).
expect("config-starts", Point, ports, Place, at_most(Most, @mul(Ports, Count))) :-
    port_need(Point, Place, Most, Count),
    catalog("client_ports", "most", Ports).
expect("config-starts", Point, usual_ports, Place, at_most(Most, @mul(Ports, Count))) :-
    port_need(Point, Place, Most, Count),
    catalog("client_ports", "usual", Ports),
    catalog("client_ports", "most", All),
    @at_most(Most, @mul(All, Count)) = true.
violation("config-starts", Point, route(Address), Item) :-
    item(config(Point), "endpoint_config.endpoints", _, Item),
    field(Item, "", Address),
    catalog("client_route", Pattern),
    @matches(Address, Pattern) = true.

#program config_starts__output.
%! error audit_only: {key} is true, so the client runs its audit and no benchmark
%! fix Take {key} out
%! warning shared_folder(Other): {Other} has the same report_dir, and the later run would write over the earlier
%! fix Give each config a report_dir of its own, or start each with --report-dir
violation("config-starts", Point, audit_only, at(config(Point), "audit.only")) :-
    field(config(Point), "audit.only", true).
%! means report_folder(Point, Folder): {Point} reports to {Folder:quoted}
report_folder(Point, @replace(Folder, "^([.]/+)+|/+$", "")) :- field(config(Point), "report_dir", Folder).
violation("config-starts", Point, shared_folder(config(First)), at(config(Point), "report_dir")) :-
    report_folder(Point, Folder),
    First = #min { Any : report_folder(Any, Folder) },
    First != Point.

#program config_type_diagnoses.
diagnosis(Place, duration) :- invalid(config(_), Place, _), Place = at(_, Key), @matches(Key, "_ms$") = true.
diagnosis(Place, dataset_text) :- invalid(config(_), Place, _), Place = at(nth(_, "datasets", _), "").
