% Rules §4.3: the official gates pass over a score that is not there. These rules ask for it.

#program accuracy_complete.
%! rule accuracy-complete per point: Each accuracy run finished, and has a number for every metric
%! source rules
%! clause §4.3
%! why The official checker skips a score that is null, NaN or under another name, so the run passes ungated.
validation_entry(Point, Index, Node) :-
    scored(Point, Index, _, Node),
    accuracy_file(Point, File),
    readable(File),
    not inline_entry(Point, Node),
    not accuracy_unclear(Point).
satisfied("accuracy-complete", Point, File) :- accuracy_file(Point, File), readable(File).
exempt("accuracy-complete", Point, "it has no accuracy results") :-
    missing(accuracy(Point)),
    not accuracy_file(Point, _).
exempt("accuracy-complete", Point, "it has no accuracy results") :-
    planned(Point),
    point(_, Point),
    not accuracy_file(Point, _).
needs("accuracy-complete", Point, at(File, "")) :- accuracy_file(Point, File), accuracy_unclear(Point).

#program accuracy_complete__finished.
%! error incomplete: complete is false: the client says that this score covers only part of the run
%! fix Run accuracy again, to its end
%! warning unfinished: complete is false: some SWE-bench instances were not submitted, and count as unresolved
%! fix Run accuracy again if the score is near its target
%! warning inline_incomplete: complete is false: the inline score covers only part of the run
%! fix Look for failed turns in the run's log
violation("accuracy-complete", Point, incomplete, at(Node, "complete")) :-
    validation_entry(Point, _, Node),
    field(Node, "complete", false),
    not swebench_run(_, Point, Node).
% The client divides by all instances, so an unfinished SWE-bench run can only understate the score.
violation("accuracy-complete", Point, unfinished, at(Node, "complete")) :-
    swebench_run(_, Point, Node),
    field(Node, "complete", false).
violation("accuracy-complete", Point, inline_incomplete, at(Node, "complete")) :-
    inline_entry(Point, Node),
    field(Node, "complete", false).

#program accuracy_complete__samples.
%! error short: {key} is {found}, but the run has {bound} samples
%! fix Run accuracy again, to its end
expect("accuracy-complete", Point, short, at(Node, Key), at_least(n(Digits), Samples)) :-
    validation_entry(Point, Index, Node),
    issued_samples(Point, Index, Samples),
    scored_count(Key),
    field(Node, Key, n(Digits)),
    n(Digits) != Samples.
scored_count("total_samples"; "score.gen_num").

#program accuracy_complete__answers.
%! warning unanswered(Count): {Count} samples of this dataset got no response
%! fix Run accuracy again if the score is near its target
violation("accuracy-complete", Point, unanswered(n(Digits)), at(Node, "response_counts.missing")) :-
    validation_entry(Point, _, Node),
    field(Node, "response_counts.missing", n(Digits)),
    Digits != "0".

#program accuracy_complete__scores.
%! error not_a_number(Value): {key} is {Value:quoted}, but must be a finite number
%! error no_score: this dataset has no score
%! error no_metric(Metric): there is no score for {Metric}, which {file} must report for this model
%! fix Score the run again with the reference client's scorer for this model
gated_entry(Point, Model, Node) :- score_gated(Point, Model), validation_entry(Point, _, Node).
% The fields that the gate reads: a metric of the model's, or the lone number.
gated_key(Model, "score") :- target(Model, _).
gated_key(Model, Key) :- benchmark(_, Model), target(Model, Metric), subkey("score", Metric, Key).
gated_key(Model, Key) :-
    read_as(Point, Stated, _),
    score_gated(Point, Model),
    metric_score(Point, Stated, _, Node, _),
    score(Node, Stated, Key, _).
%! unless finite_score(Node, Key): {Key} is not a finite number
finite_score(Node, Key) :- score(Node, _, Key, Value), not not_finite(Value).
%! hide unusable_score
unusable_score(Point, Node, Key, Value) :-
    gated_entry(Point, Model, Node),
    gated_key(Model, Key),
    field(Node, Key, Value),
    not finite_score(Node, Key),
    not field(Node, Key, map(_)).
violation("accuracy-complete", Point, not_a_number(Value), at(Node, Key)) :-
    unusable_score(Point, Node, Key, Value).
%! hide unscored
unscored(Point, Node) :-
    gated_entry(Point, _, Node),
    not score(Node, _, _, _),
    not unusable_score(Point, Node, _, _).
violation("accuracy-complete", Point, no_score, at(Node, "score")) :- unscored(Point, Node).
violation("accuracy-complete", Point, no_metric(Metric), File) :-
    gated_entry(Point, Model, _),
    target(Model, Metric),
    accuracy_file(Point, File),
    not read_as(Point, _, Metric),
    not unscored(Point, _),
    not unusable_score(Point, _, _, _).
rests_on(score_for(Metric), "accuracy-complete") :- target(_, Metric).

#program swebench_runs.
%! rule swebench-runs per curve: Each agentic accuracy run is a whole SWE-bench run
%! source rules
%! clause §4.3
%! why The official checker only warns where it finds no score named swe_bench, and never counts the
%!   instances.
agentic_entry(Curve, Point, Name, Node) :-
    agentic_gated(Curve, _),
    point(Curve, Point),
    validation_entry(Point, Index, Node),
    scored(Point, Index, Name, Node).
%! unless swebench_run(_, Point, _): no dataset of {Point} is SWE-bench
swebench_run(Curve, Point, Node) :-
    agentic_entry(Curve, Point, Name, Node),
    catalog("swebench_spelling", Pattern),
    @matches(@lower(Name), Pattern) = true.
% The client lets a dataset have any name, so its scorer identifies it too.
swebench_run(Curve, Point, Node) :-
    agentic_entry(Curve, Point, Name, Node),
    swebench_set(Point, Set),
    field(Set, "name", Name).
swebench_set(Point, Set) :-
    item(config(Point), "datasets", _, Set),
    field(Set, "accuracy_config.eval_method", "swe_bench_scorer").
%! means swebench_result(Curve, Point, Percent): {Point} scores {Percent}% on SWE-bench
%! unless swebench_result(_, Point, _): {Point} has no SWE-bench score
swebench_result(Curve, Point, Percent) :- swebench_run(Curve, Point, Node), percent_score(Node, Percent).
satisfied("swebench-runs", Curve, accuracy(Point)) :- swebench_result(Curve, Point, _).
needs("swebench-runs", Curve, at(accuracy(Point), "")) :- point(Curve, Point), accuracy_unclear(Point).
%! word swebench_scores: a SWE-bench score
needs("swebench-runs", Curve, swebench_scores) :- agentic_gated(Curve, _), not swebench_result(Curve, _, _).
rests_on(swebench_scores, ("accuracy-coverage"; "agentic-accuracy-swebench"; "accuracy-valid")).
agentic_gate("swebench-runs").

#program swebench_runs__scored.
%! error no_score: this accuracy run has no SWE-bench score from 0 to 1
%! fix Run SWE-bench at this point, with the reference configuration
% A score outside 0 to 1 under the usual name is the official gate's to report.
officially_scored(Point) :- swebench_entry(_, Point, Node), entry_score(Node, _, _).
violation("swebench-runs", Curve, no_score, accuracy(Point)) :-
    agentic_entry(Curve, Point, _, _),
    accuracy_band(Point, _),
    not swebench_result(Curve, Point, _),
    not officially_scored(Point).

#program swebench_runs__instances.
%! error instances: {key} is {found}, but a SWE-bench run scores {bound} instances
%! fix Run SWE-bench at this point, with the reference configuration
expect("swebench-runs", Curve, instances, at(Node, Key), equal(Count, Instances)) :-
    swebench_run(Curve, _, Node),
    Key = ("unit_samples"; "num_samples"),
    field(Node, Key, Count),
    catalog("swebench_instances", Instances),
    Count != Instances.
needs("swebench-runs", Curve, at(Node, "unit_samples")) :-
    swebench_run(Curve, _, Node),
    not stated_count(Node, "num_samples", _).

#program swebench_runs__repeats.
%! warning repeats: {key} is {found}, but the reference runs SWE-bench once
%! fix Run SWE-bench with the reference configuration
expect("swebench-runs", Curve, repeats, at(Node, "num_repeats"), equal(Count, 1)) :-
    swebench_run(Curve, _, Node),
    field(Node, "num_repeats", Count),
    Count != n("1").

#program swebench_runs__template.
%! warning template(Model): swebench_template is {found}, but the reference for {Model} has {bound}
%! fix Run SWE-bench with the reference configuration
template_key("accuracy_config.extras.swebench_template").
ran_template(Point, at(Set, Key), Name) :- swebench_set(Point, Set), template_key(Key), field(Set, Key, Name).
ran_template(Point, at(Set, Key), "none") :-
    swebench_set(Point, Set),
    template_key(Key),
    not field(Set, Key, _).
expect("swebench-runs", Curve, template(Model), Place, equal(Name, Reference)) :-
    swebench_run(Curve, Point, _),
    benchmark(Curve, Model),
    catalog("swebench_templates", Model, Reference),
    ran_template(Point, Place, Name),
    Name != Reference.

#program swebench_runs__mean.
%! error below: counting the SWE-bench scores that are not named swe_bench, the mean is {found}%, but at least
%!   {bound}% is needed
%! fix Find what lowers the accuracy, such as the precision or the sampling, and run SWE-bench again
%! means renamed_swebench(Curve): a SWE-bench score goes by another name
renamed_swebench(Curve) :-
    swebench_run(Curve, Point, _),
    accuracy_band(Point, _),
    not swebench_entry(Curve, Point, _).
%! means total(swebench_sum(Curve), Sum): the four SWE-bench scores add up to {Sum}
size(swebench_sum(Curve), Count) :- renamed_swebench(Curve), Count = #count { Band : band(_, Band) }.
term(swebench_sum(Curve), Index, Percent) :-
    renamed_swebench(Curve),
    swebench_result(Curve, Point, Percent),
    accuracy_band(Point, Band),
    band(Index, Band).
expect("swebench-runs", Curve, below, folder(Curve), at_least(@div(Sum, Count), Least)) :-
    total(swebench_sum(Curve), Sum),
    size(swebench_sum(Curve), Count),
    agentic_gated(Curve, Model),
    catalog("agentic_targets", Model, "swebench", Least).
