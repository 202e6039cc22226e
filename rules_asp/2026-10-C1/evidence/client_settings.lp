% Rules §2.9.1 and §6: what the client really ran, from config.yaml and the summary's run_config.

#program unrecorded_settings.
%! hide unrecorded
unrecorded(Point, Name, Key) :-
    catalog("run_settings", Name, "config", Key),
    catalog("run_settings", Name, "summary", InSummary),
    omitted(config(Point), Key),
    not field(summary(Point), InSummary, _).

#program client_settings.
%! means ran_with(Point, Name, Place, Value): the client ran with {Place:key} {Value:quoted}
%! unless ran_with(Point, Name, _, _): neither config.yaml nor the summary of {Point} records {Name}
ran_with(Point, Name, at(config(Point), Key), Value) :-
    catalog("run_settings", Name, "config", Key),
    field(config(Point), Key, Value).
ran_with(Point, Name, at(summary(Point), Key), Value) :-
    catalog("run_settings", Name, "summary", Key),
    field(summary(Point), Key, Value),
    not quoted_number(Point, Key, _).
ran_with(Point, Name, at(summary(Point), Key), Value) :-
    catalog("run_settings", Name, "summary", Key),
    quoted_number(Point, Key, Value).
% What neither file records, the client took from its ruleset or its defaults.
ran_with(Point, Name, at(config(Point), Key), Value) :-
    unrecorded(Point, Name, Key),
    client_default(Point, Key, Value).
ran_with(Point, Name, at(config(Point), "submission_ref.ruleset"), Seed) :-
    unrecorded(Point, Name, Key),
    set_by_ruleset(Point, Key, Seed).
%! hide quoted_number
quoted_number(Point, Key, @number(Text)) :-
    catalog("run_settings", _, "summary", Key),
    field(summary(Point), Key, Text),
    @matches(Text, "^[0-9]") = true.

% To the client, a dataset with no type is the performance one.
performance_set(Point, Set) :- item(config(Point), "datasets", _, Set), field(Set, "type", "performance").
performance_set(Point, Set) :- item(config(Point), "datasets", _, Set), omitted(Set, "type").

%! means may_alter_model(Curve): its division may alter the model
%! hide may_alter_model
may_alter_model(Curve) :- division(Curve, Division), catalog("divisions_that_alter_the_model", Division).

#program run_as_declared.
%! rule run-as-declared per point: The client ran what point.yaml declares
%! source rules
%! clause §2.1.1, §6.1
%! why The official checker believes point.yaml. Reviewers also read config.yaml and the summary's run_config.
%! error differs(Declared): {key} is {found}, but {Declared} declares {bound}
%! fix Run the point again as declared; if this run is the one that you meant, correct point.yaml
%! instead set_by(Key): Set {Key} to {bound} in the client's config, and run the point again; if this run is the one
%!   that you meant, correct point.yaml
%! means declares(Point, Name, Place, Value): {Point} declares {Name} as {Value:quoted}
% A dedicated Offline run has no target concurrency, and the Rules give its pattern no name.
declares(Point, "concurrency", at(point_yaml(Point), "concurrency"), Level) :-
    fixed(Point),
    field(point_yaml(Point), "concurrency", Level).
declares(Point, "load_pattern", at(point_yaml(Point), "runtime_settings.load_pattern"), Pattern) :-
    fixed(Point),
    load_pattern(Point, Pattern).
declares(Point, Name, at(point_yaml(Point), Key), Seed) :- seed(Point, Name, Key, Seed).
declares(Point, "warmup_salt", at(point_yaml(Point), "runtime_settings.warmup.salt"), Salt) :-
    ran_with(Point, "warmup", _, true),
    field(point_yaml(Point), "runtime_settings.warmup.salt", Salt).
expect("run-as-declared", Point, differs(Where), Place, equal(Value, Declared)) :-
    declares(Point, Name, Where, Declared),
    ran_with(Point, Name, Place, Value),
    Value != Declared,
    not only_declared(Point, Name),
    not unrecorded(Point, Name, _).
%! error by_default(Declared): {key} is left out, so the client took {found}, but {Declared} declares {bound}
%! fix Set {key} to {bound}, and run the point again
expect("run-as-declared", Point, by_default(Where), at(config(Point), Key), equal(Value, Declared)) :-
    declares(Point, Name, Where, Declared),
    unrecorded(Point, Name, Key),
    client_default(Point, Key, Value).
%! error ruleset(Name, Declared): the ruleset sets {Name} to {found}, but {Declared} declares {bound}
%! fix Declare the seed set that the ruleset names, or run the point again with the declared set's ruleset
expect("run-as-declared", Point, ruleset(Name, Where), at(config(Point), "submission_ref.ruleset"),
       equal(Seed, Declared)) :-
    declares(Point, Name, Where, Declared),
    unrecorded(Point, Name, Key),
    set_by_ruleset(Point, Key, Seed).
satisfied("run-as-declared", Point, Place) :-
    declares(Point, Name, _, Value),
    ran_with(Point, Name, Place, Value).
needs("run-as-declared", Point, at(config(Point), Key)) :-
    declares(Point, Name, _, _),
    Name != "model_seed",
    catalog("run_settings", Name, "config", Key),
    not ran_with(Point, Name, _, _).
needs("run-as-declared", Point, config(Point)) :- point(_, Point).
requires("run-as-declared", point_yaml, "concurrency").
%! hide only_declared
only_declared(Point, "model_seed") :-
    reading("model_seed_reaches", "declared"),
    declares(Point, "model_seed", _, Seed),
    ran_with(Point, "model_seed", _, Value),
    Value != Seed.

#program run_as_declared__warmup.
%! error warmup(Declared): {key} is true, but {Declared} declares that there was no warmup
%! fix Declare the warmup's duration, requests and data in point.yaml
violation("run-as-declared", Point, warmup(at(point_yaml(Point), "warmup")), Place) :-
    ran_with(Point, "warmup", Place, true),
    no_warmup(Point).

#program run_as_declared__model_seed.
%! warning model_seed(Declared): {key} is {found}, but {Declared} declares {bound}
%! fix Run the point again with the declared seed as model_params.seed; the Rules do not say whether this is
%!   required (open reading O22, model_seed_reaches, which --reading can change)
%! error no_model_seed(Seed): model_params.seed is not set, but model_seed is declared as {Seed}
%! fix Set model_params.seed, and run the point again
expect("run-as-declared", Point, model_seed(Where), Place, equal(Value, Declared)) :-
    only_declared(Point, Name),
    declares(Point, Name, Where, Declared),
    ran_with(Point, Name, Place, Value).
violation("run-as-declared", Point, no_model_seed(Seed), at(config(Point), "model_params.seed")) :-
    reading("model_seed_reaches", "client"),
    omitted(config(Point), "model_params.seed"),
    seed(Point, "model_seed", _, Seed).

#program run_as_declared__ruleset.
%! warning other_set(Declared): the ruleset names seed set {found}, but {Declared} declares {bound}
%! fix Correct seed_set, or run the point again with the declared set's ruleset
%! means named_seed_set(Point, Set): the ruleset of {Point} ends in {Set}
named_seed_set(Point, @capture(Name, @concat("^", Prefix, ".*-C[01]-(.+)"))) :-
    field(config(Point), "submission_ref.ruleset", Name),
    catalog("client_ruleset_prefix", Prefix).
expect("run-as-declared", Point, other_set(at(point_yaml(Point), "seed_set")),
       at(config(Point), "submission_ref.ruleset"), equal(Named, Set)) :-
    named_seed_set(Point, Named),
    bound_set(Point, Set).

#program run_as_declared__connections.
%! error connections: max_connections is {found}, so the client could not keep {bound} requests in flight
%! fix Set settings.client.max_connections to -1, or to {bound} or more, and run the point again
expect("run-as-declared", Point, connections, at(config(Point), "settings.client.max_connections"),
       at_least(Most, Level)) :-
    field(config(Point), "settings.client.max_connections", Most),
    @above(Most, 0) = true,
    fixed_level(_, Point, Level).

#program streaming_enabled.
%! rule streaming-enabled per point: A fixed point streams its responses
%! source rules
%! clause §6.5, §9.1
%! why Without streaming there is no time to first token, and no time per output token.
%! error off: streaming is off, but a fixed-concurrency run must stream
%! error auto_off: streaming is left to the client, which turns it off in an offline run
%! fix Set model_params.streaming to "on", and run the point again
% YAML reads a bare on or off as a boolean.
streaming_word(true, "on"; "on", "on"; false, "off"; "off", "off"; "auto", "auto").
%! means streaming(Point, Mode): streaming is {Mode}
streaming(Point, Mode) :- field(config(Point), "model_params.streaming", Word), streaming_word(Word, Mode).
streaming(Point, "auto") :- omitted(config(Point), "model_params.streaming").
%! means offline_client(Point): the client ran in its offline mode
%! unless offline_client(Point): the client did not run in its offline mode
offline_client(Point) :- field(config(Point), "type", "offline").
offline_client(Point) :-
    field(config(Point), "type", "submission"),
    field(config(Point), "benchmark_mode", "offline").

violation("streaming-enabled", Point, off, at(config(Point), "model_params.streaming")) :-
    streaming(Point, "off"),
    fixed(Point).
violation("streaming-enabled", Point, auto_off, at(config(Point), "model_params.streaming")) :-
    streaming(Point, "auto"),
    offline_client(Point),
    fixed(Point).
satisfied("streaming-enabled", Point, at(config(Point), "model_params.streaming")) :-
    streaming(Point, Mode),
    Mode != "off".
exempt("streaming-enabled", Point, "it is a dedicated Offline run") :- offline_mode(Point, "dedicated").
needs("streaming-enabled", Point, at(config(Point), "model_params.streaming")) :-
    point(_, Point),
    not streaming(Point, _).
reads("streaming-enabled", point_yaml, "offline").

#program benchmark_of_model.
%! rule model-benchmark-type per curve: The curve is run as its model's type of benchmark
%! source rules
%! clause §3.2, §6.1
%! why The official checker takes the type from the load pattern, so the wrong one switches the model's gates
%!   off.
%! error differs(Model, Type, Ran): {Model} is benchmarked as {Type:name}, but the load pattern makes this
%!   curve {Ran:name}
%! fix Run the curve with the load pattern of the model's reference configuration
%! means model_type(Curve, Model, Type): {Model} is benchmarked as {Type:name}
model_type(Curve, Model, Type) :- benchmark(Curve, Model), catalog("models", Model, "type", Type).
% A single stray pattern is benchmark-type-consistency's to report.
%! unless runs_as_its_type(Curve): no point has the load pattern of that type
runs_as_its_type(Curve) :- model_type(Curve, _, Type), benchmark_type(Curve, Type).
runs_as_its_type(Curve) :- model_type(Curve, _, "agentic"), point(Curve, Point), agentic_point(Point).
violation("model-benchmark-type", Curve, differs(Model, Type, Ran),
          at(point_yaml(Point), "runtime_settings.load_pattern")) :-
    model_type(Curve, Model, Type),
    benchmark_type(Curve, Ran),
    not runs_as_its_type(Curve),
    position(Curve, 0, Point).
satisfied("model-benchmark-type", Curve, folder(Curve)) :- runs_as_its_type(Curve).
uses("model-benchmark-type", (benchmark; benchmark_type)).

#program agentic_settings.
%! rule agentic-settings per point: An agentic run is salted, keeps its tool delays and finishes its
%!   trajectories
%! source rules
%! clause §2.9.1, §2.9.5.1
%! why Without salt, a server answers repeated trajectories from its cache; the other two change the load.
%! error changed(Name): {Name} is {found}, but a submission must run with {bound}
%! warning unlike_reference(Name): {Name} is {found}, but the reference runs with {bound}; §2.9 requires this
%!   only in the Standardized division
%! error left_out(Name): {Name} is left out, so the client took {found}, but a submission must run with {bound}
%! fix Set {Name} to {bound} in the performance dataset's agentic_inference, and run the point again
%! means agentic_setting(Point, Name, Place, Value): {Point} ran with {Name} {Value}
%! unless agentic_setting(Point, Name, _, _): {Point} records no {Name}
agentic_setting(Point, Name, at(Set, Key), Value) :-
    performance_set(Point, Set),
    subkey("agentic_inference", Name, Key),
    field(Set, Key, Value).
agentic_setting(Point, Name, at(point_yaml(Point), Key), Value) :-
    subkey("runtime_settings.agentic_inference", Name, Key),
    field(point_yaml(Point), Key, Value),
    catalog("agentic_settings", Name, _),
    Value = (true; false).
%! means agentic_default(Point, Name, _, Value): {Point} leaves out {Name}, so the client takes {Value}
agentic_default(Point, Name, at(Set, Key), Value) :-
    agentic_point(Point),
    performance_set(Point, Set),
    catalog("agentic_settings", Name),
    Key = @concat("agentic_inference.", Name),
    dataset_default(Set, Key, Value).
%! hide settings_not_binding
settings_not_binding(Point) :- may_alter_model(Curve), point(Curve, Point).
expect("agentic-settings", Point, changed(Name), Place, equal(Value, Fixed)) :-
    catalog("agentic_settings", Name, Fixed),
    agentic_setting(Point, Name, Place, Value),
    not settings_not_binding(Point).
expect("agentic-settings", Point, left_out(Name), Place, equal(Value, Fixed)) :-
    catalog("agentic_settings", Name, Fixed),
    agentic_default(Point, Name, Place, Value),
    not settings_not_binding(Point).
agentic_value(Point, Name, Place, Value) :- agentic_setting(Point, Name, Place, Value).
agentic_value(Point, Name, Place, Value) :- agentic_default(Point, Name, Place, Value).
expect("agentic-settings", Point, unlike_reference(Name), Place, equal(Value, Fixed)) :-
    catalog("agentic_settings", Name, Fixed),
    agentic_value(Point, Name, Place, Value),
    settings_not_binding(Point).
needs("agentic-settings", Point, at(Set, @concat("agentic_inference.", Name))) :-
    agentic_point(Point),
    performance_set(Point, Set),
    catalog("agentic_settings", Name, true),
    not agentic_value(Point, Name, _, _).
needs("agentic-settings", Point, at(config(Point), "datasets")) :-
    agentic_point(Point),
    not performance_set(Point, _).
exempt("agentic-settings", Point, "it is not an agentic run") :-
    load_pattern(Point, _),
    not agentic_point(Point).
reads("agentic-settings", point_yaml, "runtime_settings.load_pattern").

#program reference_sampling.
%! rule reference-sampling per curve: The model samples as its reference does
%! source rules
%! clause §2.9.1, §2.9.2, §2.9.7
%! why Sampling decides how long the answers are, and so the throughput. The rule applies only to the
%!   Standardized division. Changing a value that the client's agentic README fixes is an error. Other
%!   differences are warnings, because the single-turn references are known only from examples, and no text
%!   explicitly forbids an extra parameter.
sampling_field(Name, Key) :- catalog("sampling_keys", Name), Key = @concat("model_params.", Name).
% The performance dataset may override model_params.
override_field(Name, Key) :-
    subkey("", "generation_config_override", _),
    catalog("sampling_keys", Name),
    Key = @concat("generation_config_override.", Name).
sampling_override(Point, Name, at(Set, Key), Value) :-
    override_field(Name, Key),
    performance_set(Point, Set),
    field(Set, Key, Value).
%! means samples_with(Curve, Point, Name, Place, Value): {Point} samples with {Name} {Value}
%! unless samples_with(_, Point, Name, _, _): {Point} does not set {Name}
samples_with(Curve, Point, Name, Place, Value) :-
    point(Curve, Point),
    sampling_override(Point, Name, Place, Value).
samples_with(Curve, Point, Name, at(config(Point), Key), Value) :-
    sampling_field(Name, Key),
    field(config(Point), Key, Value),
    point(Curve, Point),
    not sampling_override(Point, Name, _, _).
%! means reference_sample(Curve, Name, Value): the reference has {Name} {Value}
reference_sample(Curve, Name, Value) :-
    benchmark(Curve, Model),
    catalog(("fixed_sampling"; "example_sampling"), Model, Name, Value).
satisfied("reference-sampling", Curve, Place) :-
    reference_sample(Curve, Name, Value),
    samples_with(Curve, _, Name, Place, Value).
exempt("reference-sampling", Curve, "its division may alter the model") :- may_alter_model(Curve).
needs("reference-sampling", Curve, at(config(Point), Key)) :-
    reference_sample(Curve, Name, _),
    point(Curve, Point),
    sampling_field(Name, Key),
    not samples_with(Curve, Point, Name, _, _).
needs("reference-sampling", Curve, at(config(Point), "model_params")) :- point(Curve, Point).
uses("reference-sampling", (benchmark; description)).

#program reference_sampling__changed.
%! error changed(Name, Model): {Name} is {found}, but the reference for {Model} fixes it at {bound}
%! fix Use the sampling parameters of the model's reference configuration, and run the point again
expect("reference-sampling", Curve, changed(Name, Model), Place, equal(Value, Fixed)) :-
    benchmark(Curve, Model),
    catalog("fixed_sampling", Model, Name, Fixed),
    samples_with(Curve, _, Name, Place, Value),
    Value != Fixed,
    division(Curve, "standardized").

#program reference_sampling__unlike_example.
%! warning unlike_example(Name, Model): {Name} is {found}, but the client's example for {Model} has {bound}
%! fix Use the sampling parameters of the model's reference configuration, and run the point again
expect("reference-sampling", Curve, unlike_example(Name, Model), Place, equal(Value, Usual)) :-
    benchmark(Curve, Model),
    catalog("example_sampling", Model, Name, Usual),
    samples_with(Curve, _, Name, Place, Value),
    Value != Usual.

#program reference_sampling__unset.
%! warning unset(Name, Value): {Name} is not set, so a default applies; the reference has {Value}
%! fix Use the sampling parameters of the model's reference configuration, and run the point again
violation("reference-sampling", Curve, unset(Name, Value), at(config(Point), Key)) :-
    reference_sample(Curve, Name, Value),
    point(Curve, Point),
    readable(config(Point)),
    sampling_field(Name, Key),
    not samples_with(Curve, Point, Name, _, _),
    not invalid(config(Point), _, _).

#program reference_sampling__extra.
%! warning extra(Name, Model): {Name} is set, but the reference for {Model} leaves it out
%! fix Use the sampling parameters of the model's reference configuration, and run the point again
violation("reference-sampling", Curve, extra(Name, Model), Place) :-
    benchmark(Curve, Model),
    catalog("fixed_sampling", Model),
    samples_with(Curve, _, Name, Place, _),
    not reference_sample(Curve, Name, _).

#program unusual_sampling.
%! means unusual_sampling(_, Point, Name, _, Value, Usual): {Point} samples with {Name} {Value}, and not {Usual}
unusual_sampling(Curve, Point, Name, Place, Value, Usual) :-
    samples_with(Curve, Point, Name, Place, Value),
    benchmark(Curve, Model),
    catalog("example_sampling", Model),
    catalog("neutral_sampling", Name, Usual),
    Value != Usual,
    not reference_sample(Curve, Name, _),
    not without_effect(Point, Name).
% Greedy decoding takes the likeliest token, however many there are to choose from. A top_k of 0 is none.
%! hide without_effect
without_effect(Point, ("top_p"; "top_k")) :- samples_with(_, Point, "temperature", _, n("0")).
without_effect(Point, "top_k") :- samples_with(_, Point, "top_k", _, n("0")).

#program reference_sampling__unusual.
%! warning unusual(Name, Model, Usual): {Name} is {found}, but the client's example for {Model} leaves it at {Usual}
%! fix Take {Name} out of the config, and run the point again
expect("reference-sampling", Curve, unusual(Name, Model, Usual), Place, equal(Value, Usual)) :-
    unusual_sampling(Curve, _, Name, Place, Value, Usual),
    benchmark(Curve, Model).

#program reference_sampling__partly_set.
%! warning partly_set(Name): {Name} is set here, but not at every point
%! fix Use the sampling parameters of the model's reference configuration, and run the point again
violation("reference-sampling", Curve, partly_set(Name), Place) :-
    samples_with(Curve, _, Name, Place, _),
    benchmark(Curve, Model),
    point(Curve, Other),
    readable(config(Other)),
    not samples_with(Curve, Other, Name, _, _),
    not invalid(config(Other), _, _),
    not partial(config(Other)),
    not catalog("neutral_sampling", Name, _),
    not catalog("fixed_sampling", Model),
    not reference_sample(Curve, Name, _).

#program reference_sampling__varies.
%! warning varies(Name): {Name} is {found} here, but {bound} at other points
%! fix Use the sampling parameters of the model's reference configuration, and run the point again
% Where no reference is known, the points must at least agree.
agree("reference-sampling", Curve, varies(Name), Place, Value) :-
    samples_with(Curve, _, Name, Place, Value),
    not reference_sample(Curve, Name, _).

#program warmup_procedure.
%! rule warmup-procedure per point: The warmup avoids the performance prompts, and its steps are declared
%! source rules
%! clause §6.3.1, §6.3.3
%! why The client warms up on the performance dataset, so without salt the measured prompts are already
%!   cached.
satisfied("warmup-procedure", Point, at(point_yaml(Point), "warmup")) :-
    field(point_yaml(Point), "warmup.initialization_steps", _).
requires("warmup-procedure", point_yaml, "warmup.initialization_steps").
needs("warmup-procedure", Point, config(Point)) :- point(_, Point).

#program warmup_procedure__salt.
%! error unsalted: the client warmed up on the performance dataset, without salt
%! fix Set settings.warmup.salt to true, and run the point again
%! instead pretokenized: The client cannot salt tokens or conversations. Set settings.warmup.enabled to false,
%!   warm the server up on other data, and run the point again
violation("warmup-procedure", Point, unsalted, at(config(Point), "settings.warmup.salt")) :-
    ran_with(Point, "warmup", _, true),
    ran_with(Point, "warmup_salt", _, false).
needs("warmup-procedure", Point, at(config(Point), "settings.warmup.salt")) :-
    ran_with(Point, "warmup", _, true),
    not ran_with(Point, "warmup_salt", _, _).

#program warmup_procedure__data.
%! error banned: the client warmed up on the performance dataset
%! fix Set settings.warmup.enabled to false, warm the server up on other data, and run the point again
%! warning performance_data(Source): warmup.data_source is {Source:quoted}, the performance dataset, and no
%!   salt is declared
%! fix If the prompts were salted, say so in warmup.data_source; if not, warm up on other data and run again
%! unless salted_warmup(Point): nothing says that the warmup of {Point} was salted
salted_warmup(Point) :- ran_with(Point, "warmup_salt", _, true).
salted_warmup(Point) :- field(point_yaml(Point), "runtime_settings.warmup.salt", true).
violation("warmup-procedure", Point, banned, at(config(Point), "settings.warmup.enabled")) :-
    reading("warmup_on_performance_data", "banned"),
    ran_with(Point, "warmup", _, true),
    not ran_with(Point, "warmup_salt", _, false).
violation("warmup-procedure", Point, performance_data(Source), at(point_yaml(Point), "warmup.data_source")) :-
    warmed_up(Point),
    field(point_yaml(Point), "warmup.data_source", Source),
    field(point_yaml(Point), ("dataset"; "dataset_name"), Source),
    not salted_warmup(Point),
    not ran_with(Point, "warmup", _, true).

#program warmup_procedure__steps.
%! warning no_steps: warmup.initialization_steps is not given
%! fix List what was done before measuring began, such as loading the engine; write [] for no steps
violation("warmup-procedure", Point, no_steps, at(point_yaml(Point), "warmup.initialization_steps")) :-
    field(point_yaml(Point), "warmup", _),
    omitted(point_yaml(Point), "warmup.initialization_steps").

#program offline_run.
%! rule offline-run per curve: A dedicated Offline run issues the whole dataset at once, for long enough
%! source rules
%! clause §5.7.1, §6.1, §6.2
%! why The official checker takes any run that calls itself dedicated, and skips its duration above the
%!   margin.
%! means offline_pattern(Curve, Place, Pattern): the Offline run has the load pattern {Pattern:quoted}
offline_pattern(Curve, Place, Pattern) :-
    offline_point(Curve, Point, "dedicated"),
    ran_with(Point, "load_pattern", Place, Pattern).
%! means beyond_dataset(Curve, Most, Size): C_max, {Most}, is above the dataset's size, {Size}
%! hide beyond_dataset
beyond_dataset(Curve, Most, Size) :-
    offline_point(Curve, _, "dedicated"),
    c_max(Curve, Most),
    pass_size(Curve, Size),
    @above(Most, Size) = true.
expect("point-placement", Curve, above_dataset, Place, at_most(Most, Size)) :-
    reading("c_max_above_dataset", "capped"),
    beyond_dataset(Curve, Most, Size),
    c_max_place(Curve, Place).
%! hide c_max_waived
c_max_waived(Curve) :- reading("c_max_above_dataset", "waived"), beyond_dataset(Curve, _, _).
%! hide duration_waived
duration_waived(Point) :- reading("offline_duration", "waived"), offline_point(_, Point, "dedicated").
exempt("point-duration", Point, "a dedicated Offline run has no minimum") :- duration_waived(Point).
satisfied("offline-run", Curve, Place) :-
    offline_pattern(Curve, Place, Pattern),
    catalog("offline_load_pattern", Pattern).
exempt("offline-run", Curve, "it has no dedicated Offline run") :-
    curve(Curve),
    not dedicated_run(Curve, _),
    not offline_unclear(Curve, _).
needs("offline-run", Curve, at(point_yaml(Point), "offline")) :- offline_unclear(Curve, Point).
needs("offline-run", Curve, at(summary(Point), "duration_ns")) :- offline_point(Curve, Point, "dedicated").
needs("offline-run", Curve, at(config(Point), "settings.load_pattern.type")) :-
    offline_point(Curve, Point, "dedicated"),
    not ran_with(Point, "load_pattern", _, _).

#program offline_run__pattern.
%! error fixed_pattern(Pattern): {key} is {Pattern:quoted}, but a dedicated Offline run must not use a
%!   fixed-concurrency pattern
%! fix Run Offline with the max_throughput pattern, or elect the C_max point instead
%! warning pattern: {key} is {found}, but the client's Offline pattern is {bound}
%! error pattern_rejected: {key} is {found}, but must be {bound}
%! fix Run Offline with the max_throughput pattern
violation("offline-run", Curve, fixed_pattern(Pattern), Place) :-
    offline_pattern(Curve, Place, Pattern),
    catalog("fixed_load_patterns", Pattern).
other_pattern(Curve, Place, Pattern, Offline) :-
    offline_pattern(Curve, Place, Pattern),
    catalog("offline_load_pattern", Offline),
    Pattern != Offline,
    not catalog("fixed_load_patterns", Pattern).
expect("offline-run", Curve, pattern, Place, equal(Pattern, Offline)) :-
    reading("offline_pattern", "any"),
    other_pattern(Curve, Place, Pattern, Offline).
expect("offline-run", Curve, pattern_rejected, Place, equal(Pattern, Offline)) :-
    reading("offline_pattern", "max_throughput"),
    other_pattern(Curve, Place, Pattern, Offline).

#program offline_run__concurrency.
%! warning concurrency: concurrency is {found}, but a dedicated Offline run reports the dataset's size,
%!   {bound}
%! fix Set concurrency to {bound}, and name the folder after it
%! hide replayed
replayed(Point) :-
    reading("c_max_above_dataset", "replayed"),
    beyond_dataset(Curve, _, Size),
    offline_point(Curve, Point, "dedicated"),
    level(Point, Level),
    @multiple_of(Level, Size) = true.
expect("offline-run", Curve, concurrency, at(point_yaml(Point), "concurrency"), equal(Level, Size)) :-
    offline_point(Curve, Point, "dedicated"),
    level(Point, Level),
    pass_size(Curve, Size),
    not replayed(Point).

#program offline_run__duration.
%! warning short: the Offline run lasts {found} s, but {bound} s are needed ({margin} s short)
%! fix Run Offline again, with more passes over the dataset
expect("offline-run", Curve, short, at(summary(Point), "duration_ns"), at_least(Seconds, Least)) :-
    offline_point(Curve, Point, "dedicated"),
    outside_regions(Point),
    run_seconds(Point, Seconds),
    min_duration(Point, Least),
    not duration_waived(Point).
