% Rules §4.4: the verdict of the client's detector, in the words of point.yaml.

#program detected_window.
detector_ran(Point) :- field(summary(Point), "steady_state.found", _).
% The client's end is exclusive, and point.yaml's inclusive.
detected_window(Point, First, @sub(End, 1), @sub(End, First)) :-
    field(summary(Point), "steady_state.window.sp_lo", First),
    field(summary(Point), "steady_state.window.sp_hi", End).
window_seconds(Point, @div(@sub(End, Start), 1000000000)) :-
    field(summary(Point), "steady_state.window.start_ns", Start),
    field(summary(Point), "steady_state.window.end_ns", End).

window_field(Point, "super_pass_start", First) :- detected_window(Point, First, _, _).
window_field(Point, "super_pass_end", Last) :- detected_window(Point, _, Last, _).
window_field(Point, "super_pass_size", Size) :-
    detected_window(Point, _, _, _),
    field(summary(Point), "steady_state.superpass_size", Size).
window_field(Point, "n_samples", Count) :- field(summary(Point), "steady_state.window.n_samples", Count).
window_field(Point, "duration_s", Seconds) :- window_seconds(Point, Seconds).
records(point_yaml(Point), @concat("steady_state.window.", Name), Value) :- window_field(Point, Name, Value).

#program detected_state.
watched_metric("tpot_p50"; "tpot_p90").
watched_metric(("ttft_p50"; "ttft_p90")) :- reading("O2", "both").
trend_state("steady", "Plateau"; "up", "Drifting Up"; "down", "Drifting Down").
% The trend is taken from the window to the end of the run, so a later step shows in it too. The first
% plateau is accepted all the same, and the step is disclosed as an anomaly.
stepped(Point) :-
    field(summary(Point), "steady_state.found", true),
    field(summary(Point), "steady_state.anomaly.detected", true).
detected_state(Point, Metric, "Plateau") :- stepped(Point), watched_metric(Metric).
detected_state(Point, Metric, State) :-
    watched_metric(Metric),
    subkey("steady_state.global_trend", Metric, Key),
    field(summary(Point), Key, Trend),
    trend_state(Trend, State),
    not stepped(Point).
records(point_yaml(Point), @concat("steady_state.state.", Metric), State) :-
    detected_state(Point, Metric, State).
remarks(Point, @concat("the detector saw ", Metric, " drift up, ", Why)) :-
    Why = "but that metric need not be flat (open reading O2 of `endpoints-lint readings`)",
    item(summary(Point), "steady_state.drifting_up", _, Item),
    field(Item, "", Metric),
    not watched_metric(Metric).

#program detected_verdict.
window_found(Point) :- field(summary(Point), "steady_state.found", true).
detected_verdict(Point, "not found") :- detector_ran(Point), not window_found(Point).
detected_verdict(Point, "anomaly") :- stepped(Point).
detected_verdict(Point, "drifting_up") :- window_found(Point), detected_state(Point, _, "Drifting Up").
detected_verdict(Point, "drifting_down") :-
    window_found(Point),
    detected_state(Point, _, "Drifting Down"),
    not detected_state(Point, _, "Drifting Up").
detected_verdict(Point, "STEADY STATE") :-
    window_found(Point),
    not stepped(Point),
    not detected_state(Point, _, "Drifting Up"),
    not detected_state(Point, _, "Drifting Down").
records(point_yaml(Point), "steady_state.verdict", Verdict) :- detected_verdict(Point, Verdict).

#program detected_anomaly.
% The step is disclosed as the detector gives it.
records(point_yaml(Point), Key, Value) :-
    field(summary(Point), "steady_state.anomaly.detected", true),
    subkey("steady_state.anomaly", _, Key),
    field(summary(Point), Key, Value),
    not holds_more(Point, Key).
holds_more(Point, Key) :- subkey("steady_state.anomaly", _, Key), field(summary(Point), Key, (map(_); list(_))).

#program detected_status.
% The detector has a least duration of its own, which is not that of §6.2. A window must meet both.
wide_window(Point) :-
    detected_window(Point, _, _, Count),
    catalog("min_super_passes", Least),
    @at_least(Count, Least) = true.
long_window(Point) :-
    assembled,
    window_found(Point),
    window_seconds(Point, Seconds),
    min_duration(Point, Least),
    @at_least(Seconds, Least) = true.
voided_window(Point) :- detected_state(Point, _, "Drifting Up").
voided_window(Point) :- detected_state(Point, _, "Drifting Down"), reading("O2b", "voids").
part_of_a_pass(Point) :-
    field(summary(Point), "steady_state.superpass_size", Size),
    field(summary(Point), "n_samples_issued", Issued),
    @below(Issued, Size) = true.

% The Rules have no status for a wide window that drifts, so that one gets none.
detected_status(Point, "windowable") :- wide_window(Point), long_window(Point), not voided_window(Point).
detected_status(Point, "insufficient_duration") :-
    wide_window(Point),
    window_seconds(Point, _),
    not long_window(Point),
    not voided_window(Point).
detected_status(Point, "insufficient_passes") :-
    detector_ran(Point),
    not wide_window(Point),
    not part_of_a_pass(Point).
detected_status(Point, "partial_dataset") :- part_of_a_pass(Point), not wide_window(Point).
records(point_yaml(Point), "steady_state.status", Status) :- assembled, detected_status(Point, Status).
