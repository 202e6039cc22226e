% What `assemble` writes into a point's files from its own run, so that nobody types it (Rules §8.3).
% It adds these values to the files and solves again, until nothing more follows.

#program filled_in.
% implies(Node, Key, Value): the value, unless a person states one. Node is a file, or an item of a list in one.
#defined implies/3.
% records(File, Key, Value): the value, unless the run's own folder states one.
#defined records/3.
% settles(File, Key, Value): the value, whatever is stated.
#defined settles/3.
% remarks(Point, Text): what the submitter should know about a value.
#defined remarks/2.
% assembled: each run stands in its curve. Before that, it stands alone.
#defined assembled/0.
% logged_warmup(Point, Name, Value): of the requests that the event log shows before tracking starts, the
% number "issued" and "completed", their "duration_ns", and the "most_in_flight".
#defined logged_warmup/3.

#program recorded_settings.
% Where the config and the summary differ, the config counts here, and run-as-declared reports the other.
configured(Point, Name, Value) :- ran_with(Point, Name, at(config(Point), _), Value).
run_setting(Point, Name, Value) :- configured(Point, Name, Value).
run_setting(Point, Name, Value) :- ran_with(Point, Name, _, Value), not configured(Point, Name, _).

declared_as("load_pattern", "runtime_settings.load_pattern"; "warmup_salt", "runtime_settings.warmup.salt").
declared_as(Name, Key) :- seed_field(Name, Key).
records(point_yaml(Point), Key, Value) :- declared_as(Name, Key), run_setting(Point, Name, Value).
records(point_yaml(Point), "runtime_settings.stream_all_chunks", Value) :-
    field(config(Point), "settings.client.stream_all_chunks", Value).

#program recorded_concurrency.
% A dedicated Offline run holds no concurrency, and reports the size of its dataset (§5.7.2).
ran_offline(Point) :- run_setting(Point, "load_pattern", Pattern), catalog("offline_load_pattern", Pattern).
records(point_yaml(Point), "offline", "dedicated") :- ran_offline(Point).
records(point_yaml(Point), "concurrency", Size) :-
    ran_offline(Point),
    model_name(Point, Model),
    catalog("performance_samples", Model, Size).
records(point_yaml(Point), "concurrency", Level) :-
    run_setting(Point, "concurrency", Level),
    not ran_offline(Point).

#program recorded_names.
% The served name is free text, so it counts only where it is a model's own.
referred_model(Point, Model) :-
    field(config(Point), "submission_ref.model", Name),
    catalog("models", Model, "spelling", Pattern),
    @matches(@lower(Name), Pattern) = true.
implies(point_yaml(Point), "model_name", Model) :- referred_model(Point, Model).
implies(point_yaml(Point), "model_name", Model) :-
    field(config(Point), "model_params.name", Model),
    catalog("models", Model),
    not referred_model(Point, _).
implies(point_yaml(Point), "dataset", Name) :-
    performance_set(Point, Set),
    field(Set, "name", Name),
    catalog("dataset_sizes", Name).

#program recorded_dataset_use.
implies(point_yaml(Point), "dataset_type", "Accuracy + Performance") :- assembled, accuracy_run(Point).
implies(point_yaml(Point), "dataset_type", "Performance") :- assembled, point(_, Point), not accuracy_run(Point).

#program recorded_seed_set.
% The client's own two seeds tell the set.
unlike_set(Point, Set) :-
    point(_, Point),
    older_seed_key(Name, _),
    catalog("seed_sets", Set, Name, Seed),
    not run_setting(Point, Name, Seed).
implies(point_yaml(Point), "seed_set", Set) :-
    point(_, Point),
    catalog("seed_sets", Set),
    not unlike_set(Point, Set).
remarks(Point, "the client's seeds match no published seed set") :-
    point(_, Point),
    not implies(point_yaml(Point), "seed_set", _).

declared_seed(Point, Seed) :-
    reading("model_seed_reaches", "declared"),
    bound_set(Point, Set),
    catalog("seed_sets", Set, "model_seed", Seed),
    not run_setting(Point, "model_seed", _).
implies(point_yaml(Point), Key, Seed) :- declared_seed(Point, Seed), seed_field("model_seed", Key).
remarks(Point, Text) :-
    Text = "the client sent no model seed, so model_seed is only declared (O22 in `endpoints-lint readings`)",
    declared_seed(Point, _).

#program recorded_warmup.
% A warmup outside the client is for a person to declare.
cold_start(Point) :- readable(config(Point)), not client_warmup(Point), not warmed_up(Point).
implies(point_yaml(Point), Key, n("0")) :- cold_start(Point), warmup_amount(Key).
implies(point_yaml(Point), "warmup.concurrency", n("0")) :- cold_start(Point).
implies(point_yaml(Point), "warmup.data_source", "none: the client's warmup was off") :- cold_start(Point).

client_warmup(Point) :- run_setting(Point, "warmup", true).
warmup_shows(Point, Name, Value) :- client_warmup(Point), logged_warmup(Point, Name, Value).
records(point_yaml(Point), "warmup.requests_issued", Count) :- warmup_shows(Point, "issued", Count).
records(point_yaml(Point), "warmup.duration_s", @div(Time, 1000000000)) :-
    warmup_shows(Point, "duration_ns", Time).

drained(Point) :- warmup_shows(Point, "issued", Count), warmup_shows(Point, "completed", Count).
records(point_yaml(Point), "warmup.requests_completed", Count) :-
    drained(Point),
    warmup_shows(Point, "completed", Count).
records(point_yaml(Point), "warmup.concurrency", Most) :-
    drained(Point),
    warmup_shows(Point, "most_in_flight", Most).

% Without `drain` the log lacks completions, so it understates their number and overstates the load.
undrained(Point) :- warmup_shows(Point, "issued", _), not drained(Point).
implies(point_yaml(Point), "warmup.requests_completed", Count) :-
    undrained(Point),
    warmup_shows(Point, "completed", Count).
implies(point_yaml(Point), "warmup.concurrency", Level) :-
    undrained(Point),
    not ran_offline(Point),
    run_setting(Point, "concurrency", Level).
remarks(Point, "the log lacks warmup completions: check warmup.requests_completed and warmup.concurrency") :-
    undrained(Point).

implies(point_yaml(Point), "warmup.requests_issued", Count) :-
    client_warmup(Point),
    field(config(Point), "settings.warmup.n_requests", Count),
    not logged_warmup(Point, _, _).
warmup_source(true, "the performance dataset, salted"; false, "the performance dataset, without salt").
implies(point_yaml(Point), "warmup.data_source", Source) :-
    client_warmup(Point),
    run_setting(Point, "warmup_salt", Salt),
    warmup_source(Salt, Source).

#program stated_once.
% Both files carry these, and a person states them in either.
in_both_files(Key) :- catalog("shared_statements", Key).
implies(point_yaml(Point), Key, Value) :- in_both_files(Key), field(desc(Point), Key, Value).
implies(desc(Point), Key, Value) :- in_both_files(Key), field(point_yaml(Point), Key, Value).
