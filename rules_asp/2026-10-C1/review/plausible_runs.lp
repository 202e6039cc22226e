% Rules §9.2: leads that come from one run's summary, or from the power descriptor.

#program real_load.
%! rule real-load per point: The run kept as many requests in flight as it declares
%! source review
%! clause §9.2
%! why The sum of all latencies, divided by the run's duration, is the mean number of requests in flight,
%!   whatever the files declare.
%! info in_flight(Requests, Level): {Requests} requests were in flight on average, at a declared concurrency
%!   of {Level}
%! fix Ask whether the client kept up; a short run's last, slow requests can also explain a low figure
%! info failures(Failed, Issued): {Failed} of {Issued} requests failed
%! fix Ask why; the Rules set no limit
%! means in_flight(Point, Requests): {Requests} requests were in flight on average
in_flight(Point, @round(@div(Latencies, Duration), 1)) :-
    field(summary(Point), "latency.total", Latencies),
    field(summary(Point), "duration_ns", Duration).
% An agentic user waits for a tool after each turn, however fast the server is.
%! means at_their_tools(Point, Users): {Users} users were waiting for a tool on average
at_their_tools(Point, @div(@mul(Turns, Delay), Seconds)) :-
    agentic_point(Point),
    field(summary(Point), "n_samples_completed", Turns),
    timed(Point, Seconds),
    catalog("review_tool_delay_s", Delay).
at_their_tools(Point, 0) :- in_flight(Point, _), not agentic_point(Point).
expect("real-load", Point, in_flight(Requests, Level), at(summary(Point), "latency.total"),
       between(Requests, @sub(@mul(Level, Low), Waiting), @mul(Level, High))) :-
    in_flight(Point, Requests),
    at_their_tools(Point, Waiting),
    fixed_level(Curve, Point, Level),
    benchmark_type(Curve, Type),
    catalog("review_load_range", Type, "low", Low),
    catalog("review_load_range", Type, "high", High).
violation("real-load", Point, failures(Failed, Issued), at(summary(Point), "n_samples_failed")) :-
    failed_requests(Point, Failed, Issued).
exempt("real-load", Point, "it is a dedicated Offline run") :- offline_mode(Point, "dedicated").
requires("real-load", summary, ("latency.total"; "duration_ns")).

#program natural_distributions.
%! rule natural-distributions per point: The latency distributions look like real measurements
%! source review
%! clause §9.2
%! why Real latencies vary, and a higher percentile is never below a lower one.
%! info even(Spread, Median): {key} is {Spread} ns, implausibly small for a median of {Median} ns
%! info unordered(Lower): {key} is {found}, below P{Lower}, {bound}
%! fix Compare the summary with the run's event log
spread_key("ttft.percentiles", "ttft.std_dev"; "tpot.percentiles", "tpot.std_dev").
expect("natural-distributions", Point, even(Spread, Median), at(summary(Point), Key),
       at_least(Spread, @mul(Median, Share))) :-
    spread_key(Parent, Key),
    field(summary(Point), Key, Spread),
    percentile(Point, Parent, n("50"), _, Median),
    catalog("review_least_spread", Share).
rank_order(Parent, Rank, @order(Rank)) :- percentile_key(Parent, Rank, _).
rank_below(Parent, Rank, Lower) :-
    rank_order(Parent, Rank, Order),
    (Less, Lower) = #max { (At, Any) : rank_order(Parent, Any, At), At < Order }.
expect("natural-distributions", Point, unordered(Lower), at(summary(Point), Key), at_least(Value, Below)) :-
    rank_below(Parent, Rank, Lower),
    percentile(Point, Parent, Rank, Key, Value),
    percentile(Point, Parent, Lower, _, Below).
requires("natural-distributions", summary, "duration_ns").

#program reference_length.
%! rule reference-length per point: Answers are about as long as the reference's
%! source review
%! clause §9.2
%! why Longer answers raise the throughput. MLPerf Inference bounds their length; the Endpoints Rules do not.
%! info far(Model): answers have {found} tokens on average, more than {tolerance:percent} from the reference of
%!   {Model}, {bound}
%! fix Compare the sampling and the stop conditions with the reference's, and read some responses
%! unless reference_length(Point, _, _): no reference length is known for the model of {Point}
reference_length(Point, Model, Length) :-
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("reference_output_tokens", Model, Length).
expect("reference-length", Point, far(Model), at(summary(Point), "output_sequence_lengths.total"),
       close_to(@round(Length), Reference, Tolerance)) :-
    mean_length(_, Point, Length),
    reference_length(Point, Model, Reference),
    catalog("review_length_tolerance", Tolerance).
expect("reference-length", Point, far(Model), at(summary(Point), "output_sequence_lengths.avg"),
       close_to(@round(Stated), Reference, Tolerance)) :-
    field(summary(Point), "output_sequence_lengths.avg", Stated),
    mean_length(_, Point, Length),
    reference_length(Point, Model, Reference),
    catalog("review_length_tolerance", Tolerance),
    @close_to(Length, Reference, Tolerance) = true.
exempt("reference-length", Point, "no reference length is known for its model") :-
    point(_, Point),
    not reference_length(Point, _, _).

#program accuracy_margin.
%! rule accuracy-margin per curve: No accuracy score is barely above its gate
%! source review
%! clause §9.2
%! why A score this close may fail when the run is repeated, or may be the best of several tries.
%! info thin(Score, Floor): the score is {Score}, only just above its gate of {Floor}
%! fix Ask how many accuracy runs were made, and what the others scored
%! means gate_met(Curve, _, Score, Floor): a score of {Score} meets its gate of {Floor}
gate_met(Curve, Place, Score, Floor) :-
    score_gate(Rule),
    expect(Rule, Subject, _, Place, at_least(Score, Floor)),
    in_curve(Curve, Subject),
    gate_floor(Curve, Floor),
    @at_least(Score, Floor) = true.
%! hide gate_floor
gate_floor(Curve, Floor) :- benchmark(Curve, Model), accuracy_floor(Model, _, Floor).
gate_floor(Curve, Floor) :-
    benchmark(Curve, Model),
    catalog("agentic_targets", Model, ("inline"; "swebench"), Floor).
violation("accuracy-margin", Curve, thin(Score, Floor), Place) :-
    gate_met(Curve, Place, Score, Floor),
    catalog("review_accuracy_margin", Share),
    @below(Score, @mul(Floor, @add(1, Share))) = true.
satisfied("accuracy-margin", Curve, Place) :- gate_met(Curve, Place, _, _).
exempt("accuracy-margin", Curve, "no score meets a gate") :- curve(Curve), not gate_met(Curve, _, _, _).

#program plausible_power.
%! rule plausible-power per system: A declared total power is near the sum of its components
%! source review
%! clause §9.2, Appendix C
%! why The Rules' examples accept a declared total 4% and 13% below the sum, and take 23% as a sign of a wrong
%!   input.
%! info far_below(Sum, Share): the declared power is {found} W, {Share:percent} of the {Sum} W that its
%!   components add up to
%! fix Check that the source describes this system, fully populated
expect("plausible-power", System, far_below(Sum, @div(Watts, Sum)), Figure,
       at_least(Watts, @mul(Sum, Share))) :-
    declares_power(System),
    Figure = at(power(System), "declared_provisioned_power"),
    stated_watts(Figure, Watts),
    system_w(System, Sum),
    catalog("review_power_share", Share).
exempt("plausible-power", System, "it declares no total") :-
    omitted(power(System), "declared_provisioned_power").
%! word component_sum: a sum of the components
needs("plausible-power", System, component_sum) :- declares_power(System), not system_w(System, _).
power_rule("plausible-power").
