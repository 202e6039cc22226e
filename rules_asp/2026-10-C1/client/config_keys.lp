% Whether the client will start on this config, and read it as its author meant.

#program client_keys.
client_key(Parent, Name) :- catalog("client_keys", Parent, Name).
dataset_key(Parent, Name) :- catalog("client_dataset_keys", Parent, Name).
dataset_key("generation_config_override", Name) :- client_key("model_params", Name).

%! means takes_key(_, _, _, _): -
%! unless takes_key(_, _, _, Name): the client has no key {Name} there
takes_key(Point, config(Point), Parent, Name) :- at_stage(Point, "config"), client_key(Parent, Name).
takes_key(Point, Set, Parent, Name) :-
    at_stage(Point, "config"),
    item(config(Point), "datasets", _, Set),
    dataset_key(Parent, Name).
%! means has_key(_, _): -
has_key(Node, Key) :- takes_key(_, Node, "", "name"), field(Node, Key, _).
has_key(Node, Key) :- takes_key(_, Node, "", "name"), written(Node, Key, _).
%! means stray_key(Point, Place, Parent, Name): the client does not know {Place:key}
%! unless stray_key(_, _, _, _): -
stray_key(Point, at(Node, Key), Parent, Name) :-
    has_key(Node, Key),
    subkey(Parent, Name, Key),
    takes_key(Point, Node, Parent, _),
    not takes_key(Point, Node, Parent, Name).
%! means meant_key(_, _): -
%! unless meant_key(_, _): -
meant_key(at(Node, Key), Meant) :-
    stray_key(Point, at(Node, Key), Parent, Name),
    (Score, Meant) = #max { (@likeness(Name, Known), Known) : takes_key(Point, Node, Parent, Known) },
    Score >= 75.

#program config_keys.
%! rule config-keys per point: The client knows each key of the config
%! source rules
%! clause §2.1.1
%! why The client refuses a key that it does not know. A later client may know more keys, so this warns.
%! warning misspelt(Meant): the client does not know {key}; did you mean {Meant}?
%! warning unknown: the client does not know {key}
%! fix Correct the key, or take it out, unless your client is newer and has it
%! warning generations(Name, Other): {key} is a key of the {Name} client, which does not take {Other}
%! fix Use only the keys of the client version that you run
%! warning absent: {key} is not given, and the client needs it
%! fix Add {key}
%! warning bare_word: {key} has no quotes, so YAML reads it as true or false, which the client refuses
%! fix Put it in quotes: "on"
violation("config-keys", Point, misspelt(Meant), Place) :-
    stray_key(Point, Place, _, _),
    meant_key(Place, Meant),
    not stands_for_level(Point, Place).
violation("config-keys", Point, unknown, Place) :-
    stray_key(Point, Place, _, _),
    not meant_key(Place, _),
    not stands_for_level(Point, Place).
violation("config-keys", Point, generations(Name, Other), at(config(Point), Key)) :-
    clashing_keys(Point, Name, Key, Other),
    (Name, Key, Other) = #max { (Any, First, Second) : clashing_keys(Point, Any, First, Second) }.
needed_key("type"; "endpoint_config.endpoints").
violation("config-keys", Point, absent, at(config(Point), Key)) :-
    readable(config(Point)),
    needed_key(Key),
    not field(config(Point), Key, _).
violation("config-keys", Point, bare_word, at(config(Point), "model_params.streaming")) :-
    field(config(Point), "model_params.streaming", true).
satisfied("config-keys", Point, config(Point)) :- readable(config(Point)).
exempt(("config-keys"; "config-starts"), Point, "the client has started on it") :-
    at_stage(Point, Stage),
    Stage != "config".

#program config_starts.
%! rule config-starts per point: The client can start on the config
%! source rules
%! clause §2.1.1, §6.1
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
%! error no_dataset: there is no dataset to run
%! fix List the model's performance dataset under `datasets`
%! error dataset_twice(Name): two datasets of one type are named {Name:quoted}
%! fix Rename one of them, or take it out
%! error not_agentic: the load pattern is agentic, but the performance dataset has no agentic_inference block
%! error agentic: the performance dataset has an agentic_inference block, but the load pattern is not agentic
%! fix An agentic model needs both, and any other model neither
%! error agentic_count: {key} is set, but an agentic run is sized by num_trajectories_to_issue
%! fix Take {key} out
%! error scheme(Address): the endpoint {Address:quoted} has no URL scheme
%! fix Begin it with http:// or https://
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
expect("config-starts", Point, word, at(config(Point), Key), listed(Value, Entry)) :-
    words_of(Key, Entry),
    field(config(Point), Key, Value),
    Value != true,
    Value != false,
    not unset_variable(Point, Key, _).
expect("config-starts", Point, word, at(Set, "type"), listed(Value, "client_dataset_types")) :-
    item(config(Point), "datasets", _, Set),
    field(Set, "type", Value).

pattern_key(Key) :- catalog("run_settings", "load_pattern", "config", Key).
violation("config-starts", Point, mode(Pattern, "online"), at(config(Point), Key)) :-
    pattern_key(Key),
    client_setting(Point, Key, Pattern),
    catalog("offline_load_pattern", Pattern),
    field(config(Point), ("type"; "benchmark_mode"), "online").
violation("config-starts", Point, mode(Pattern, "offline"), at(config(Point), Key)) :-
    pattern_key(Key),
    load_pattern(Point, Pattern),
    offline_client(Point).
violation("config-starts", Point, no_mode, at(config(Point), "type")) :-
    field(config(Point), "type", "submission"),
    not field(config(Point), "benchmark_mode", _).

violation("config-starts", Point, no_dataset, at(config(Point), "datasets")) :-
    readable(config(Point)),
    not item(config(Point), "datasets", _, _).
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
    item(config(Point), "endpoint_config.endpoints", _, Item),
    field(Item, "", Address),
    @matches(Address, "^(https?://|[$<])") = false.
