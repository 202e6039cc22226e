% Rules §2.8, §2.9 and §3.3: the tokenizer, the stop conditions and the weights are the reference's.

#program reference_sampling__stops.
%! warning stops(Name): {Name} is {found}, but the reference runs with {bound}, so the answers have other
%!   lengths
%! fix Remove {Name}, and run the point again
%! means stop_setting(_, Point, Name, _, Value): {Point} runs with {Name} {Value}
stop_setting(Curve, Point, Name, at(config(Point), Key), Value) :-
    stop_key(Name, Key, _),
    field(config(Point), Key, Value),
    point(Curve, Point).
stop_setting(Curve, Point, Name, at(Set, Key), Value) :-
    stop_key(Name, _, Key),
    performance_set(Point, Set),
    field(Set, Key, Value),
    point(Curve, Point).
stop_key(Name, @concat("model_params.", Name), @concat("generation_config_override.", Name)) :-
    Name = ("min_new_tokens"; "skip_special_tokens").
expect("reference-sampling", Curve, stops("min_new_tokens"), Place, at_most(Least, Usual)) :-
    stop_setting(Curve, _, "min_new_tokens", Place, Least),
    catalog("client_defaults", "model_params.min_new_tokens", Usual),
    @above(Least, Usual) = true.
expect("reference-sampling", Curve, stops("skip_special_tokens"), Place, equal(false, true)) :-
    stop_setting(Curve, _, "skip_special_tokens", Place, false),
    benchmark(Curve, Model),
    not catalog("special_tokens_kept", Model).

#program model_names.
%! means given_name(Text): a model is named {Text:quoted}
given_name(Text) :- field(config(_), ("model_params.name"; "submission_ref.model"), Text).
% Of a path, the last step that names a model counts. An alias such as `served` names none.
%! means named_model(Text, Step): {Text:quoted} names the model {Step}
named_model(Text, @capture(@lower(Text), Pattern)) :-
    given_name(Text),
    catalog("model_families", Families),
    Pattern = @concat("^(?:.*/)?([^/]*(?<![a-z])(?:", Families, ")(?:[-_. ]?(?:oss.?|[vrk])?\\d|[^a-z/][^/]*\\db)[^/]*)").
%! means unlike_model(Text, Model): {Text:quoted} is another model than {Model}
%! unless unlike_model(_, _): -
unlike_model(Text, Model) :-
    named_model(Text, Step),
    catalog("model_names", Model, "family", Family),
    @matches(Step, Family) = false.
unlike_model(Text, Model) :-
    named_model(Text, Step),
    catalog("model_names", Model, "others", Pattern),
    @matches(Step, Pattern) = true.
unlike_model(Text, Model) :-
    named_model(Text, Step),
    catalog("model_names", Model, "size", Size),
    @matches(@capture(Step, "(?<![a-z0-9.])([0-9.]+b)(?![a-z0-9])"), @concat("^", Size)) = false.
unlike_model(Text, Model) :-
    named_model(Text, Step),
    catalog("model_names", Model),
    catalog("derived_models", Pattern),
    @matches(Step, Pattern) = true.
% A model that a proposal adds may have no entry in model_names.
%! unless may_name_a_benchmark(Text): {Text:quoted} is none of this round's models
may_name_a_benchmark(Text) :- named_model(Text, _), catalog("model_names", Model), not unlike_model(Text, Model).
may_name_a_benchmark(Text) :-
    named_model(Text, Step),
    catalog("models", Model, "spelling", Pattern),
    @matches(Step, Pattern) = true,
    not catalog("model_names", Model).

#program served_model.
%! rule served-model per point: The config names no other model than the benchmark's
%! source rules
%! clause §2.9.3, §3.2
%! why The official checker goes by point.yaml. A path or an alias that names no model cannot be judged.
%! error other(Name, Model): {key} is {Name:quoted}, which is another model than {Model}
%! error no_benchmark(Name): {key} is {Name:quoted}, which is none of this round's models
%! fix Serve the benchmark's own model, under a name that no other model has
%! means served_as(_, _, Place, Name): {Place:key} is {Name:quoted}
served_as(Curve, Point, at(config(Point), Key), Name) :-
    Key = ("model_params.name"; "submission_ref.model"),
    field(config(Point), Key, Name),
    named_model(Name, _),
    point(Curve, Point).
violation("served-model", Point, other(Name, Model), Place) :-
    served_as(Curve, Point, Place, Name),
    benchmark(Curve, Model),
    unlike_model(Name, Model).
violation("served-model", Point, no_benchmark(Name), Place) :-
    served_as(Curve, Point, Place, Name),
    not benchmark(Curve, _),
    not may_name_a_benchmark(Name).
satisfied("served-model", Point, Place) :- served_as(_, Point, Place, _).
exempt("served-model", Point, "its config names no model that can be identified") :-
    point(_, Point),
    not served_as(_, Point, _, _).
exempt("served-model", Point, "its division may alter the model") :- point(Curve, Point), may_alter_model(Curve).

#program benchmark_dataset.
%! rule benchmark-dataset per point: No file names another dataset than the benchmark's
%! source rules
%! clause §3.2, §6.5
%! why Other prompts give another throughput, and the official checker takes any dataset. A name that is no
%!   well-known dataset's cannot be judged.
%! error other(Name, Model): the performance dataset is {Name:quoted}, which is not that of {Model}
%! fix Put the dataset of the model's reference configuration in the config's datasets, and run the point again
%! error scored_other(Name, Model): accuracy was scored on {Name:quoted}, which is no accuracy dataset of {Model}
%! fix Put the accuracy dataset of the model's reference configuration in the config's datasets, and run accuracy
%!   again
%! warning declared(Name, Model): {key} is {Name:quoted}, which is not the dataset of {Model}
%! fix Name the dataset that the run used; if it was this one, run the point again on the model's own
%! means names_dataset(_, _, _, Place, Name): {Place:key} is {Name:quoted}
names_dataset(Point, ran, "performance", at(Set, "name"), Name) :- performance_set(Point, Set), field(Set, "name", Name).
names_dataset(Point, scored, "accuracy", Node, Name) :- validation_entry(Point, Index, Node), scored(Point, Index, Name, Node).
names_dataset(Point, declared, "performance", at(point_yaml(Point), "dataset"), Name) :-
    field(point_yaml(Point), "dataset", Name).
%! means foreign_dataset(_, _, _, Name, Model): {Name:quoted} is a well-known dataset, and none of {Model}
%! unless foreign_dataset(_, _, _, _, _): -
foreign_dataset(Point, Source, Place, Name, Model) :-
    names_dataset(Point, Source, Use, Place, Name),
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("model_datasets", Model, Use, Own),
    catalog("known_datasets", Known),
    @matches(@lower(Name), Known) = true,
    @matches(@lower(Name), Own) = false.
violation("benchmark-dataset", Point, other(Name, Model), Place) :- foreign_dataset(Point, ran, Place, Name, Model).
violation("benchmark-dataset", Point, scored_other(Name, Model), Place) :-
    foreign_dataset(Point, scored, Place, Name, Model).
violation("benchmark-dataset", Point, declared(Name, Model), Place) :-
    foreign_dataset(Point, declared, Place, Name, Model),
    not foreign_dataset(Point, ran, _, _, _).
%! unless own_dataset(_, _): no file names the model's own performance dataset
own_dataset(Point, Place) :-
    names_dataset(Point, _, "performance", Place, Name),
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("model_datasets", Model, "performance", Own),
    @matches(@lower(Name), Own) = true.
satisfied("benchmark-dataset", Point, Place) :- own_dataset(Point, Place).
exempt("benchmark-dataset", Point, "it names no dataset that can be identified") :-
    point(_, Point),
    not own_dataset(Point, _),
    not foreign_dataset(Point, _, _, _, _).

#program reference_tokenizer.
%! rule reference-tokenizer per point: Tokens are counted with the model's own tokenizer
%! source rules
%! clause §2.8
%! why Another tokenizer counts the same text as more tokens, or fewer. A name cannot prove which tokenizer
%!   was used, so this only warns, and it skips a local path that names no model.
%! warning other(Name, Model): tokenizer_name is {Name:quoted}, which does not name {Model}
%! fix Set model_params.tokenizer_name to the model's own tokenizer, and run the point again
%! means names_own_tokenizer(Point): the tokenizer of {Point} is named after its model
%! unless names_own_tokenizer(Point): the tokenizer of {Point} is not named after its model
names_own_tokenizer(Point) :-
    tokenizer(Point, Model, Name),
    catalog("models", Model, "spelling", Pattern),
    @matches(@lower(Name), Pattern) = true.
%! hide tokenizer
tokenizer(Point, Model, Name) :-
    field(config(Point), "model_params.tokenizer_name", Name),
    point(Curve, Point),
    benchmark(Curve, Model).
%! hide identifiable_tokenizer
identifiable_tokenizer(Point) :- tokenizer(Point, _, Name), @matches(Name, "^[^/.~$]") = true.
identifiable_tokenizer(Point) :-
    tokenizer(Point, _, Name),
    catalog("models", _, "spelling", Pattern),
    @matches(@lower(Name), Pattern) = true.
violation("reference-tokenizer", Point, other(Name, Model), at(config(Point), "model_params.tokenizer_name")) :-
    tokenizer(Point, Model, Name),
    identifiable_tokenizer(Point),
    catalog("models", Model, "spelling", _),
    not names_own_tokenizer(Point).
satisfied("reference-tokenizer", Point, at(config(Point), "model_params.tokenizer_name")) :-
    identifiable_tokenizer(Point).
exempt("reference-tokenizer", Point, "it names no tokenizer that can be identified") :-
    point(_, Point),
    not identifiable_tokenizer(Point).

#program reference_checkpoint.
%! rule reference-checkpoint per point: An agentic model starts from an approved checkpoint
%! source rules
%! clause §2.9.3
%! why The client's README lists them. A submitter may link its own quantisation of one, so this warns. A link
%!   that leads to no repository of the model hub is left to the reviewers.
%! warning unlisted(Repository, Model): link_to_model names {Repository}, which is not an approved checkpoint
%!   of {Model}
%! fix Link the approved checkpoint that the weights come from, and describe any transformation
%! means linked_repository(Point, _, Repository): {Point} links to {Repository}
linked_repository(Point, Model, @capture(Link, "(?:huggingface|hf)[.]co/([^/]+/[^/?#@ ]+)")) :-
    field(point_yaml(Point), "link_to_model", Link),
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("reference_checkpoints", Model),
    not may_alter_model(Curve).
%! unless approved_repository(_): no approved checkpoint has that name
approved_repository(Point) :-
    linked_repository(Point, Model, Repository),
    catalog("reference_checkpoints", Model, Approved),
    @lower(Repository) = @lower(Approved).
violation("reference-checkpoint", Point, unlisted(Repository, Model), at(point_yaml(Point), "link_to_model")) :-
    linked_repository(Point, Model, Repository),
    not approved_repository(Point).
satisfied("reference-checkpoint", Point, at(point_yaml(Point), "link_to_model")) :- approved_repository(Point).
exempt("reference-checkpoint", Point, "no list of checkpoints applies to its link") :-
    point(_, Point),
    not linked_repository(Point, _, _).

#program documents_present__transformation.
%! warning untold(Precision, Name): model_precision is {Precision:quoted}, but no document says how the weights
%!   were transformed
%! fix Describe it in docs/{Name}, or give link_to_model_transformation
%! means quantised(Curve, Point, Precision): {Point} runs at {Precision:quoted}, below the published precision
quantised(Curve, Point, Precision) :-
    point(Curve, Point),
    field(point_yaml(Point), "model_precision", Precision),
    catalog("quantised_precision", Pattern),
    @matches(@lower(Precision), Pattern) = true,
    division(Curve, "standardized"),
    not as_published(Point).
%! hide as_published
as_published(Point) :-
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("published_precision", Model, Pattern),
    field(point_yaml(Point), "model_precision", Precision),
    @matches(@lower(@strip(Precision)), Pattern) = true.
%! unless links_transformation(_): no file gives link_to_model_transformation
links_transformation(Curve) :-
    point(Curve, Point),
    field((point_yaml(Point); desc(Point)), "link_to_model_transformation", Link),
    @matches(Link, "[./][A-Za-z]{2}") = true.
%! hide first_quantised
first_quantised(Curve, Point) :-
    curve(Curve),
    (Index, Point) = #min { (At, Any) : quantised(Curve, Any, _), position(Curve, At, Any) }.
violation("documents-present", ".", untold(Precision, Name), at(point_yaml(Point), "model_precision")) :-
    first_quantised(Curve, Point),
    quantised(Curve, Point, Precision),
    catalog("calibration_document", Name),
    docs_folder("docs"),
    not documented(Name),
    not links_transformation(Curve).

#program agentic_settings__scorer.
%! warning scorer: the performance dataset is scored by {found}, but the inline score needs {bound}
%! fix Set accuracy_config.eval_method to {bound} in the performance dataset, and run the point again
expect("agentic-settings", Point, scorer, at(Set, "accuracy_config.eval_method"), equal(Method, Inline)) :-
    agentic_point(Point),
    performance_set(Point, Set),
    field(Set, "accuracy_config.eval_method", Method),
    catalog("inline_scorer", Inline).
