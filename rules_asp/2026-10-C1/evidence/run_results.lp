% Rules §4.1, §4.4 and §6.4: whether the summary is that of a whole, sound run.

#program run_completed.
%! rule run-completed per point: The run finished, and most of its requests succeeded
%! source rules
%! clause §4.1, §6.4
%! why The client writes a summary for an interrupted run too, and the official checker accepts it. The Rules
%!   set no limit on failed requests: max_failed_share and notable_share are this tool's own. The client's
%!   commit is left to the reviewers, as an installed client writes null for git_sha.
not_finite(n("nan"); n("inf"); n("-inf")).
%! means failed_requests(Point, Failed, Issued): {Failed} of the {Issued} requests of {Point} failed
failed_requests(Point, Failed, Issued) :-
    field(summary(Point), "n_samples_failed", Failed),
    Failed != n("0"),
    field(summary(Point), "n_samples_issued", Issued).
satisfied("run-completed", Point, at(summary(Point), "complete")) :- field(summary(Point), "complete", true).
requires("run-completed", summary, ("complete"; "duration_ns")).

#program run_completed__finished.
%! error incomplete: complete is false: the client says that this summary covers only part of the run
%! error interrupted: the run was interrupted
%! fix Run the point again, to its end
violation("run-completed", Point, incomplete, at(summary(Point), "complete")) :-
    field(summary(Point), "complete", false).
violation("run-completed", Point, interrupted, at(summary(Point), "state")) :-
    field(summary(Point), "state", "interrupted"),
    not field(summary(Point), "complete", false).

#program run_completed__duration.
%! error duration(Value): duration_ns is {Value}, so no throughput can be derived
%! fix Run the point again, to its end
violation("run-completed", Point, duration(Value), at(summary(Point), "duration_ns")) :-
    not_finite(Value),
    field(summary(Point), "duration_ns", Value).

#program run_completed__failures.
%! error mostly_failed(Failed, Issued, Share): {Failed} of {Issued} requests failed; the Rules set no limit,
%!   but endpoints-lint rejects a run in which over {Share:percent} fail
%! ours
%! warning failures(Failed, Issued, Share): {Failed} of {Issued} requests failed; the Rules set no limit, but
%!   endpoints-lint warns above {Share:percent}
%! ours
%! fix Find why in the server's log, and run the point again
expect("run-completed", Point, mostly_failed(Failed, Issued, Share), at(summary(Point), "n_samples_failed"),
       at_most(Failed, @mul(Issued, Share))) :-
    failed_requests(Point, Failed, Issued),
    catalog("max_failed_share", Share).
expect("run-completed", Point, failures(Failed, Issued, Share), at(summary(Point), "n_samples_failed"),
       at_most(Failed, @mul(Issued, Share))) :-
    failed_requests(Point, Failed, Issued),
    catalog("notable_share", Share),
    catalog("max_failed_share", Most),
    @at_most(Failed, @mul(Issued, Most)) = true.
reads("run-completed", summary, "n_samples_failed").

#program dataset_passes.
%! rule dataset-passes per point: The run covers whole passes over its model's dataset
%! source rules
%! clause §6.4, §6.5
%! why The official checker knows a dataset's size under ten exact names only, and accepts any count for other
%!   names. A partial pass only warns, as §6.4 is not yet ratified.
%! means pass_size(Curve, Size): one pass over the dataset is {Size} samples
pass_size(Curve, Size) :- benchmark(Curve, Model), catalog("performance_samples", Model, Size).
% config.yaml may give a dataset's `samples`, but the client's loader does not read it.
stated_subset(Point, at(point_yaml(Point), "runtime_settings.n_samples_from_dataset"), Size) :-
    field(point_yaml(Point), "runtime_settings.n_samples_from_dataset", Size).
smaller_set(Point, Place, Size, Whole) :-
    stated_subset(Point, Place, Size),
    point(Curve, Point),
    pass_size(Curve, Whole),
    Size != Whole,
    @between(Size, 1, Whole) = true.
%! means subset(Point, Size): {Point} may run on its subset of {Size} samples
%! unless subset(Point, _): {Point} has no subset that §6.5 could allow
subset(Point, Size) :- smaller_set(Point, _, Size, _), short_run_allowed(Point).
%! hide subset_approved
subset_approved(Point) :- reading("dataset_subset", Choice), Choice != "unapproved", subset(Point, _).
exempt("min-query-count", Point, "it runs on an approved subset") :- subset_approved(Point).
% Where the official checker knows the size by the dataset's name, a short run is min-query-count's to report.
%! hide counted_officially
counted_officially(Point, Size) :- dataset_of(Point, Dataset), catalog("dataset_sizes", Dataset, Size).
exempt("dataset-passes", Point, "min-query-count already fails it") :-
    counted_officially(Point, Size),
    field(summary(Point), "n_samples_completed", Completed),
    @below(Completed, Size) = true,
    not subset(Point, _).
% An agentic summary counts only the turns before the first user runs out of work, when all trajectories have
% begun.
trajectories_in_pass(Point, Size) :-
    model_type(Curve, _, "agentic"),
    point(Curve, Point),
    catalog("agentic_trajectories", Size).
%! means trajectories(Point, Place, Count, Size): {Point} issues {Count} trajectories, and one pass is {Size}
trajectories(Point, Place, Count, Size) :-
    trajectories_in_pass(Point, Size),
    agentic_setting(Point, "num_trajectories_to_issue", Place, Count).
requires("dataset-passes", summary, ("n_samples_issued"; "n_samples_completed")).
uses("dataset-passes", benchmark).

#program dataset_passes__one_pass.
%! error too_few(Model): {found} samples completed, but one pass over the dataset of {Model} is {bound}
%! error too_few_for_subset: {found} samples completed, but one pass over the declared subset is {bound}
%! fix Run the point again over the whole dataset
expect("dataset-passes", Point, too_few(Model), at(summary(Point), "n_samples_completed"),
       at_least(Completed, Size)) :-
    benchmark(Curve, Model),
    pass_size(Curve, Size),
    point(Curve, Point),
    field(summary(Point), "n_samples_completed", Completed),
    not counted_officially(Point, Size),
    not subset(Point, _).
expect("dataset-passes", Point, too_few_for_subset, at(summary(Point), "n_samples_completed"),
       at_least(Completed, Size)) :-
    subset(Point, Size),
    field(summary(Point), "n_samples_completed", Completed).

#program dataset_passes__whole_passes.
%! warning partial_pass: {key} is {found}, which is not a multiple of one pass, {bound}
%! error partial_subset: {key} is {found}, which is not a multiple of the full set, {bound}
%! fix Issue a whole number of passes; §6.4 asks for that, though it is not yet ratified
issue_unit(Point, Size) :- subset(Point, Size).
issue_unit(Point, Size) :- pass_size(Curve, Size), point(Curve, Point), not subset(Point, _).
expect("dataset-passes", Point, partial_pass, at(summary(Point), "n_samples_issued"),
       multiple_of(Issued, Size)) :-
    issue_unit(Point, Size),
    field(summary(Point), "n_samples_issued", Issued),
    @at_least(Issued, Size) = true.
expect("dataset-passes", Point, partial_subset, at(summary(Point), "n_samples_issued"),
       multiple_of(Issued, Whole)) :-
    reading("dataset_subset", "full_set"),
    subset(Point, Size),
    smaller_set(Point, _, Size, Whole),
    field(summary(Point), "n_samples_issued", Issued).
expect("dataset-passes", Point, partial_pass, Place, multiple_of(Count, Size)) :-
    trajectories(Point, Place, Count, Size),
    @above(Count, Size) = true.

#program dataset_passes__subset.
%! warning subset(Size, Whole): the run draws on {Size} of the dataset's {Whole} samples, which needs the
%!   working group's approval
%! fix Use the whole dataset, unless this subset is approved for all submitters
violation("dataset-passes", Point, subset(Size, Whole), Place) :-
    smaller_set(Point, Place, Size, Whole),
    not subset_approved(Point).

#program dataset_passes__trajectories.
%! error few_turns: {found} turns completed, but one pass starts {bound} trajectories, each of a turn or more
%! error few_trajectories: {found} trajectories were issued, but one pass is {bound}
%! fix Run the point again over the whole dataset
expect("dataset-passes", Point, few_turns, at(summary(Point), "n_samples_completed"),
       at_least(Completed, Size)) :-
    trajectories_in_pass(Point, Size),
    field(summary(Point), "n_samples_completed", Completed).
expect("dataset-passes", Point, few_trajectories, Place, at_least(Count, Size)) :-
    trajectories(Point, Place, Count, Size).

#program reported_metrics.
%! rule reported-metrics per point: TTFT is reported, and the reported throughput fits the measurements
%! source rules
%! clause §4.1, §8.2
%! why The P90 time to first token is published for every fixed point, and the official checker never looks
%!   for it.
satisfied("reported-metrics", Point, summary(Point)) :- readable(summary(Point)).
needs("reported-metrics", Point, summary(Point)) :- offline_mode(Point, "dedicated").
%! unless sound_ttft(Point): that is not a positive, finite time
sound_ttft(Point) :- ttft_p90_ms(Point, Time), not not_finite(Time), @above(Time, 0) = true.

#program reported_metrics__ttft.
%! error no_ttft: the summary has no P90 time to first token
%! error ttft(Value): the P90 time to first token is {Value}, but must be finite and above 0
%! fix Set model_params.streaming to "on", and run the point again
%! instead all_failed: Every request failed. Find why in the server's log, and run the point again
%! instead streamed: Streaming was on. Restore the summary as the client wrote it; if the summary is
%!   unchanged, make the server answer in several chunks, and run the point again
violation("reported-metrics", Point, no_ttft, at(summary(Point), "ttft.percentiles.90.0")) :-
    readable(summary(Point)),
    fixed(Point),
    not ttft_p90_ms(Point, _),
    not invalid(summary(Point), _, _).
violation("reported-metrics", Point, ttft(Value), at(summary(Point), Key)) :-
    fixed(Point),
    percentile(Point, "ttft.percentiles", n("90"), Key, Value),
    not sound_ttft(Point).
needs("reported-metrics", Point, at(summary(Point), "")) :-
    point(_, Point),
    not sound_ttft(Point),
    not offline_mode(Point, "dedicated").

#program reported_metrics__tps.
%! warning tps: tps is {found}, but output tokens over the duration give {bound}
%! fix Use the summary as the client wrote it
% With a window of its own, the client divides by that instead.
own_window(Point) :- field(summary(Point), ("legacy_loadgen_window_duration_ns"; "steady_state"), _).
expect("reported-metrics", Point, tps, at(summary(Point), "tps"), close_to(n(Digits), Rate, Tolerance)) :-
    field(summary(Point), "tps", n(Digits)),
    timed(Point, _),
    system_tps(Point, Rate),
    catalog("metric_tolerance", Tolerance),
    not own_window(Point).

#program reported_metrics__utilization.
%! warning utilization: tps_utilization is {found}, but this point's throughput over the curve's peak is
%!   {bound}
%! fix Set tps_utilization to the computed share
% The official checker skips a quoted figure, and finds its peak without that point.
%! hide throughput_unknown
throughput_unknown(Curve) :- point(Curve, Point), not system_tps(Point, _).
%! means highest_tps(Curve, Rate): the curve's peak is {Rate} tokens/s
highest_tps(Curve, Peak) :-
    curve(Curve),
    not throughput_unknown(Curve),
    (Order, Peak) = #max { (@order(Rate), Rate) : point(Curve, Point), system_tps(Point, Rate) }.
%! hide fails_official_utilization
fails_official_utilization(Point) :-
    field(desc(Point), "tps_utilization", Declared),
    utilization(Point, Share),
    compared_tps(_, Point, _),
    catalog("utilization_tolerance", Tolerance),
    @within(Declared, Share, Tolerance) = false.
expect("reported-metrics", Point, utilization, at(desc(Point), "tps_utilization"),
       within(Declared, @div(Rate, Peak), Rounding)) :-
    highest_tps(Curve, Peak),
    point(Curve, Point),
    timed(Point, _),
    system_tps(Point, Rate),
    not fails_official_utilization(Point),
    field(desc(Point), "tps_utilization", Declared),
    not not_finite(Declared),
    catalog("utilization_rounding", Rounding).

#program steady_window.
%! rule steady-window per point: A steady window fits inside its run, and is long enough for its status
%! source rules
%! clause §4.4
%! why The status `windowable` makes the window's metrics the official ones.
window_seconds(Point, at(point_yaml(Point), "steady_state.window.duration_s"), Seconds) :-
    field(point_yaml(Point), "steady_state.window.duration_s", Seconds).
%! means lacks_block(Point): {Point} is a single-turn fixed point with no steady_state block
%! hide lacks_block
lacks_block(Point) :-
    reading("steady_state_block", Choice),
    Choice != "optional",
    omitted(point_yaml(Point), "steady_state"),
    fixed(Point),
    not agentic_point(Point).
satisfied("steady-window", Point, at(point_yaml(Point), "steady_state")) :-
    field(point_yaml(Point), "steady_state", _).
exempt("steady-window", Point, "no steady_state is given") :-
    omitted(point_yaml(Point), "steady_state"),
    not lacks_block(Point).
reads("steady-window", point_yaml, "steady_state.window.duration_s").

#program steady_window__inside_run.
%! error longer_than_run(Run): the window lasts {found} s, but {Run} gives the whole run {bound} s
%! fix Copy the block as the steady-state detector wrote it for this run
expect("steady-window", Point, longer_than_run(at(summary(Point), "duration_ns")), Place,
       at_most(Seconds, Run)) :-
    window_seconds(Point, Place, Seconds),
    timed(Point, Run),
    @above(Seconds, Run) = true,
    catalog("metric_tolerance", Tolerance),
    @close_to(Seconds, Run, Tolerance) = false.
needs("steady-window", Point, at(summary(Point), "duration_ns")) :- window_seconds(Point, _, _).

#program steady_window__counts.
%! warning uncounted: {key} is not given
%! fix Copy it from the steady-state detector's block
%! warning more_than_run(Run): the window holds {found} samples, but {Run} gives the whole run {bound}
%! fix Copy the block as the steady-state detector wrote it for this run
expect("steady-window", Point, uncounted, at(point_yaml(Point), Key), given) :-
    steady_status(Point, "windowable"),
    field(point_yaml(Point), "steady_state.window", _),
    Key = ("steady_state.window.super_pass_size"; "steady_state.window.n_samples").
expect("steady-window", Point, more_than_run(at(summary(Point), "n_samples_issued")),
       at(point_yaml(Point), "steady_state.window.n_samples"), at_most(Samples, Issued)) :-
    field(point_yaml(Point), "steady_state.window.n_samples", Samples),
    field(summary(Point), "n_samples_issued", Issued),
    @above(Samples, Issued) = true.

#program steady_window__length.
%! warning too_short: the status is windowable, but the window lasts {found} s and needs {bound} s
%! fix Set the status to insufficient_duration, or run the point for longer
expect("steady-window", Point, too_short, Place, at_least(Seconds, Least)) :-
    steady_status(Point, "windowable"),
    window_seconds(Point, Place, Seconds),
    min_duration(Point, Least).

#program steady_window__gated.
%! error ungated(Metric): the status is windowable, but steady_state.state says nothing of {Metric}
%! fix Run the detector on both TTFT and TPOT
gating_metric("ttft"; "tpot").
%! unless gates_on(Point, Metric): no state is given for {Metric}
gates_on(Point, Metric) :-
    reading("flat_metrics", "both"),
    metric_state(Point, Key, _),
    gating_metric(Metric),
    @matches(@lower(Key), Metric) = true.
violation("steady-window", Point, ungated(Metric), at(point_yaml(Point), "steady_state.state")) :-
    reading("flat_metrics", "both"),
    steady_status(Point, "windowable"),
    readable(point_yaml(Point)),
    gating_metric(Metric),
    not gates_on(Point, Metric).

#program steady_window__found.
%! error not_found: the detector found no steady state
%! fix Run the point until it settles, and add the detector's block to point.yaml
violation("steady-window", Point, not_found, at(point_yaml(Point), "steady_state.verdict")) :-
    reading("no_steady_state", "invalid"),
    field(point_yaml(Point), "steady_state.verdict", "not found").

#program steady_window__present.
%! error absent: there is no steady_state block
%! error no_window: the point has no steady window, so it cannot meet the minimum duration
%! fix Run the point until it settles, and add the detector's block to point.yaml
% §4.4 leaves agentic and dedicated Offline runs out.
violation("steady-window", Point, absent, at(point_yaml(Point), "steady_state")) :- lacks_block(Point).
violation("steady-window", Point, no_window, at(point_yaml(Point), "steady_state.status")) :-
    reading("steady_state_block", "windowed"),
    steady_status(Point, Status),
    Status != "windowable",
    fixed(Point),
    not agentic_point(Point).
