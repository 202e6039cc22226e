% Rules §3.2 and §4.3: the three gates of the agentic models.

#program agentic_gates.
%! rule agentic-accuracy per curve: An agentic curve's model has agentic targets
%! source checker
%! clause §3.2
%! why Without targets, none of the three agentic gates can be applied.
%! warning no_targets(Name): the curve is agentic, but no agentic targets are known for {Name}
%! fix Check the name of the model's folder, and the load pattern
satisfied("agentic-accuracy", Curve, folder(Curve)) :- agentic_gated(Curve, _).
ungated_agentic(Curve) :- benchmark_type(Curve, "agentic"), not agentic_gated(Curve, _).
violation("agentic-accuracy", Curve, no_targets(Name), folder(Curve)) :-
    ungated_agentic(Curve),
    model_folder(_, Curve, Name).
exempt("agentic-accuracy", Curve, "the curve is single-turn") :- benchmark_type(Curve, "single_turn").
uses("agentic-accuracy", benchmark_type).

agentic_gate("agentic-accuracy-inline"; "agentic-accuracy-swebench"; "agentic-osl-range").
in_curve(Curve, Curve) :- curve(Curve).
in_curve(Curve, Point) :- point(Curve, Point).
exempt(Rule, Subject, "the curve is single-turn") :-
    agentic_gate(Rule),
    benchmark_type(Curve, "single_turn"),
    in_curve(Curve, Subject).
exempt(Rule, Subject, "its model has no agentic targets") :-
    agentic_gate(Rule),
    ungated_agentic(Curve),
    in_curve(Curve, Subject).
uses(Rule, benchmark_type) :- agentic_gate(Rule).

% An entry's score is a fraction: its lone number, or else the metric that stands first in the file.
entry_score(Node, Key, Value) :- score(Node, "score", Key, Value).
entry_score(Node, Key, Value) :-
    score(Node, _, Key, Value),
    key_position(Node, Key, First),
    First = #min { Index : score(Node, _, Any, _), key_position(Node, Any, Index) },
    not score(Node, "score", _, _).
%! unless percent_score(Node, _): that is not a fraction from 0 to 1
percent_score(Node, @mul(Value, 100)) :- entry_score(Node, _, Value), @between(Value, 0, 1) = true.

%! checks agentic_score
%! error not_a_fraction(Value): the score is {Value}, but must be a fraction from 0 to 1
%! fix Use the accuracy results as the client wrote them

#program inline_gate.
%! rule agentic-accuracy-inline per point: Every agentic point meets the inline accuracy target
%! source checker
%! clause §4.3, §6.6
%! why The inline score shows that the performance run itself gave correct answers.
%! with agentic_score
%! error missing: this point has no inline score (an entry with dataset_type "performance")
%! fix Copy the accuracy_results.json of the performance run into this point's folder
%! error below: the inline score is {found}%, but at least {bound}% is needed ({margin} short)
%! fix Find what lowers the accuracy, such as the precision or the sampling, and run this point again
%! instead at_the_cap(Cap): Many answers end at the cap of {Cap} tokens. Raise max_new_tokens if the reference
%!   allows more, or find why they do not stop, and run this point again
%! instead cut_by_server(Cap): The server cuts answers off far below the {Cap} tokens that max_new_tokens allows.
%!   Raise its own limit, and run this point again
%! instead samples_with(Name, Value, Usual): {Name} is {Value}, unlike the reference. Set it to {Usual}, and run
%!   this point again
%! instead quantised(Precision): Find what lowers the accuracy, such as the sampling or the precision, which is
%!   {Precision:quoted}, and run this point again
agentic_point_of(Point, Model) :- agentic_gated(Curve, Model), point(Curve, Point).
%! unless inline_score(Point, _, _, _): {Point} has no inline score
inline_score(Point, Node, Key, Value) :- inline_entry(Point, Node), entry_score(Node, Key, Value).
expect("agentic-accuracy-inline", Point, below, at(Node, Key), at_least(Percent, Least)) :-
    inline_score(Point, Node, Key, _),
    percent_score(Node, Percent),
    agentic_point_of(Point, Model),
    catalog("agentic_targets", Model, "inline", Least).
violation("agentic-accuracy-inline", Point, not_a_fraction(Value), at(Node, Key)) :-
    agentic_point_of(Point, _),
    inline_score(Point, Node, Key, Value),
    not percent_score(Node, _).
violation("agentic-accuracy-inline", Point, missing, accuracy(Point)) :-
    agentic_point_of(Point, _),
    not inline_score(Point, _, _, _),
    not accuracy_unclear(Point),
    not inline_to_come(Point),
    not planned(Point).
%! hide inline_to_come
inline_to_come(Point) :- partial(accuracy(Point)), inline_entry(Point, _).
needs("agentic-accuracy-inline", Point, at(accuracy(Point), "")) :-
    agentic_point_of(Point, _),
    not inline_score(Point, _, _, _).

#program swebench_gate.
%! rule agentic-accuracy-swebench per curve: The mean SWE-bench score meets the target
%! source checker
%! clause §4.3
%! why One SWE-bench run is noisy, so the gate is on the mean of the four bands.
%! with agentic_score
%! error below: the mean SWE-bench score is {found}%, but at least {bound}% is needed ({margin} short)
%! fix Find what lowers the accuracy, such as the precision or the sampling, and run SWE-bench again
%! instead swebench_down(Point): {Point} scores 0, so the SWE-bench service probably did not run. Check it, and
%!   run SWE-bench there again
%! instead samples_with(Name, Value, Usual): {Name} is {Value}, unlike the reference. Set it to {Usual}, and run
%!   SWE-bench again
%! instead quantised(Precision): Find what lowers the accuracy, such as the sampling or the precision, which is
%!   {Precision:quoted}, and run SWE-bench again
%! warning too_few: {found} bands have a score for the dataset swe_bench, but the mean needs {bound}
%! fix Run SWE-bench once in each band, under the dataset name swe_bench
%! warning several(Band): {found} SWE-bench scores fall in {Band:name}, and are averaged
%! fix Keep one, and remove the others
swebench_entry(Curve, Point, Node) :-
    agentic_gated(Curve, _),
    known(regions, Curve),
    candidate(Curve, Point, _),
    scored(Point, _, Name, Node),
    catalog("swebench_dataset", Name).
violation("agentic-accuracy-swebench", Curve, not_a_fraction(Value), at(Node, Key)) :-
    swebench_entry(Curve, _, Node),
    entry_score(Node, Key, Value),
    not percent_score(Node, _).

% A spare run joins the band nearest to it.
counts_towards(Point, Band) :- accuracy_band(Point, Band).
counts_towards(Point, Band) :- nearest_band(Point, Band).
%! means swebench_score(Curve, Band, Point, Percent): {Point} scores {Percent}% on SWE-bench, for {Band:name}
swebench_score(Curve, Band, Point, Percent) :-
    swebench_entry(Curve, Point, Node),
    percent_score(Node, Percent),
    counts_towards(Point, Band).
%! unless scored_band(Curve, Band): {Band:name} has no SWE-bench score
scored_band(Curve, Band) :- swebench_score(Curve, Band, _, _).
scores_in_band(Curve, Band, Count) :-
    scored_band(Curve, Band),
    Count = #count { Point : swebench_score(Curve, Band, Point, _) }.
size(band_scores(Curve, Band), Count) :- scored_band(Curve, Band), point_count(Curve, Count).
term(band_scores(Curve, Band), Index, Percent) :-
    swebench_score(Curve, Band, Point, Percent),
    position(Curve, Index, Point).
term(band_scores(Curve, Band), Index, 0) :-
    scored_band(Curve, Band),
    position(Curve, Index, Point),
    not swebench_score(Curve, Band, Point, _).

size(band_means(Curve), Count) :- scored_band(Curve, _), Count = #count { Band : band(_, Band) }.
term(band_means(Curve), Index, @div(Sum, Count)) :-
    band(Index, Band),
    total(band_scores(Curve, Band), Sum),
    scores_in_band(Curve, Band, Count).
term(band_means(Curve), Index, 0) :- scored_band(Curve, _), band(Index, Band), not scored_band(Curve, Band).
%! means scored_bands(Curve, Count): {Count} bands have a SWE-bench score
scored_bands(Curve, Count) :-
    agentic_gated(Curve, _),
    known(regions, Curve),
    Count = #count { Band : scored_band(Curve, Band) }.
%! means swebench_mean(Curve, Percent): the mean SWE-bench score is {Percent}%
swebench_mean(Curve, @div(Sum, Count)) :- total(band_means(Curve), Sum), scored_bands(Curve, Count).

swebench_to_come(Curve, Point) :- point(Curve, Point), accuracy_unclear(Point), planned(Point).
swebench_to_come(Curve, Point) :-
    candidate(Curve, Point, _),
    partial(accuracy(Point)),
    not swebench_score(Curve, _, Point, _).
%! hide below_target
%! hide swebench_to_come
below_target(Curve) :-
    swebench_mean(Curve, Mean),
    agentic_gated(Curve, Model),
    catalog("agentic_targets", Model, "swebench", Least),
    @below(Mean, Least) = true.
expect("agentic-accuracy-swebench", Curve, below, folder(Curve), at_least(Mean, Least)) :-
    swebench_mean(Curve, Mean),
    agentic_gated(Curve, Model),
    catalog("agentic_targets", Model, "swebench", Least),
    not swebench_to_come(Curve, _),
    not accuracy_in_doubt(Curve).
expect("agentic-accuracy-swebench", Curve, too_few, folder(Curve), at_least(Count, Bands)) :-
    scored_bands(Curve, Count),
    Bands = #count { Band : band(_, Band) },
    not swebench_to_come(Curve, _),
    not accuracy_in_doubt(Curve),
    not below_target(Curve).
expect("agentic-accuracy-swebench", Curve, several(Band), folder(Curve), equal(Count, 1)) :-
    scores_in_band(Curve, Band, Count).
awaits("agentic-accuracy-swebench", Curve, accuracy(Point)) :- swebench_to_come(Curve, Point).
needs("agentic-accuracy-swebench", Curve, at(accuracy(Point), "")) :-
    point(Curve, Point),
    accuracy_unclear(Point).
uses("agentic-accuracy-swebench", regions).

#program output_length_gate.
%! rule agentic-osl-range per point: The mean output length per turn is in the model's range
%! source checker
%! clause §3.2
%! why Shorter answers raise throughput, so the length must stay near the reference.
%! error outside: a turn has {found} output tokens on average, but must have {low}–{high}
%! error not_a_number: the mean output length is NaN
%! fix Use the reference sampling parameters, and run this point again
%! warning missing: the summary gives no number for {key}
%! fix Run the point again, with a client that reports the full run's output lengths
%! instead no_tokenizer: The client counted no tokens, as it had no tokenizer. Set model_params.tokenizer_name
%!   to the model's own, and run the point again
turn_length_key("output_sequence_lengths_full_run.output_sequence_lengths.avg").
%! unless turn_length(Point, _): {Point} reports no mean output length for the full run
turn_length(Point, n(Digits)) :- turn_length_key(Key), field(summary(Point), Key, n(Digits)).
turn_length(Point, @number(Flag)) :-
    turn_length_key(Key),
    Flag = (true; false),
    field(summary(Point), Key, Flag).
expect("agentic-osl-range", Point, outside, at(summary(Point), Key), between(Length, Low, High)) :-
    turn_length(Point, Length),
    turn_length_key(Key),
    agentic_point_of(Point, Model),
    catalog("agentic_targets", Model, "min_turn_tokens", Low),
    catalog("agentic_targets", Model, "max_turn_tokens", High).
violation("agentic-osl-range", Point, not_a_number, at(summary(Point), Key)) :-
    agentic_point_of(Point, _),
    turn_length(Point, n("nan")),
    turn_length_key(Key).
violation("agentic-osl-range", Point, missing, at(summary(Point), Key)) :-
    agentic_point_of(Point, _),
    readable(summary(Point)),
    turn_length_key(Key),
    not turn_length(Point, _).
needs("agentic-osl-range", Point, at(summary(Point), Key)) :- point(_, Point), turn_length_key(Key).

#program output_length_gate__long_block.
%! doubt long_block(Count): {key} has {Count} keys, more than endpoints-lint reads
%! fix Use the summary as the client wrote it
violation("agentic-osl-range", Point, long_block(Count), at(summary(Point), Key)) :-
    agentic_point_of(Point, _),
    Key = ("output_sequence_lengths_full_run"; "output_sequence_lengths_full_run.output_sequence_lengths"),
    digest(summary(Point), Key, _),
    field(summary(Point), Key, map(Count)).
