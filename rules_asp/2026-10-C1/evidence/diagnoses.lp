% What the files say of why a check fails, where the usual fix would send the submitter the wrong way.

#program run_diagnoses.
counts_tokens(Point) :- output_tokens(Point, Tokens), Tokens != n("0").
% A request that failed has no first token, so one with a first token was answered and streamed.
diagnosis(Point, no_tokenizer) :- sound_ttft(Point), output_tokens(Point, _), not counts_tokens(Point).
diagnosis(Point, all_failed) :- failed_requests(Point, Failed, Issued), @at_least(Failed, Issued) = true.
diagnosis(Point, streamed) :- streaming(Point, "on").
diagnosis(Point, streamed) :- streaming(Point, "auto"), not offline_client(Point).

% §4.4: the detector is for fixed-concurrency, single-turn runs.
diagnosis(Point, no_detector("an agentic")) :- agentic_point(Point).
diagnosis(Point, no_detector("a dedicated Offline")) :- offline_mode(Point, "dedicated").

diagnosis(Point, pretokenized) :-
    field(config(Point), "endpoint_config.api_type", Api),
    catalog("pretokenized_apis", Api).
diagnosis(Point, pretokenized) :-
    performance_set(Point, Set),
    field(Set, ("parser.input_tokens"; "parser.messages"; "agentic_inference"), _).

% The client gives up on the requests in flight once its drain timeout has passed, and still says `complete`.
diagnosis(Point, drained_out(Key, Seconds)) :-
    field(summary(Point), "n_samples_issued", Issued),
    field(summary(Point), "n_samples_completed", Completed),
    @below(Completed, Issued) = true,
    catalog("client_generations", _, "drain_key", Key),
    field(config(Point), Key, Seconds),
    run_seconds(Point, Lasted),
    @at_least(Lasted, Seconds) = true,
    not stopped_short(Point),
    not shorter_drain(Point, Seconds).
%! hide shorter_drain
shorter_drain(Point, Seconds) :-
    catalog("client_generations", _, "drain_key", Key),
    catalog("client_generations", _, "drain_key", Other),
    field(config(Point), Key, Seconds),
    field(config(Point), Other, Less),
    @below(Less, Seconds) = true.
%! unless stopped_short(_): -
stopped_short(Point) :-
    field(summary(Point), "n_samples_issued", Issued),
    catalog("client_generations", _, "count_key", Key),
    field(config(Point), Key, Count),
    @below(Issued, Count) = true.

% The reference lets an accuracy dataset have this one value of its own.
diagnosis(at(Set, Key), reference_override(Value)) :-
    accuracy_set(Point, Set),
    overridden(Point, Set, Name, Key, _),
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("accuracy_overrides", Model, Name, Value).

#program score_diagnoses.
% Precision and sampling cost a few points. A score of nothing at all is a grader that did not run.
diagnosis(Point, grader_down(Name)) :- subset_score(Point, _, Name, _, n("0")).
diagnosis(Point, grader_down(Name)) :- scored(Point, _, Name, Node), score(Node, _, _, n("0")).
diagnosis(Curve, swebench_down(Point)) :- swebench_score(Curve, _, Point, n("0")).
diagnosis(Point, unanswered(Count)) :-
    scored(Point, _, _, Node),
    field(Node, ("response_counts.missing"; "response_counts.empty"), Count),
    @above(Count, 0) = true.

#program file_diagnoses.
diagnosis(point_yaml(Point), typed_by_hand) :- point(_, Point), not readable(point_yaml(Point)).
diagnosis(desc(Point), typed_by_hand) :- point(_, Point), not readable(desc(Point)).
diagnosis(power(System), typed_by_hand) :- system(System), not readable(power(System)).

#program system_diagnoses.
diagnosis(Point, no_accelerators) :- total(accelerators(System), n("0")), powered(Point, System).

#program setting_diagnoses.
diagnosis(Point, some_failed(Failed)) :- failed_requests(Point, Failed, _).
% The key of the client's config that decides what a run records.
diagnosis(Place, set_by(Key)) :-
    ran_with(Point, Name, Place, Value),
    declares(Point, Name, _, Declared),
    Value != Declared,
    catalog("run_settings", Name, "config", Key).
diagnosis(at(point_yaml(Point), Stated), other_seed(Key, Published)) :-
    seed(Point, Name, Stated, Seed),
    ran_with(Point, Name, _, Seed),
    bound_set(Point, Set),
    catalog("seed_sets", Set, Name, Published),
    Seed != Published,
    catalog("run_settings", Name, "config", Key).

#program accuracy_diagnoses.
% An answer that is cut off at the cap has no result to grade. Some references cut theirs off on purpose.
diagnosis(Point, at_the_cap(Cap)) :-
    token_cap(Point, Cap),
    scored(Point, _, _, Node),
    field(Node, ("output_sequence_lengths.percentiles.90.0"; "output_sequence_lengths.avg"), Length),
    catalog("cap_share", Share),
    @at_least(Length, @mul(Cap, Share)) = true,
    not reference_cap(Point).
diagnosis(Point, at_the_cap(Cap)) :-
    token_cap(Point, Cap),
    ended(Point, "length", _, Capped),
    catalog("often_capped_share", Share),
    @above(Capped, Share) = true,
    not ends_early(Point),
    not reference_cap(Point).
diagnosis(Point, at_the_cap(Cap)) :-
    accuracy_set(Point, Set),
    field(Set, "generation_config_override.max_new_tokens", Cap),
    token_cap(Point, Usual),
    @below(Cap, Usual) = true.
%! hide reference_cap
reference_cap(Point) :- token_cap(Point, Cap), point(Curve, Point), reference_sample(Curve, "max_new_tokens", Cap).
diagnosis(Point, cut_by_server(Cap)) :- ends_early(Point), token_cap(Point, Cap).
diagnosis((Point; Curve), samples_with(Name, Value, Usual)) :-
    samples_with(Curve, Point, Name, _, Value),
    reference_sample(Curve, Name, Usual),
    Value != Usual.
diagnosis((Point; Curve), samples_with(Name, Value, Usual)) :- unusual_sampling(Curve, Point, Name, _, Value, Usual).
diagnosis((Point; Curve), quantised(Precision)) :- quantised(Curve, Point, Precision).
