% Rules §9.2: leads that come from comparing the points of a curve. A lead never fails a run.

#program review_neighbours.
% A dedicated Offline run has no concurrency of its own to compare by.
%! means next_point(_, _, _): -
next_point(Curve, Point, Next) :-
    fixed_level(Curve, Point, Level),
    (Higher, Next) = #min { (At, Any) : fixed_level(Curve, Any, At), At > Level }.

deployment_field(Key) :- per_point_key(Key), Key != "tps_utilization".
%! unless retuned(_, _): the two points have the same deployment
retuned(Point, Next) :-
    next_point(_, Point, Next),
    deployment_field(Key),
    field(desc(Point), Key, Value),
    not field(desc(Next), Key, Value).
retuned(Point, Next) :-
    next_point(_, Point, Next),
    deployment_field(Key),
    field(desc(Next), Key, Value),
    not field(desc(Point), Key, Value).
retuned(Point, Next) :- next_point(_, Point, Next), speculates(Next), plain_decoding(Point).

#program plausible_curve.
%! rule plausible-curve per curve: Throughput rises with load until it levels off, and users get no faster
%! source review
%! clause §9.2
%! why Any other shape suggests a disturbed run, or a change to the deployment that is not disclosed.
requires("plausible-curve", summary, "duration_ns").

#program plausible_curve__dip.
%! info dip(Rate, Before, After): throughput dips to {Rate} tokens/s, between {Before} and {After} at its
%!   neighbours
%! fix Ask what changed between these runs
violation("plausible-curve", Curve, dip(Rate, Before, After), summary(Point)) :-
    next_point(Curve, Previous, Point),
    next_point(Curve, Point, Next),
    catalog("review_noise", Noise),
    system_tps(Previous, Before),
    system_tps(Point, Rate),
    system_tps(Next, After),
    @above(@min(Before, After), @mul(Rate, Noise)) = true.

#program plausible_curve__superlinear.
%! info superlinear(Previous, Gain, Load): from {Previous}, throughput grows {Gain}-fold while concurrency
%!   grows {Load}-fold
%! fix Ask what changed between these runs
%! means growth(Curve, Previous, Point, Gain, Load): from {Previous} to {Point}, throughput grows {Gain}-fold
%!   and concurrency {Load}-fold
growth(Curve, Previous, Point, @round(@div(Rate, Before), 2), @round(@div(Level, Lower), 2)) :-
    next_point(Curve, Previous, Point),
    system_tps(Previous, Before),
    system_tps(Point, Rate),
    level(Previous, Lower),
    level(Point, Level).
expect("plausible-curve", Curve, superlinear(Previous, Gain, Load), summary(Point),
       at_most(Gain, @mul(Load, Noise))) :-
    growth(Curve, Previous, Point, Gain, Load),
    catalog("review_noise", Noise).

#program plausible_curve__faster_under_load.
%! info faster_under_load(Previous, Before, Time): the P90 time per token falls from {Before} ms at {Previous}
%!   to {Time} ms, on the same deployment
%! fix Ask what changed between these runs
expect("plausible-curve", Curve, faster_under_load(Previous, Before, Time), summary(Point),
       at_least(@mul(Time, Noise), Before)) :-
    next_point(Curve, Previous, Point),
    tpot_p90_ms(Previous, Before),
    tpot_p90_ms(Point, Time),
    catalog("review_noise", Noise),
    not retuned(Previous, Point).

#program ttft_follows_load.
%! rule ttft-follows-load per curve: The time to first token changes with the load
%! source review
%! clause §9.2
%! why A first token that is as fast under any load may be filler, sent to stop the clock.
%! info flat(First, Start, Last, End): the P90 time to first token stays flat from {Start} ms at {First} to
%!   {End} ms at {Last}
%! fix Look at the first chunk of some responses; prefill on nodes of its own can also explain it
% From First to Last, the time to first token stays near its first value.
%! means flat_ttft(_, _, _): -
flat_ttft(Curve, Point, Point) :- fixed_level(Curve, Point, _), sound_ttft(Point).
flat_ttft(Curve, First, Next) :-
    flat_ttft(Curve, First, Last),
    next_point(Curve, Last, Next),
    ttft_p90_ms(First, Start),
    ttft_p90_ms(Next, Time),
    catalog("review_flat_ttft", "share", Share),
    @close_to(Time, Start, Share) = true.
% Only the longest stretch is reported.
%! hide part_of_longer_stretch
part_of_longer_stretch(First, Last) :-
    flat_ttft(Curve, First, Last),
    next_point(Curve, Last, Next),
    flat_ttft(Curve, First, Next).
part_of_longer_stretch(First, Last) :-
    flat_ttft(Curve, First, Last),
    next_point(Curve, Earlier, First),
    flat_ttft(Curve, Earlier, Last).
violation("ttft-follows-load", Curve, flat(First, Start, Last, End), folder(Curve)) :-
    flat_ttft(Curve, First, Last),
    not part_of_longer_stretch(First, Last),
    level(First, Lowest),
    level(Last, Highest),
    catalog("review_flat_ttft", "span", Span),
    @at_least(Highest, @mul(Lowest, Span)) = true,
    ttft_p90_ms(First, Start),
    ttft_p90_ms(Last, End).
satisfied("ttft-follows-load", Curve, folder(Curve)) :- flat_ttft(Curve, _, _).
needs("ttft-follows-load", Curve, at(summary(Point), "ttft.percentiles.90.0")) :-
    fixed_level(Curve, Point, _),
    not sound_ttft(Point).

#program steady_output_length.
%! rule steady-output-length per curve: Answers are equally long at every point
%! source review
%! clause §9.2
%! why The prompts are the same, so longer answers suggest padding, and shorter ones truncation.
%! info odd: answers have {found} tokens on average, more than {tolerance:percent} from the curve's median,
%!   {bound}
%! fix Compare some responses of this run with another point's
%! means mean_length(Curve, Point, Length): an answer of {Point} has {Length} tokens on average
mean_length(Curve, Point, @div(Tokens, Samples)) :-
    point(Curve, Point),
    field(summary(Point), "output_sequence_lengths.total", Tokens),
    field(summary(Point), "n_samples_completed", Samples).
length_order(Curve, Point, @order(Length)) :- mean_length(Curve, Point, Length).
length_rank(Curve, Point, Rank) :-
    length_order(Curve, Point, Order),
    Rank = #count { Other : length_order(Curve, Other, Less), (Less, Other) < (Order, Point) }.
lengths_known(Curve, Count) :- curve(Curve), Count = #count { Point : mean_length(Curve, Point, _) }.
%! means median_length(Curve, Length): the curve's median is {Length} tokens
median_length(Curve, Length) :-
    lengths_known(Curve, Count),
    length_rank(Curve, Point, Count / 2),
    mean_length(Curve, Point, Length).
expect("steady-output-length", Curve, odd, at(summary(Point), "output_sequence_lengths.total"),
       close_to(Length, Median, Tolerance)) :-
    mean_length(Curve, Point, Length),
    median_length(Curve, Median),
    catalog("review_length_tolerance", Tolerance).
requires("steady-output-length", summary, ("output_sequence_lengths.total"; "n_samples_completed")).
