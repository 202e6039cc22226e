% What an error is known to cost, and what must change before its runs are made again.

#program errors_by_name.
% listed_in(Entry, Number): that list of the catalog names the error, as RULE or RULE/CHECK.
list_of_errors("faults_of_length"; "faults_of_both_runs"; "failed_targets").
listed_in(Entry, Number) :- list_of_errors(Entry), error(Number, Rule, _, _), catalog(Entry, Rule).
listed_in(Entry, Number) :-
    list_of_errors(Entry),
    error(Number, Rule, Check, _),
    catalog(Entry, @concat(Rule, "/", Check)).

#program paperwork.
% paperwork(Number): the submitter can mend it with no run. Any other error that is left by hand has no price.
paperwork(Number) :- calls_for(Number, "by_hand").
paperwork(Number) :- blamed_file(Number, power, _).
paperwork(Number) :- blames(Number, folder(Path)), beside_the_results(Path).
paperwork(Number) :- blames(Number, (file(Path, _); line(Path, _))), beside_the_results(Path).
beside_the_results(Path) :-
    blames(_, (folder(Path); file(Path, _); line(Path, _))),
    @matches(Path, "^(docs|src)(/|$)") = true.
% A file that cannot be read at all may hide a fault of the run, and unknown regions a gap in the curve.
paperwork(Number) :-
    by_default(Number),
    error(Number, Rule, _, _),
    judges_form(Rule),
    blamed_node(Number, File),
    document(Point, (point_yaml; desc), File),
    readable(File),
    point(Curve, Point),
    known(regions, Curve).
% A cohort that is not too late for the seeds can be named anew.
paperwork(Number) :-
    error(Number, "seed-set-adoption", _, Point),
    adopts(Point, Set, Target),
    cohort_number(Target, Named),
    last_open(Set, Last),
    Named <= Last.

#program wrong_seeds.
% No declaration can give a run other seeds than those that the client recorded.
run_again(Number, "rerun_point") :-
    error(Number, "seed-runtime-match", _, Point),
    seed_set(Point, Set),
    ran_other_seed(Point, Set).
run_again(Number, "rerun_point") :-
    error(Number, ("seed-set-consistency"; "seed-set-shared"), _, _),
    blamed_point(Number, Point),
    seed_set(Point, Set),
    ran_seed_set(Point, Set).
run_again(Number, "rerun_point") :- error(Number, "seed-set-adoption", _, Point), seeds_closed(Point).
run_again(Number, "rerun_point") :- error(Number, "seed-config-legacy", _, Point), ran_no_set(Point).
run_again(Number, "rerun_point") :- blames(Number, at(point_yaml(Point), "seed_set")), ran_no_set(Point).
seeds_closed(Point) :-
    adopts(Point, Set, Target),
    cohort_number(Target, Number),
    last_open(Set, Last),
    Number > Last.
% A point that names a set which we do not know may only be ahead of our list.
ran_no_set(Point) :-
    omitted(point_yaml(Point), "seed_set"),
    ran_other_seed(Point, _),
    not ran_seed_set(Point, _).

#program before_a_run.
% needs_a_change(Number): the same run would fail in the same way, so the error's own fix comes first.
needs_a_change(Number) :- spoils(Number, _, _), not restores(Number, _), not listed_in("faults_of_length", Number).
% One config.yaml describes both runs of a point.
spoils(Number, "run_accuracy", Point) :-
    listed_in("faults_of_both_runs", Number),
    run_again(Number, "rerun_point"),
    point_at_fault(Number, Point),
    accuracy_run(Point).

#program common_causes.
% at_every_run(Number): its rule fails at each of the curve's runs of that kind.
spoilt_by(Rule, Action, Point) :- needs_a_change(Number), error(Number, Rule, _, _), spoils(Number, Action, Point).
has_run("rerun_point", Curve, Point) :- point(Curve, Point).
has_run("run_accuracy", Curve, Point) :- point(Curve, Point), accuracy_run(Point).
spares_a_run(Rule, Action, Curve) :-
    spoilt_by(Rule, Action, _),
    has_run(Action, Curve, Point),
    not spoilt_by(Rule, Action, Point).
at_every_run(Number) :-
    needs_a_change(Number),
    error(Number, Rule, _, _),
    run_again(Number, Action),
    spoils(Number, Action, Point),
    point(Curve, Point),
    has_run(Action, Curve, Other),
    Other != Point,
    not spares_a_run(Rule, Action, Curve).
% common_cause(Number): it lies in what they measured, so no setting is sure to mend it.
recorded_setting(Number) :- blames(Number, Place), ran_with(_, _, Place, _).
common_cause(Number) :-
    at_every_run(Number),
    blamed_file(Number, (summary; accuracy; results), _),
    not recorded_setting(Number).
common_cause(Number) :- at_every_run(Number), failed_target(Number).
action(find_cause, 0,
       "Find the common cause first, as every run fails this. Try the change at one point; if it alters the server or the sampling, every point must be run again").

#program plain_plans.
% detour(Action): a plan that takes it comes first only if it saves something real.
detour(run_point; run_offline; drop_point; drop_accuracy).
% failed_target(Number): to take this result out leaves its rule unchecked.
failed_target(Number) :- listed_in("failed_targets", Number).
% to_be_kept(Point): a plan that drops it or its accuracy result comes after one that makes the run again.
to_be_kept(Point) :- spoils(Number, _, Point), failed_target(Number).
to_be_kept(Point) :- spoils(Number, _, Point), at_every_run(Number).
% comes_with_a_run(Evidence): a plan that lacks it has not removed it, as its new runs will bring it.
comes_with_a_run(swebench_scores).
