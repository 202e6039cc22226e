% Rules §4.1: the metrics, and that stored figures agree with the measurements they come from.

#program turn_totals.
turn_totals(Point, Tokens, Seconds) :-
    field(summary(Point), "output_tokens_per_turn_total", Tokens),
    field(summary(Point), "e2e_turn_time_seconds_total", Seconds).
% The run's totals stand in for the turns' only where no sample failed.
turn_totals(Point, Tokens, @div(Nanoseconds, 1000000000)) :-
    omitted(summary(Point), "output_tokens_per_turn_total"),
    omitted(summary(Point), "e2e_turn_time_seconds_total"),
    measured(Point, "n_samples_failed", n("0")),
    measured(Point, "output_sequence_lengths.total", Tokens),
    measured(Point, "latency.total", Nanoseconds).

#program metrics.
%! means run_seconds(Point, Seconds): {Point} ran for {Seconds} s
run_seconds(Point, @div(Nanoseconds, 1000000000)) :- field(summary(Point), "duration_ns", Nanoseconds).

% The official checker reads a count that is left out as 0.
zero_if_omitted("output_sequence_lengths.total"; "latency.total"; "n_samples_failed").
measured(Point, Key, Value) :- zero_if_omitted(Key), field(summary(Point), Key, Value).
measured(Point, Key, n("0")) :- zero_if_omitted(Key), omitted(summary(Point), Key).
output_tokens(Point, @trunc(Total)) :- measured(Point, "output_sequence_lengths.total", Total).
timed(Point, Seconds) :- run_seconds(Point, Seconds), @above(Seconds, 0) = true.

%! means system_tps(Point, Rate): {Point} produces {Rate} tokens/s
system_tps(Point, @div(Tokens, Seconds)) :- output_tokens(Point, Tokens), timed(Point, Seconds).
system_tps(Point, n("0")) :- output_tokens(Point, _), run_seconds(Point, _), not timed(Point, _).

%! means tpot_p90_ms(Point, Time): the P90 time per output token is {Time} ms
%! unless tpot_p90_ms(Point, _): {Point} reports no P90 time per output token
tpot_p90_ms(Point, @div(Nanoseconds, 1000000)) :-
    percentile(Point, "tpot.percentiles", n("90"), _, Nanoseconds).
%! means ttft_p90_ms(Point, Time): the P90 time to first token is {Time} ms
%! unless ttft_p90_ms(Point, _): {Point} reports no P90 time to first token
ttft_p90_ms(Point, @div(Nanoseconds, 1000000)) :-
    percentile(Point, "ttft.percentiles", n("90"), _, Nanoseconds).
%! means tps_per_user(Point, Rate): each user gets {Rate} tokens/s
tps_per_user(Point, @div(1000, Time)) :-
    tpot_p90_ms(Point, Time),
    @above(Time, 0) = true,
    @finite(Time) = true.

%! means interactivity(Point, Rate): end to end, a user gets {Rate} tokens/s
%! unless interactivity(Point, _): the end-to-end interactivity cannot be derived
interactivity(Point, @div(Tokens, Seconds)) :- turn_totals(Point, Tokens, Seconds), @above(Seconds, 0) = true.

#program stored_metric.
%! checks stored_metric
%! error differs: {key} is stored as {found}, but the measurements give {bound}, more than {tolerance:percent}
%!   away
%! stricter The Rules only flag this; the official checker fails it
%! fix Use the summary as the client wrote it
% stored_metric(Rule, Point, Key, Derived): the summary's Key, if given, must be close to Derived.
expect(Rule, Point, differs, at(summary(Point), Key), close_to(Stored, Derived, Tolerance)) :-
    stored_metric(Rule, Point, Key, Derived),
    stored_as(Point, Key, Stored),
    catalog("metric_tolerance", Tolerance).
stored_as(Point, Key, Stored) :- stored_metric(_, Point, Key, _), field(summary(Point), Key, Stored).
% The official checker reads a quoted figure as Python does, so with the digits of any script.
stored_as(Point, Key, Stored) :- quoted_figure(Point, Key, Stored).
quoted_figure(Point, Key, @number(Text)) :-
    Key = ("system_tps"; "tps_per_user"; "e2e_avg_interactivity"),
    written(summary(Point), Key, Text),
    not field(summary(Point), Key, _).
tolerated(at(summary(Point), Key)) :- quoted_figure(Point, Key, _).

#program duration_positive.
%! rule metric-consistency-duration per point: The run's duration is above zero
%! source checker
%! clause §4.1
%! why Throughput divides by the duration.
%! error not_positive: the run's duration is {found} s, but must be above 0
%! fix Use the summary as the client wrote it
expect("metric-consistency-duration", Point, not_positive, at(summary(Point), "duration_ns"),
       above(Seconds, 0)) :-
    run_seconds(Point, Seconds).
requires("metric-consistency-duration", summary, "duration_ns").

#program sample_accounting.
%! rule metric-consistency-accounting per point: Completed and failed samples add up to those issued
%! source checker
%! clause §4.1
%! why A sample that is neither completed nor failed was lost.
%! error differs: {found} samples were issued, but completed and failed ones add up to {bound}
%! stricter The Rules do not ask for this, and the client counts a failed request as completed too
%! fix Find in the client's log why requests were lost, such as by its drain timeout, and run the point again
%! instead drained_out(Key, Seconds): The client stopped waiting for answers after {Seconds} s. Raise {Key}, or
%!   set it to null, and run the point again
%! instead some_failed(Failed): Find in the server's log what made {Failed} of the requests fail, and run the point again
expect("metric-consistency-accounting", Point, differs, at(summary(Point), "n_samples_issued"),
       equal(Issued, @add(Completed, Failed))) :-
    field(summary(Point), "n_samples_issued", Issued),
    @above(Issued, 0) = true,
    field(summary(Point), "n_samples_completed", Completed),
    measured(Point, "n_samples_failed", Failed).
requires("metric-consistency-accounting", summary, ("n_samples_issued"; "n_samples_completed")).
reads("metric-consistency-accounting", summary, "n_samples_failed").
%! word samples_issued: a positive n_samples_issued in result_summary.json
needs("metric-consistency-accounting", Point, samples_issued) :-
    field(summary(Point), "n_samples_issued", Issued),
    @at_most(Issued, 0) = true.

#program output_tokens.
%! rule metric-consistency-output-tokens per point: The count of output tokens is not negative
%! source checker
%! clause §4.1
%! why Throughput is this count over the duration.
%! error negative: the run produced {found} output tokens
%! fix Use the summary as the client wrote it
expect("metric-consistency-output-tokens", Point, negative,
       at(summary(Point), "output_sequence_lengths.total"), at_least(Tokens, 0)) :-
    output_tokens(Point, Tokens).
requires("metric-consistency-output-tokens", summary, "output_sequence_lengths.total").

#program system_tps_stored.
%! rule metric-consistency-system-tps per point: A stored system_tps matches the measurements
%! source checker
%! clause §4.1, §9.1
%! why System throughput is output tokens over seconds.
%! with stored_metric
stored_metric("metric-consistency-system-tps", Point, "system_tps", Rate) :- system_tps(Point, Rate).
only_with("metric-consistency-system-tps", summary, "system_tps").
requires("metric-consistency-system-tps", summary, ("system_tps"; "duration_ns")).
reads("metric-consistency-system-tps", summary, "output_sequence_lengths.total").

#program tpot_p90.
%! rule metric-consistency-tpot-p90 per point: The P90 time per output token is reported
%! source checker
%! clause §4.1, §9.1
%! why Interactivity, one axis of the curve, is its inverse.
%! stricter The Rules only flag this; the official checker fails it
%! error missing: the summary has no P90 time per output token
%! error unusable(Time): the P90 time per output token is {Time} ms, but must be finite and above 0
%! fix Set model_params.streaming to "on", and run the point again
%! instead all_failed: Every request failed. Find why in the server's log, and run the point again
%! instead no_tokenizer: The client counted no tokens, as it had no tokenizer. Set model_params.tokenizer_name
%!   to the model's own, and run the point again
%! instead streamed: Streaming was on. Restore the summary as the client wrote it; if the summary is
%!   unchanged, make the server answer in several chunks, and run the point again
tpot_mistyped(Point) :- invalid(summary(Point), at(_, Key), _), @matches(Key, "^tpot") = true.
violation("metric-consistency-tpot-p90", Point, missing, at(summary(Point), "tpot.percentiles.90.0")) :-
    readable(summary(Point)),
    fixed(Point),
    not tpot_p90_ms(Point, _),
    not tpot_mistyped(Point).
violation("metric-consistency-tpot-p90", Point, unusable(Time), at(summary(Point), Key)) :-
    tpot_p90_ms(Point, Time),
    percentile(Point, "tpot.percentiles", n("90"), Key, _),
    not tps_per_user(Point, _).
satisfied("metric-consistency-tpot-p90", Point, summary(Point)) :- tps_per_user(Point, _).
exempt("metric-consistency-tpot-p90", Point, "it is a dedicated Offline run") :-
    offline_mode(Point, "dedicated").
needs("metric-consistency-tpot-p90", Point, at(summary(Point), "tpot.percentiles.90.0")) :-
    point(_, Point),
    not tpot_p90_ms(Point, _).

#program tps_per_user_stored.
%! rule metric-consistency-tps-per-user per point: A stored tps_per_user matches the measurements
%! source checker
%! clause §4.1, §9.1
%! why Throughput for each user is 1000 over the P90 time per output token in ms.
%! with stored_metric
stored_metric("metric-consistency-tps-per-user", Point, "tps_per_user", Rate) :- tps_per_user(Point, Rate).
exempt("metric-consistency-tps-per-user", Point, "it is a dedicated Offline run") :-
    offline_mode(Point, "dedicated").
only_with("metric-consistency-tps-per-user", summary, "tps_per_user").
requires("metric-consistency-tps-per-user", summary, "tps_per_user").
needs("metric-consistency-tps-per-user", Point, at(summary(Point), "")) :-
    point(_, Point),
    not tps_per_user(Point, _).

#program interactivity_stored.
%! rule agentic-metric-consistency per point: A stored e2e_avg_interactivity matches the measurements
%! source checker
%! clause §4.1
%! why End-to-end interactivity is the turns' output tokens over their seconds.
%! with stored_metric
%! error underivable: e2e_avg_interactivity is stored, but cannot be derived: that takes both turn totals,
%!   or a positive latency.total and no failed sample
%! fix Use the summary as the client wrote it
%! instead some_failed(Failed): Find in the server's log what made {Failed} of the requests fail, and run the point again
stored_metric("agentic-metric-consistency", Point, "e2e_avg_interactivity", Rate) :-
    interactivity(Point, Rate).
violation("agentic-metric-consistency", Point, underivable, at(summary(Point), "e2e_avg_interactivity")) :-
    readable(summary(Point)),
    not omitted(summary(Point), "e2e_avg_interactivity"),
    not interactivity(Point, _),
    not turn_totals(Point, _, n("nan")),
    not mistyped_summary(Point).
%! hide mistyped_summary
mistyped_summary(Point) :- invalid(summary(Point), Place, _), not reported_elsewhere(Place).
only_with("agentic-metric-consistency", summary, "e2e_avg_interactivity").
reads("agentic-metric-consistency", summary, Key) :- zero_if_omitted(Key).
reads("agentic-metric-consistency", summary, (
    "e2e_avg_interactivity"; "output_tokens_per_turn_total"; "e2e_turn_time_seconds_total"
)).
needs("agentic-metric-consistency", Point, at(summary(Point), "")) :-
    invalid(summary(Point), _, _),
    not interactivity(Point, _).

#program tps_utilization.
%! rule tps-utilization per point: tps_utilization is the point's share of the curve's peak
%! source checker
%! clause §8.2
%! why It tells a reader how much throughput a point gives up for its interactivity.
%! error differs: tps_utilization is {found}, but this point's throughput over the curve's peak is {bound}
%! error not_a_number: tps_utilization is NaN
%! fix Set tps_utilization to the computed share; `endpoints-lint repair --write` does so
%! error no_share: duration_ns is NaN, so this point's share of the peak throughput cannot be computed
%! fix Use the summary as the client wrote it
% The official checker leaves out, even as the peak, a point with one of these quoted or missing.
utilization_input(summary(Point), ("duration_ns"; "output_sequence_lengths.total"), Point) :- point(_, Point).
utilization_input(desc(Point), "tps_utilization", Point) :- point(_, Point).
%! means left_out_of_peak(Point): the official checker leaves {Point} out when it looks for the peak
left_out_of_peak(Point) :- utilization_input(File, Key, Point), not field(File, Key, _).
left_out_of_peak(Point) :- utilization_input(File, Key, Point), written(File, Key, _).
compared_tps(Curve, Point, Rate) :-
    point(Curve, Point),
    system_tps(Point, Rate),
    timed(Point, _),
    not left_out_of_peak(Point).

%! means peak_tps(Curve, Rate): the curve's peak is {Rate} tokens/s
peak_tps(Curve, Peak) :-
    curve(Curve),
    (Order, Peak) = #max { (@order(Rate), Rate) : compared_tps(Curve, _, Rate) },
    @above(Peak, 0) = true,
    not peak_to_come(Curve, _).
%! hide peak_to_come
peak_to_come(Curve, Point) :- point(Curve, Point), planned(Point), not system_tps(Point, _).
peak_to_come(Curve, Point) :-
    point(Curve, Point),
    partial((summary(Point); desc(Point))),
    left_out_of_peak(Point),
    not planned(Point).
awaits("tps-utilization", Point, summary(Other)) :- point(Curve, Point), peak_to_come(Curve, Other).
%! means utilization(Point, Share): {Point} reaches {Share} of the peak
utilization(Point, @div(Rate, Peak)) :- point(Curve, Point), system_tps(Point, Rate), peak_tps(Curve, Peak).

expect("tps-utilization", Point, differs, at(desc(Point), "tps_utilization"),
       within(Declared, Share, Tolerance)) :-
    field(desc(Point), "tps_utilization", Declared),
    utilization(Point, Share),
    compared_tps(_, Point, _),
    catalog("utilization_tolerance", Tolerance).
violation("tps-utilization", Point, not_a_number, at(desc(Point), "tps_utilization")) :-
    field(desc(Point), "tps_utilization", n("nan")),
    utilization(Point, _),
    compared_tps(_, Point, _).
violation("tps-utilization", Point, no_share, at(summary(Point), "duration_ns")) :-
    field(summary(Point), "duration_ns", n("nan")),
    not left_out_of_peak(Point).
exempt("tps-utilization", Point, "the official checker skips a quoted figure") :-
    utilization_input(File, Key, Point),
    written(File, Key, _),
    field(File, Key, _).
needs("tps-utilization", Point, at(File, Key)) :- utilization_input(File, Key, Point).
%! word positive_throughput: a positive duration and throughput
needs("tps-utilization", Point, positive_throughput) :- run_seconds(Point, _), not timed(Point, _).
rests_on(positive_throughput, "metric-consistency-duration").
% A run not yet made may become the peak.
awaits("tps-utilization", Point, summary(Other)) :-
    point(Curve, Point),
    point(Curve, Other),
    planned(Other),
    not system_tps(Other, _),
    not planned(Point).
