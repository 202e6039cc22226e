% Rules §4.1 and §4.3: what a run's own files say was lost, or was another run's.

#program run_completed__lost.
%! warning partial: the client says that the output lengths cover only part of the run
%! warning lost(Issued): {key} is {found}, of {Issued} requests issued
%! fix Find why in the client's log, and run the point again
violation("run-completed", Point, partial, at(summary(Point), "output_sequence_lengths_full_run.partial")) :-
    field(summary(Point), "output_sequence_lengths_full_run.partial", true).
expect("run-completed", Point, lost(Issued), at(summary(Point), Key), at_most(Count, 0)) :-
    catalog("loss_counters", "never", Key),
    field(summary(Point), Key, Count),
    field(summary(Point), "n_samples_issued", Issued),
    @above(Count, 0) = true.
expect("run-completed", Point, lost(Issued), at(summary(Point), Key), at_most(Count, @mul(Issued, Share))) :-
    catalog("loss_counters", "seldom", Key),
    field(summary(Point), Key, Count),
    field(summary(Point), "n_samples_issued", Issued),
    catalog("notable_share", Share),
    @above(Count, 0) = true.

#program run_completed__asked.
%! warning cut_short(Asked): {found} samples were issued, but {Asked} asks for {bound}
%! fix Find what stopped the run, such as a cap on its duration or Ctrl-C, and run the point again
% A run's own folder has a rule of its own for this, run-finished.
#defined client_output/1.
expect("run-completed", Point, cut_short(at(config(Point), "settings.runtime.n_samples_to_issue")),
       at(summary(Point), "n_samples_issued"), at_least(Issued, Asked)) :-
    field(config(Point), "settings.runtime.n_samples_to_issue", Asked),
    field(summary(Point), "n_samples_issued", Issued),
    @below(Issued, Asked) = true,
    not client_output(Point).

#program accuracy_complete__lost.
%! error part_incomplete: breakdown.complete is false: the client says that a subset was not scored to its end
%! fix Check that the scorer can reach each subset's grader, and run accuracy again
%! warning empty(Issued): {found} of the {Issued} answers are empty
%! fix Find why in the server's log, and run accuracy again
violation("accuracy-complete", Point, part_incomplete, at(Node, "breakdown.complete")) :-
    validation_entry(Point, _, Node),
    field(Node, "breakdown.complete", false),
    not field(Node, "complete", false),
    not swebench_run(_, Point, Node).
expect("accuracy-complete", Point, empty(Issued), at(Node, "response_counts.empty"),
       at_most(Count, @mul(Issued, Share))) :-
    scored(Point, _, _, Node),
    field(Node, "response_counts.empty", Count),
    field(Node, "response_counts.issued", Issued),
    catalog("notable_share", Share),
    @above(Count, 0) = true.

#program distinct_summaries.
%! rule distinct-summaries per point: No two points have the same measurements
%! source rules
%! clause §5.3
%! why Each point is a run of its own, and two runs never last the same number of nanoseconds.
%! warning copied(Other, Duration): this run and {Other} both last {Duration} ns and give the same number of
%!   tokens
%! fix Put this point's own summary here; if there is none, run the point
%! means fingerprint(Point, Duration, Tokens): {Point} lasts {Duration} ns and gives {Tokens} tokens
fingerprint(Point, Duration, Tokens) :-
    field(summary(Point), "duration_ns", Duration),
    output_tokens(Point, Tokens).
first_with(Duration, Tokens, Point) :-
    fingerprint(_, Duration, Tokens),
    (Index, Point) = #min { (At, Any) : fingerprint(Any, Duration, Tokens), position(_, At, Any) }.
violation("distinct-summaries", Point, copied(First, Duration), at(summary(Point), "duration_ns")) :-
    fingerprint(Point, Duration, Tokens),
    first_with(Duration, Tokens, First),
    First != Point.
satisfied("distinct-summaries", Point, summary(Point)) :- readable(summary(Point)).
requires("distinct-summaries", summary, "duration_ns").

#program distinct_accuracy_runs.
%! rule distinct-accuracy-runs per point: No two points have the same accuracy run
%! source rules
%! clause §4.3, §5.3
%! why Accuracy is measured at each point's own load. Runs with greedy decoding may score the same, so their
%!   durations are compared too.
%! warning copied(Other, Name, Seconds): {Name} has the same score here and at {Other}, and takes {Seconds} s
%!   at both
%! fix Put this point's own accuracy results here; if there are none, run accuracy at this point
%! means score_print(Point, _, Name, Seconds, Score): at {Point}, {Name} scores {Score} in {Seconds} s
score_print(Point, Node, Name, Seconds, Score) :-
    scored(Point, _, Name, Node),
    field(Node, "duration_s", Seconds),
    @above(Seconds, 0) = true,
    (Metric, Score) = #min { (Any, Value) : score(Node, Any, _, Value) }.
first_to_score(Name, Seconds, Score, Point) :-
    score_print(_, _, Name, Seconds, Score),
    (Index, Point) = #min { (At, Any) : score_print(Any, _, Name, Seconds, Score), position(_, At, Any) }.
violation("distinct-accuracy-runs", Point, copied(First, Name, Seconds), at(Node, "duration_s")) :-
    score_print(Point, Node, Name, Seconds, Score),
    first_to_score(Name, Seconds, Score, First),
    First != Point.
satisfied("distinct-accuracy-runs", Point, at(Node, "duration_s")) :- score_print(Point, Node, _, _, _).

#program distinct_accuracy_runs__untimed.
%! warning same_scores(Other): every score here, and the total length of the answers, is the same as at
%!   {Other}
%! fix Put this point's own accuracy results here; if there are none, run accuracy at this point
% With no duration, only the exact length of all answers tells two runs apart.
%! means answers_length(Point, _, Length): the answers of {Point} have a total length of {Length}
answers_length(Point, at(Node, Key), Length) :-
    scored(Point, _, _, Node),
    Key = ("score.gen_len"; "output_sequence_lengths.total"),
    field(Node, Key, Length),
    not score_print(Point, Node, _, _, _).
first_with_length(Length, Point) :-
    answers_length(_, _, Length),
    (Index, Point) = #min { (At, Any) : answers_length(Any, _, Length), position(_, At, Any) }.
%! hide scores_differ
scores_differ(Point, First) :-
    answers_length(Point, at(Node, _), Length),
    first_with_length(Length, First),
    answers_length(First, at(Other, _), Length),
    score(Node, Metric, _, Value),
    score(Other, Metric, _, Another),
    Value != Another.
violation("distinct-accuracy-runs", Point, same_scores(First), Place) :-
    answers_length(Point, Place, Length),
    first_with_length(Length, First),
    First != Point,
    not scores_differ(Point, First).
satisfied("distinct-accuracy-runs", Point, Place) :- answers_length(Point, Place, _).
exempt("distinct-accuracy-runs", Point, "it has no accuracy results with a duration or a length to compare") :-
    point(_, Point),
    not score_print(Point, _, _, _, _),
    not answers_length(Point, _, _).
