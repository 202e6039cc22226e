% What `classify` and the JSON report show for each curve and point.

#program classification.
% shown_key(Kind, Order, Key) names a column, and shown(Subject, Key, Value) fills it.
shown_key(
    curve, 10, "model";
    curve, 20, "division";
    curve, 30, "publication_status";
    curve, 40, "result_name"
).
shown_key(curve, 25, "scenario"; curve, 45, "result_id").
shown_key(curve, 50, "benchmark_type"; curve, 60, "offline_mode"; curve, 70, "c_min"; curve, 80, "c_max").
shown_key(curve, 90, "provisioned_power_kw"; curve, 100, "estimated_power").

shown(Curve, "model", Model) :- benchmark(Curve, Model).
shown(Curve, "division", Name) :- division(Curve, Division), catalog("divisions", Division, Name).
shown(Curve, "publication_status", Name) :-
    publication_status(Curve, Status),
    catalog("publication_statuses", Status, Name).
shown(Curve, "result_name", Name) :- result_name(Curve, Name).
shown(Curve, "scenario", Name) :-
    curve(Curve),
    declared("scenario", Scenario),
    catalog("scenarios", Scenario, Name).
shown(Curve, "result_id", Id) :- result_id(Curve, Id).
shown(Curve, "benchmark_type", Type) :- benchmark_type(Curve, Type).
shown(Curve, "offline_mode", Mode) :- offline_point(Curve, _, Mode).
shown(Curve, "offline_mode", "none") :-
    curve(Curve),
    not has_offline_point(Curve),
    not offline_unclear(Curve, _).
shown(Curve, "c_min", Least) :- c_min(Curve, Least).
shown(Curve, "c_max", Most) :- c_max(Curve, Most).
shown(Curve, "provisioned_power_kw", Kilowatts) :-
    model_folder(System, Curve, _),
    provisioned_kw(System, Kilowatts).
shown(Curve, "estimated_power", true) :- model_folder(System, Curve, _), estimate(System, _, _).
shown(Curve, "estimated_power", false) :-
    model_folder(System, Curve, _),
    known(power, System),
    not estimate(System, _, _).

shown_key(point, 10, "concurrency"; point, 20, "region"; point, 30, "accuracy_band"; point, 40, "offline").
shown_key(
    point, 50, "duration_s";
    point, 60, "system_tps";
    point, 70, "tps_per_user";
    point, 80, "ttft_p90_ms"
).
shown_key(
    point, 90, "e2e_avg_interactivity";
    point, 100, "tps_utilization";
    point, 110, "power_kw";
    point, 120, "system_tps_per_kw"
).

shown(Point, "concurrency", Level) :- level(Point, Level).
shown(Point, "region", Region) :- region(Point, Region).
shown(Point, "accuracy_band", Band) :- accuracy_band(Point, Band).
shown(Point, "accuracy_band", "offline") :-
    offline_point(_, Point, _),
    accuracy_run(Point),
    not accuracy_band(Point, _).
shown(Point, "offline", Mode) :- offline_mode(Point, Mode).
shown(Point, "duration_s", Seconds) :- run_seconds(Point, Seconds).
shown(Point, "system_tps", Rate) :- system_tps(Point, Rate).
shown(Point, "tps_per_user", Rate) :- tps_per_user(Point, Rate).
shown(Point, "ttft_p90_ms", Time) :- ttft_p90_ms(Point, Time).
shown(Point, "e2e_avg_interactivity", Rate) :- interactivity(Point, Rate).
shown(Point, "tps_utilization", Share) :- utilization(Point, Share).
shown(Point, "power_kw", Kilowatts) :- point_kw(Point, Kilowatts).
shown(Point, "system_tps_per_kw", @round(Rate, 1)) :- tps_per_kw(Point, Rate).

% The rules whose findings `classify` repeats, as they say that the class is wrong.
class_rule("division-status"; "division-scenario"; "declared-class"; "preview-window"; "rdi-cooling-off").
class_rule(Rule) :- has_conditions(Rule).

#program shown_labels.
% shown_label(Key, Label, Unit) words a shown_key for people. A key with no label is named by its `word`, or
% else as it is spelled.
shown_label("result_name", "Published as", ""; "result_id", "Result ID", "").
shown_label("benchmark_type", "Benchmark type", "").
shown_label("offline_mode", "Offline point", ""; "offline", "Offline run", "").
shown_label("c_min", "Lowest concurrency", "C_min"; "c_max", "Highest supported concurrency", "C_max").
shown_label("provisioned_power_kw", "Provisioned power", "kW"; "estimated_power", "Power is estimated", "").
shown_label("accuracy_band", "Accuracy run", ""; "duration_s", "Duration", "s").
shown_label("system_tps", "Throughput", "tokens/s"; "tps_per_user", "Per user", "tokens/s").
shown_label("ttft_p90_ms", "First token", "P90, ms").
shown_label("e2e_avg_interactivity", "End to end", "tokens/s per user").
shown_label("tps_utilization", "Share of peak", "").
shown_label("power_kw", "Power", "kW"; "system_tps_per_kw", "Efficiency", "tokens/s per kW").

#program result_name.
% A Preview result is named as such, where its division has no name of its own.
class_name("standardized", "preview", Name) :- catalog("result_names", "preview", Name).
class_name(Division, Status, Name) :-
    catalog("divisions", Division),
    catalog("publication_statuses", Status),
    catalog("result_names", Division, Name),
    (Division, Status) != ("standardized", "preview").
%! means result_name(Curve, Name): the result is published as {Name:quoted}
result_name(Curve, Name) :- claims(Curve, Division, Status), class_name(Division, Status, Name).

#program result_id.
% §8.5. MLCommons assigns the entry's number at publication, and the cohort's is known only from declared
% dates.
#defined first_cohort/1.
cohort_name(Name) :- declared(_, _), catalog("result_id", "first_cohort", Name).
cohort_part(Text) :-
    first_cohort(Number),
    catalog("result_id", "first_cohort", Name),
    cohort_number(Name, Zero),
    Zero <= Number,
    n(Text) = @number(Number - Zero).
id_part(cohort, Text) :- cohort_part(Text).
id_part(cohort, "<cohort>") :- not cohort_part(_).
%! means result_id(Curve, Id): the result's ID is {Id}
result_id(Curve, @concat(Version, ".", Cohort, ".", Model, ".", Dataset, ".<entry>")) :-
    naming_point(Curve, Point),
    model_name(Point, Model),
    field(point_yaml(Point), "dataset", Dataset),
    catalog("result_id", "version", Version),
    id_part(cohort, Cohort).
