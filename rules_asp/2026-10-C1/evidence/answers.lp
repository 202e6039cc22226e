% Rules §2.9.7 and §4.3: what a run's figures show of how the server answered. They infer, so they only warn.

#program incremental_output.
%! rule incremental-output per point: The server sends its tokens as it generates them
%! source rules
%! clause §2.9.7, §6.5
%! why A server that holds an answer back and sends it at once seems to give each user any speed. A very fast server
%!   behind a long queue has the same figures, so this warns.
%! warning buffered(Ttft, Latency, Tpot): the first token comes after {Ttft} ms (P90) of a mean latency of {Latency}
%!   ms, and the others {Tpot} ms apart, so the answers seem to be buffered and sent at once
%! fix Turn off buffering in the server and in any proxy, or lower its stream interval, and run the point again
%! means mean_latency_ms(Point, Time): a request of {Point} takes {Time} ms on average
mean_latency_ms(Point, @div(Total, @mul(Count, 1000000))) :-
    hasty(Point, _),
    field(summary(Point), "latency.total", Total),
    field(summary(Point), "n_samples_completed", Count).
%! means hasty(Point, Time): the tokens of {Point} come only {Time} ms apart
hasty(Point, Tpot) :- tpot_p90_ms(Point, Tpot), catalog("buffered_output", "tpot_ms", Least), @between(Tpot, 0, Least) = true.
violation("incremental-output", Point, buffered(@round(Ttft), @round(Latency), @round(Tpot, 4)), Place) :-
    hasty(Point, Tpot),
    ttft_p90_ms(Point, Ttft),
    mean_latency_ms(Point, Latency),
    catalog("buffered_output", "ttft_share", Share),
    @at_least(Ttft, @mul(Latency, Share)) = true,
    percentile(Point, "tpot.percentiles", n("90"), Key, _),
    Place = at(summary(Point), Key).
satisfied("incremental-output", Point, summary(Point)) :- tpot_p90_ms(Point, _).
needs("incremental-output", Point, at(summary(Point), ("latency.total"; "n_samples_completed"))) :- hasty(Point, _).
needs("incremental-output", Point, at(summary(Point), "ttft.percentiles.90.0")) :-
    hasty(Point, _),
    not ttft_p90_ms(Point, _).
needs("incremental-output", Point, at(summary(Point), "")) :- point(_, Point), not tpot_p90_ms(Point, _).
exempt("incremental-output", Point, "it is a dedicated Offline run") :- offline_mode(Point, "dedicated").

#program answer_endings.
%! rule answer-endings per point: Answers end where the model stops, or at the token cap
%! source rules
%! clause §2.9.7
%! why An answer that the server cuts off or withholds is cheaper than the reference's, and the official checker
%!   never reads why the answers ended.
%! warning early(Count, Cap): {Count} answers ended for their length, but far fewer are as long as the {Cap} tokens
%!   that max_new_tokens allows
%! fix Raise the server's own limit on output or context, and run the point again
%! warning withheld(Reason, Issued): {found} of {Issued} answers ended by {Reason}
%! fix Turn off the filter, or find in the server's log what ended them, and run the point again
finish_reason(Reason, @concat("finish_reason_counts.", Reason)) :- catalog("withholding_reasons", Reason).
finish_reason("length", "finish_reason_counts.length").
%! means ended(Point, Reason, Count, _): {Count} answers of {Point} ended by {Reason}
ended(Point, Reason, Count, @div(Count, Completed)) :-
    finish_reason(Reason, Key),
    field(summary(Point), Key, Count),
    Count != n("0"),
    field(summary(Point), "n_samples_completed", Completed).
%! means token_cap(Point, Cap): {Point} allows an answer {Cap} tokens
token_cap(Point, Cap) :- samples_with(_, Point, "max_new_tokens", _, Cap).
token_cap(Point, Cap) :-
    omitted(config(Point), "model_params.max_new_tokens"),
    not samples_with(_, Point, "max_new_tokens", _, _),
    catalog("client_defaults", "model_params.max_new_tokens", Cap).

%! means capped(Point, Share, Length): if they ended at the cap, {Share:percent} of the answers have {Length} tokens
capped(Point, Share, @mul(Cap, Near)) :-
    ended(Point, "length", _, Share),
    catalog("notable_share", Notable),
    @above(Share, Notable) = true,
    token_cap(Point, Cap),
    catalog("cap_share", Near).
% If so many had reached the cap, the mean, the longest and the upper percentiles would all show it.
%! means ends_early(Point): too few answers of {Point} are that long
%! unless ends_early(_): -
ends_early(Point) :- capped(Point, Share, Length), answer_length(Point, Mean), @below(Mean, @mul(Share, Length)) = true.
ends_early(Point) :-
    capped(Point, _, Length),
    field(summary(Point), "output_sequence_lengths.max", Longest),
    @below(Longest, Length) = true.
% A few may meet the end of the model's context instead, so a percentile counts only if twice as many lie above it.
ends_early(Point) :-
    capped(Point, Share, Length),
    percentile(Point, "output_sequence_lengths.percentiles", Rank, _, Value),
    @above(@mul(Share, 50), @sub(100, Rank)) = true,
    @below(Value, Length) = true.
answer_length(Point, @div(Tokens, Completed)) :-
    capped(Point, _, _),
    counts_tokens(Point),
    output_tokens(Point, Tokens),
    field(summary(Point), "n_samples_completed", Completed).
violation("answer-endings", Point, early(Count, Cap), at(summary(Point), "finish_reason_counts.length")) :-
    ends_early(Point),
    ended(Point, "length", Count, _),
    token_cap(Point, Cap).
expect("answer-endings", Point, withheld(Reason, Completed), at(summary(Point), Key),
       at_most(Count, @mul(Completed, Share))) :-
    ended(Point, Reason, Count, _),
    Reason != "length",
    finish_reason(Reason, Key),
    field(summary(Point), "n_samples_completed", Completed),
    catalog("notable_share", Share).
satisfied("answer-endings", Point, at(summary(Point), "finish_reason_counts")) :-
    field(summary(Point), "finish_reason_counts", map(_)).
needs("answer-endings", Point, at(config(Point), "model_params.max_new_tokens")) :-
    ended(Point, "length", _, _),
    not token_cap(Point, _).
only_with("answer-endings", summary, "finish_reason_counts").
requires("answer-endings", summary, ("finish_reason_counts"; "n_samples_completed")).

#program accuracy_load.
%! rule accuracy-load per point: Accuracy was run at the point's own concurrency
%! source rules
%! clause §4.3
%! why No file records the concurrency of an accuracy run, but at the same load it cannot be much faster than its
%!   performance run. A slower one proves nothing, as its last requests leave the server idle.
%! warning faster(Name, Factor): {Name} ran {Factor} times as fast as this point's performance run, so probably at a
%!   higher concurrency
%! fix Run accuracy again at this point's concurrency, straight after a performance run, by --mode both
%! means accuracy_pace(_, _, Name, Unit, Factor): in {Unit} a second, {Name} reaches {Factor} times the point's rate
accuracy_pace(Point, Node, Name, "samples", @div(@div(Samples, Seconds), @div(Completed, Lasted))) :-
    timed_entry(Point, Index, Name, Node, Seconds),
    issued_samples(Point, Index, Samples),
    field(summary(Point), "n_samples_completed", Completed),
    timed(Point, Lasted).
accuracy_pace(Point, Node, Name, "tokens", @div(@div(Tokens, Seconds), Rate)) :-
    timed_entry(Point, _, Name, Node, Seconds),
    field(Node, "output_sequence_lengths.total", Tokens),
    system_tps(Point, Rate).
% An agentic run counts turns, which do not compare with the instances of SWE-bench.
%! hide timed_entry
timed_entry(Point, Index, Name, Node, Seconds) :-
    validation_entry(Point, Index, Node),
    scored(Point, Index, Name, Node),
    field(Node, "duration_s", Seconds),
    @above(Seconds, 0) = true,
    not agentic_point(Point).
% Shorter answers raise one rate and shorter prompts the other, so both must be too high.
%! unless usual_pace(_): -
usual_pace(Node) :-
    accuracy_pace(_, Node, _, _, Factor),
    catalog("accuracy_pace_factor", Most),
    @at_most(Factor, Most) = true.
violation("accuracy-load", Point, faster(Name, @round(Factor, 1)), at(Node, "duration_s")) :-
    accuracy_pace(Point, Node, Name, "samples", Factor),
    not usual_pace(Node).
satisfied("accuracy-load", Point, at(Node, "duration_s")) :- accuracy_pace(Point, Node, _, "samples", _).
exempt("accuracy-load", Point, "it has no timed accuracy run to compare") :-
    point(_, Point),
    not accuracy_pace(Point, _, _, "samples", _).
