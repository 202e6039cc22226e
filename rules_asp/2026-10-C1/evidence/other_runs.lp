% Submission Rules §6.6 and §7.3.3: a curve against other runs of it, which the submitter or a reviewer
% declares.

#program other_runs.
%! checks other_run
%! warning no_point(List, Number, Level): {List}, item {Number}, is at concurrency {Level}, where the curve
%!   has no point
%! fix Correct its concurrency, or name its curve as SYSTEM/MODEL
compares("reproducibility-margin", "reruns"; "preview-continuity", "preview_results").
% A run that names no curve is taken for a run of each.
other_run(Rule, Curve, List, Number, @int(Level)) :-
    compares(Rule, List),
    declared_item(List, Number, "concurrency", Level),
    curve(Curve),
    not declared_item(List, Number, "curve", _).
other_run(Rule, Curve, List, Number, @int(Level)) :-
    compares(Rule, List),
    declared_item(List, Number, "concurrency", Level),
    declared_item(List, Number, "curve", Name),
    curve(Curve),
    Curve = @concat("results/", Name).
repeats(Rule, Curve, List, Number, Point) :-
    other_run(Rule, Curve, List, Number, Level),
    point(Curve, Point),
    level(Point, Level).
% beside(Rule, Curve, Number, Point, Metric, Submitted, Other): one metric of a point, and of its other run.
beside(Rule, Curve, Number, Point, "system_tps", Submitted, Other) :-
    repeats(Rule, Curve, List, Number, Point),
    declared_item(List, Number, "system_tps", Other),
    system_tps(Point, Submitted).
beside(Rule, Curve, Number, Point, "tps_per_user", Submitted, Other) :-
    repeats(Rule, Curve, List, Number, Point),
    declared_item(List, Number, "tps_per_user", Other),
    tps_per_user(Point, Submitted).
violation(Rule, Curve, no_point(List, Number, Level), folder(Curve)) :-
    other_run(Rule, Curve, List, Number, Level),
    not repeats(Rule, Curve, List, Number, _).
awaits(Rule, Curve, undeclared(List)) :-
    compares(Rule, List),
    curve(Curve),
    not beside(Rule, Curve, _, _, _, _, _).

#program reproducibility_margin.
%! rule reproducibility-margin per curve: A re-run is within the margin of the submitted throughput
%! source rules
%! clause Submission Rules §6.6
%! why A wider gap is grounds for an objection. The margins are unratified, and latency has none.
%! warning apart(Metric): a re-run gives a {Metric} of {found}, over {tolerance:percent} from the submitted
%!   {bound}
%! warning short(Metric, Share, Submitted): a re-run gives a {Metric} of {found}, over {Share:percent} below
%!   the submitted {Submitted}
%! fix Find what differs between the two runs; a system of hundreds of accelerators may be allowed more
%! with other_run
rerun_margin(Number, Share) :-
    declared_item("reruns", Number, "same_system", true),
    catalog("rerun_margin", "same_system", Share).
rerun_margin(Number, Share) :-
    declared_item("reruns", Number, "concurrency", _),
    not declared_item("reruns", Number, "same_system", true),
    catalog("rerun_margin", "independent", Share).
expect("reproducibility-margin", Curve, apart(Metric), folder(Point), close_to(Rerun, Submitted, Share)) :-
    beside("reproducibility-margin", Curve, Number, Point, Metric, Submitted, Rerun),
    rerun_margin(Number, Share),
    reading("rerun_margin_direction", "either_direction").
expect("reproducibility-margin", Curve, short(Metric, Share, Submitted), folder(Point),
       at_least(Rerun, @mul(Submitted, @sub(1, Share)))) :-
    beside("reproducibility-margin", Curve, Number, Point, Metric, Submitted, Rerun),
    rerun_margin(Number, Share),
    reading("rerun_margin_direction", "shortfall").

#program preview_continuity.
%! rule preview-continuity per curve: An Available result keeps the throughput of its Preview
%! source rules
%! clause Submission Rules §7.3.3
%! why A Preview promises the performance that customers will get.
%! error slower(Metric, Share, Preview): {Metric} is {found}, over {Share:percent} below the Preview result's
%!   {Preview}
%! fix Reach {bound} or more at this point, or ask the review chair
%! with other_run
expect("preview-continuity", Curve, slower(Metric, Share, Preview), folder(Point),
       at_least(Submitted, @mul(Preview, @sub(1, Share)))) :-
    beside("preview-continuity", Curve, _, Point, Metric, Submitted, Preview),
    catalog("preview_degradation", Share).
exempt("preview-continuity", Curve, "the status is not Available") :-
    claimed_status(Curve, Status),
    Status != "available".
