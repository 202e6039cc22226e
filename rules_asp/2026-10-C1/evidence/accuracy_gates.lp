% Rules §4.3: the accuracy gates of the single-turn models.

#program sample_counts.
count_at(Node, Key, Value) :- count_key(Key), field(Node, Key, Value).
% The official checker reads quoted digits of any script.
count_at(Node, Key, @number(Text)) :- count_key(Key), written(Node, Key, Text), not field(Node, Key, _).

#program single_turn_gate.
%! means agentic_gated(Curve, Model): the agentic gates of {Model} apply
agentic_gated(Curve, Model) :-
    benchmark_type(Curve, "agentic"),
    benchmark(Curve, Model),
    catalog("agentic_targets", Model).
%! means score_gated(Point, Model): the accuracy targets of {Model} apply to {Point}
score_gated(Point, Model) :-
    point(Curve, Point),
    accuracy_file(Point, _),
    benchmark(Curve, Model),
    catalog("accuracy_reference", Model).

single_turn_gate("accuracy-gate"; "accuracy-sample-count").
exempt(Rule, Point, "it has no accuracy results") :-
    single_turn_gate(Rule),
    point(_, Point),
    not accuracy_file(Point, _),
    not unreadable(results(Point), _).
exempt(Rule, Point, "the agentic gates apply instead") :-
    single_turn_gate(Rule),
    agentic_gated(Curve, _),
    point(Curve, Point).
needs(Rule, Point, at(File, "")) :-
    single_turn_gate(Rule),
    accuracy_file(Point, File),
    accuracy_unclear(Point).
needs(Rule, Point, results(Point)) :- single_turn_gate(Rule), unreadable(results(Point), _).

% The client's list says unit_samples and num_repeats, where the older mapping says num_samples and n_repeats.
stated_count(Node, Older, Value) :-
    listed_score(_, _, _, Node),
    client_name(Key, Older),
    count_at(Node, Key, Value).
stated_count(Node, Older, Value) :-
    scored(_, _, _, Node),
    client_name(_, Older),
    count_at(Node, Older, Value).
entry_count(Point, Count) :- accuracy_file(Point, File), datasets(File, _, Count, _).

#program accuracy_score.
% A metric over several datasets is their mean, weighted by unique samples where all of them give a count.
metric_score(Point, Metric, Index, Node, Value) :-
    score_gated(Point, _),
    scored(Point, Index, _, Node),
    score(Node, Metric, _, Value).
has_metric(Point, Metric) :- metric_score(Point, Metric, _, _, _).
pooled(Point, Metric) :-
    metric_score(Point, Metric, One, _, _),
    metric_score(Point, Metric, Other, _, _),
    One < Other.
unweighted(Point, Metric) :-
    metric_score(Point, Metric, _, Node, _),
    not stated_count(Node, "num_samples", _).
unweighted(Point, Metric) :-
    metric_score(Point, Metric, _, Node, _),
    stated_count(Node, "num_samples", n("nan")).
has_weight(Point, Metric) :-
    metric_score(Point, Metric, _, Node, _),
    stated_count(Node, "num_samples", Count),
    @above(Count, 0) = true,
    not unweighted(Point, Metric).
weight(Point, Metric, Index, Count) :-
    has_weight(Point, Metric),
    metric_score(Point, Metric, Index, Node, _),
    stated_count(Node, "num_samples", Count),
    not weight_with_repeats(Point, Index, _).
weight(Point, Metric, Index, Count) :-
    weight_with_repeats(Point, Index, Count),
    has_weight(Point, Metric),
    metric_score(Point, Metric, Index, _, _).
%! hide weight_with_repeats
weight_with_repeats(Point, Index, Count) :-
    reading("dataset_weights", "issued"),
    pooled(Point, _),
    issued_samples(Point, Index, Count).
weight(Point, Metric, Index, 1) :- metric_score(Point, Metric, Index, _, _), not has_weight(Point, Metric).

size((weights(Point, Metric); weighted_scores(Point, Metric)), Count) :-
    read_as(Point, Metric, _),
    entry_count(Point, Count).
term(weights(Point, Metric), Index, Weight) :- weight(Point, Metric, Index, Weight).
term(weighted_scores(Point, Metric), Index, @mul(Value, Weight)) :-
    metric_score(Point, Metric, Index, _, Value),
    weight(Point, Metric, Index, Weight).
term((weights(Point, Metric); weighted_scores(Point, Metric)), Index, 0) :-
    read_as(Point, Metric, _),
    scored(Point, Index, _, _),
    not metric_score(Point, Metric, Index, _, _).
mean_score(Point, Metric, @div(Sum, Weights)) :-
    total(weighted_scores(Point, Metric), Sum),
    total(weights(Point, Metric), Weights).

score_place(Point, Metric, at(Node, Key)) :-
    metric_score(Point, Metric, _, Node, _),
    score(Node, Metric, Key, _),
    not pooled(Point, Metric).
score_place(Point, Metric, File) :- pooled(Point, Metric), accuracy_file(Point, File).

#program accuracy_gate.
%! rule accuracy-gate per point: Each accuracy run meets the model's targets
%! source checker
%! clause §4.3
%! why Speed counts only for a model that answers as well as the reference does.
%! error below(Metric): {Metric} is {found}, but at least {bound} is needed ({margin} short)
%! error outside(Metric): {Metric} is {found}, but must be within {low}–{high}
%! fix Find what lowers the accuracy, such as the precision or the sampling, and run this point again
%! instead grader_down(Name): {Name} scores 0, so its grader probably did not run. Check that the scorer can
%!   reach it, and run accuracy again
%! instead unanswered(Count): {Count} samples got no answer. Find why in the server's log, and run accuracy
%!   again
%! instead at_the_cap(Cap): Many answers end at the cap of {Cap} tokens. Raise max_new_tokens if the reference
%!   allows more, or find why they do not stop, and run this point again
%! instead cut_by_server(Cap): The server cuts answers off far below the {Cap} tokens that max_new_tokens allows.
%!   Raise its own limit, and run this point again
%! instead samples_with(Name, Value, Usual): {Name} is {Value}, unlike the reference. Set it to {Usual}, and run
%!   this point again
%! instead quantised(Precision): Find what lowers the accuracy, such as the sampling or the precision, which is
%!   {Precision:quoted}, and run this point again
%! warning unnamed(Metric): the score has no metric's name, so it is read as {Metric}
%! fix The client writes it this way, so leave the file alone and acknowledge this warning
%! warning no_targets(Name): no accuracy targets are known for {Name} as this type of benchmark
%! fix Check the name of the model's folder, and the load pattern
target(Model, Metric) :- catalog("accuracy_reference", Model, Metric, _).
target(Model, Metric) :- catalog("length_reference", Model, Metric, _).
several_targets(Model) :- target(Model, One), target(Model, Other), One < Other.
has_named_metric(Point) :- has_metric(Point, Metric), Metric != "score".

% read_as(Point, Stated, Target): a lone number stands for the model's only target.
read_as(Point, Stated, Metric) :-
    metric_spelling(Point, Stated, Metric, Order),
    not spelt_earlier(Point, Metric, Order).
read_as(Point, "score", Metric) :-
    score_gated(Point, Model),
    target(Model, Metric),
    has_metric(Point, "score"),
    not several_targets(Model),
    not has_named_metric(Point).
% A metric's letter case is free. Of two spellings, the one that stands first in the file counts.
metric_spelling(Point, Stated, Metric, (Index, Position)) :-
    score_gated(Point, Model),
    target(Model, Metric),
    metric_score(Point, Stated, Index, Node, _),
    @lower(Stated) = @lower(Metric),
    score(Node, Stated, Key, _),
    key_position(Node, Key, Position).
%! hide spelt_earlier
spelt_earlier(Point, Metric, Order) :-
    metric_spelling(Point, _, Metric, Order),
    metric_spelling(Point, _, Metric, Earlier),
    Earlier < Order.

% A value from 0 to 1 is a fraction, and the targets are percentages.
is_fraction(Point, Stated) :- mean_score(Point, Stated, Value), @between(Value, 0, 1) = true.
%! means gated_score(Point, Metric, Place, Value): {Point} scores {Value} on {Metric}
gated_score(Point, Metric, Place, @mul(Value, 100)) :-
    read_as(Point, Stated, Metric),
    mean_score(Point, Stated, Value),
    score_place(Point, Stated, Place),
    is_fraction(Point, Stated).
gated_score(Point, Metric, Place, Value) :-
    read_as(Point, Stated, Metric),
    mean_score(Point, Stated, Value),
    score_place(Point, Stated, Place),
    not is_fraction(Point, Stated).

%! means accuracy_floor(Model, Metric, Floor): {Model} needs {Floor} on {Metric}
accuracy_floor(Model, Metric, @mul(Reference, Share)) :-
    catalog("accuracy_reference", Model, Metric, Reference),
    catalog("accuracy_share", Share).
expect("accuracy-gate", Point, below(Metric), Place, at_least(Value, Floor)) :-
    gated_score(Point, Metric, Place, Value),
    score_gated(Point, Model),
    accuracy_floor(Model, Metric, Floor).
expect("accuracy-gate", Point, outside(Metric), Place,
       between(Value, @mul(Reference, Low), @mul(Reference, High))) :-
    gated_score(Point, Metric, Place, Value),
    score_gated(Point, Model),
    catalog("length_reference", Model, Metric, Reference),
    catalog("length_range", "low", Low),
    catalog("length_range", "high", High).
% A run that is not yet in a bundle is spared this warning, as nothing can be done about it.
violation("accuracy-gate", Point, unnamed(Metric), Place) :-
    read_as(Point, "score", Metric),
    score_place(Point, "score", Place),
    not planned(Point).
violation("accuracy-gate", Point, no_targets(Name), File) :-
    point(Curve, Point),
    accuracy_file(Point, File),
    model_folder(_, Curve, Name),
    benchmark_type(Curve, _),
    not score_gated(Point, _).

%! word score_for: a score for
needs("accuracy-gate", Point, score_for(Metric)) :-
    score_gated(Point, Model),
    target(Model, Metric),
    not gated_score(Point, Metric, _, _),
    not accuracy_unclear(Point).
rests_on(score_for(Metric), "accuracy-valid") :- target(_, Metric).
uses("accuracy-gate", benchmark_type).

score_gate("accuracy-gate"; "agentic-accuracy-inline"; "agentic-accuracy-swebench").
exempt(Rule, Subject, "RDI only reports its accuracy") :-
    reading("rdi_accuracy", "reported"),
    division(Curve, "rdi"),
    score_gate(Rule),
    in_curve(Curve, Subject).

#program accuracy_gate__negative_weight.
%! doubt negative_weight: {key} is negative, so it is unclear how the datasets' scores are weighted
%! fix Use the file as the client wrote it
violation("accuracy-gate", Point, negative_weight, at(Node, Key)) :-
    pooled(Point, Metric),
    metric_score(Point, Metric, _, Node, _),
    Key = ("unit_samples"; "num_samples"),
    count_at(Node, Key, Count),
    @below(Count, 0) = true.

#program accuracy_samples.
%! rule accuracy-sample-count per point: Each accuracy run covers the whole accuracy set
%! source checker
%! clause §4.3
%! why A score on part of the set cannot be compared with the reference.
%! error too_few: the accuracy run covers {found} samples, but {bound} are needed
%! fix Run accuracy again over the whole set
% The official checker reads "8" as a count, but passes over "8.0".
passed_over(Node, Older) :-
    client_name(Client, Older),
    Key = (Client; Older),
    written(Node, Key, Text),
    @matches(Text, "[.eE]") = true.
whole_count(Node, Key, @trunc(Count)) :- stated_count(Node, Key, Count), not passed_over(Node, Key).
repeats(Node, @max(Count, 1)) :- whole_count(Node, "n_repeats", Count).
repeats(Node, 1) :- scored(_, _, _, Node), not whole_count(Node, "n_repeats", _).
issued_samples(Point, Index, @mul(Count, Repeats)) :-
    scored(Point, Index, _, Node),
    whole_count(Node, "num_samples", Count),
    repeats(Node, Repeats).
size(accuracy_samples(Point), Count) :-
    score_gated(Point, _),
    entry_count(Point, Count),
    issued_samples(Point, _, _).
term(accuracy_samples(Point), Index, Samples) :- issued_samples(Point, Index, Samples).
term(accuracy_samples(Point), Index, 0) :- scored(Point, Index, _, _), not issued_samples(Point, Index, _).

%! means total(accuracy_samples(Point), Samples): the accuracy run of {Point} covers {Samples} samples
expect("accuracy-sample-count", Point, too_few, File, at_least(Samples, Least)) :-
    total(accuracy_samples(Point), Samples),
    accuracy_file(Point, File),
    score_gated(Point, Model),
    catalog("accuracy_samples", Model, Least).
exempt("accuracy-sample-count", Point, "no size is known for its model's accuracy set") :-
    point(Curve, Point),
    model_folder(_, Curve, _),
    not sized_accuracy_set(Curve).
sized_accuracy_set(Curve) :- benchmark(Curve, Model), catalog("accuracy_samples", Model).
needs("accuracy-sample-count", Point, at(Node, "unit_samples")) :-
    listed_score(Point, _, _, Node),
    not issued_samples(Point, _, _).
needs("accuracy-sample-count", Point, at(Node, "num_samples")) :-
    scored(Point, _, _, Node),
    not listed_score(Point, _, _, Node),
    not issued_samples(Point, _, _).

#program accuracy_samples__infinite.
%! error infinite: {key} is infinite, which crashes the official checker
%! fix Use the file as the client wrote it
% It reads the repeats only of an entry whose samples it could count.
read_count(Point, Node, "num_samples") :- scored(Point, _, _, Node).
read_count(Point, Node, "n_repeats") :- scored(Point, _, _, Node), whole_count(Node, "num_samples", _).
violation("accuracy-sample-count", Point, infinite, at(Node, Key)) :-
    score_gated(Point, _),
    read_count(Point, Node, Older),
    client_name(Client, Older),
    Key = (Client; Older),
    count_as_written(Node, Key, Count),
    Count = (n("inf"); n("-inf")),
    stated_count(Node, Older, Count).
