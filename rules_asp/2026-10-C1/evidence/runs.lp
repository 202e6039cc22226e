% Rules §6: how long a point runs, on how many samples, and after what warmup.

#program point_duration.
%! rule point-duration per point: Each point runs long enough
%! source checker
%! clause §6.2
%! why A short run measures the ramp, not the steady state.
%! warning window: the steady window lasts {found} s, but {bound} s are needed ({margin} s short)
%! warning whole_run: the run lasts {found} s, but {bound} s are needed ({margin} s short)
%! fix Run the point again, for longer
% The minimum goes by concurrency, not by region.
%! means min_duration(Point, Seconds): {Point} must run for at least {Seconds} s
short_run_allowed(Point) :-
    level(Point, Level),
    catalog_int("short_duration_max_concurrency", Limit),
    Level <= Limit.
agentic_point(Point) :- load_pattern(Point, Pattern), catalog("agentic_load_pattern", Pattern).
min_duration(Point, Seconds) :-
    short_run_allowed(Point),
    catalog("min_duration_s", "low_concurrency", Seconds).
min_duration(Point, Seconds) :-
    agentic_point(Point),
    catalog("min_duration_s", "agentic", Seconds),
    not short_run_allowed(Point).
min_duration(Point, Seconds) :-
    load_pattern(Point, _),
    catalog("min_duration_s", "single_turn", Seconds),
    not agentic_point(Point),
    not short_run_allowed(Point).

expect("point-duration", Point, window, at(point_yaml(Point), "steady_state.window.duration_s"),
       at_least(Seconds, Least)) :-
    field(point_yaml(Point), "steady_state.window.duration_s", Seconds),
    min_duration(Point, Least),
    region(Point, _).
expect("point-duration", Point, whole_run, at(summary(Point), "duration_ns"), at_least(Seconds, Least)) :-
    run_seconds(Point, Seconds),
    min_duration(Point, Least),
    region(Point, _),
    not field(point_yaml(Point), "steady_state.window.duration_s", _).
exempt("point-duration", Point, "it lies in no region") :- outside_regions(Point).
uses("point-duration", regions).
reads("point-duration", point_yaml, ("steady_state.window.duration_s"; "runtime_settings.load_pattern")).
needs("point-duration", Point, at(summary(Point), "duration_ns")) :-
    point(_, Point),
    not field(point_yaml(Point), "steady_state.window.duration_s", _).

#program query_count.
%! rule min-query-count per point: Each point completes a pass over its dataset
%! source checker
%! clause §6.4
%! why With part of a dataset, a run could skip the expensive prompts.
%! stricter The Rules only flag this; the official checker fails it
%! error too_few(Dataset): {found} samples completed, but one pass over {Dataset} is {bound}
%! fix Run the point again over the whole dataset
expect("min-query-count", Point, too_few(Dataset), at(summary(Point), "n_samples_completed"),
       at_least(Completed, Size)) :-
    field(summary(Point), "n_samples_completed", Completed),
    dataset_of(Point, Dataset),
    catalog("dataset_sizes", Dataset, Size).
exempt("min-query-count", Point, "the official checker knows no size for its dataset") :-
    dataset_of(Point, Dataset),
    not catalog("dataset_sizes", Dataset).
reads("min-query-count", point_yaml, "dataset").
requires("min-query-count", summary, "n_samples_completed").

#program warmup_present.
%! rule warmup-present per point: The warmup is declared
%! source checker
%! clause §6.3.3
%! why Reviewers need to know what state the system was in when measuring began, even if there was no warmup.
%! stricter The Rules only flag this; the official checker fails it
%! error missing: there is no warmup block
%! fix Add one with duration_s, requests_issued, requests_completed, data_source and concurrency; use zeros
%!   for none
expect("warmup-present", Point, missing, at(point_yaml(Point), "warmup"), given) :- point(_, Point).

warmup_amount("warmup.duration_s"; "warmup.requests_issued"; "warmup.requests_completed").
%! means warmed_up(Point): {Point} had a warmup
warmed_up(Point) :- warmup_amount(Key), field(point_yaml(Point), Key, Amount), Amount != n("0").
%! means no_warmup(Point): {Point} declares that it had no warmup
no_warmup(Point) :-
    field(point_yaml(Point), "warmup.duration_s", n("0")),
    field(point_yaml(Point), "warmup.requests_issued", n("0")),
    field(point_yaml(Point), "warmup.requests_completed", n("0")).

#program warmup_logs.
%! rule warmup-logs-retained per point: The warmup's logs are kept
%! source checker
%! clause §6.3.2
%! why Only the logs can show that the warmup used no benchmark prompts.
%! warning discarded: warmup.logs_retained is false
%! warning undeclared: a warmup was run, but warmup.logs_retained is not given
%! fix Keep the logs, and set `logs_retained: true`
expect("warmup-logs-retained", Point, discarded, at(point_yaml(Point), "warmup.logs_retained"),
       equal(Kept, true)) :-
    warmed_up(Point),
    field(point_yaml(Point), "warmup.logs_retained", Kept).
expect("warmup-logs-retained", Point, undeclared, at(point_yaml(Point), "warmup.logs_retained"), given) :-
    warmed_up(Point).
exempt("warmup-logs-retained", Point, "it had no warmup") :- no_warmup(Point).
requires("warmup-logs-retained", point_yaml, Key) :- warmup_amount(Key).

#program warmup_salt.
%! rule warmup-salt per point: A salted warmup is brought to the reviewers' notice
%! source checker
%! clause §6.3.1
%! why Salt suggests that the warmup used performance prompts, which the Rules allow at most when salted.
%! warning salted: the warmup is salted
%! stricter The Rules ask for salt where a warmup uses performance prompts; the official checker warns about
%!   it
%! fix Keep the salt if the warmup used performance prompts, and acknowledge this warning
expect("warmup-salt", Point, salted, at(point_yaml(Point), "runtime_settings.warmup.salt"),
       equal(Salt, false)) :-
    field(point_yaml(Point), "runtime_settings.warmup.salt", Salt).
only_with("warmup-salt", point_yaml, "runtime_settings.warmup.salt").
reads("warmup-salt", point_yaml, "runtime_settings.warmup.salt").

#program offline_ordering.
%! rule offline-ordering per curve: A dedicated Offline run is at least as loaded and as fast as C_max
%! source checker
%! clause §5.7.2
%! why Offline is the ceiling of the curve.
%! warning concurrency: the Offline run has concurrency {found}, below C_max, {bound}
%! warning throughput: the Offline run reaches {found} tokens/s, but {bound} are needed to match the C_max
%!   point
%! fix Run Offline again, or elect the C_max point instead
dedicated_run(Curve, Point) :-
    curve(Curve),
    (Index, Point) = #min { (At, Any) : position(Curve, At, Any), offline_mode(Any, "dedicated") }.
c_max_point(Curve, Point) :- c_max(Curve, Most), point(Curve, Point), level(Point, Most).
expect("offline-ordering", Curve, concurrency, at(point_yaml(Point), "concurrency"), at_least(Level, Most)) :-
    dedicated_run(Curve, Point),
    level(Point, Level),
    c_max(Curve, Most),
    not c_max_waived(Curve).
expect("offline-ordering", Curve, throughput, summary(Point), at_least(Offline, @mul(Share, AtTop))) :-
    dedicated_run(Curve, Point),
    system_tps(Point, Offline),
    c_max_point(Curve, Top),
    system_tps(Top, AtTop),
    catalog("offline_tps_share", Share).
exempt("offline-ordering", Curve, "it has no dedicated Offline run") :-
    curve(Curve),
    not dedicated_run(Curve, _),
    not offline_unclear(Curve, _).
needs("offline-ordering", Curve, at(point_yaml(Point), "offline")) :- offline_unclear(Curve, Point).
needs("offline-ordering", Curve, at(summary(Point), "duration_ns")) :- dedicated_run(Curve, Point).
needs("offline-ordering", Curve, at(summary(Point), "duration_ns")) :- c_max_point(Curve, Point).
%! word c_max_point: a point at C_max to compare with
needs("offline-ordering", Curve, c_max_point) :- dedicated_run(Curve, _), not c_max_point(Curve, _).
rests_on(c_max_point, ("system-description-present"; "system-description-valid")).
