% What mends each error that a corrected declaration does not: a run, or a file put back. An error for which
% nothing here holds is one of the curve's shape, or is left to the submitter.

#program errors_to_mend.
% error(Number, Rule, Check, Subject): a finding that stands in the way. Check is its name, as text.
#defined error/4.
% blames(Number, Place): where it points.
#defined blames/2.
% judges_form(Rule): the rule is about a file's presence or form, not about what a run measured.
#defined judges_form/1.

blamed_node(Number, Place) :- blames(Number, Place).
blamed_node(Number, Node) :- blames(Number, at(Node, _)).
blamed_node(Number, Parent) :- blamed_node(Number, nth(Parent, _, _)).
blamed_file(Number, Kind, Folder) :- blamed_node(Number, File), document(Folder, Kind, File).

% The client writes these, and nobody may edit them. People type the others.
run_file(config; summary).
score_file(accuracy; results).
client_file(Kind) :- run_file(Kind).
client_file(Kind) :- score_file(Kind).

#program remedies.
% remedy(Rule, Check, Action): from the catalog, where a check's entry wins over its rule's.
check_remedy(Rule, Check, Action) :-
    error(_, Rule, Check, _),
    catalog("remedies", @concat(Rule, "/", Check), Action).
remedy(Rule, Check, Action) :- check_remedy(Rule, Check, Action).
remedy(Rule, Check, Action) :-
    error(_, Rule, Check, _),
    catalog("remedies", Rule, Action),
    not check_remedy(Rule, Check, _).

calls_for(Number, Action) :- error(Number, Rule, Check, _), remedy(Rule, Check, Action).
% With no point at all, every other error is of that.
calls_for(Number, "by_hand_first") :- error(Number, ("benchmark-model-dir"; "point-dirs"), _, _), not point(_, _).
by_default(Number) :- error(Number, Rule, Check, _), not remedy(Rule, Check, _).

% The client writes no malformed file, so one that is has come to harm since.
calls_for(Number, "restore_file") :-
    by_default(Number),
    error(Number, Rule, _, _),
    judges_form(Rule),
    blamed_file(Number, Kind, _),
    client_file(Kind).
% It does write counts that do not add up, but none above what it issued.
calls_for(Number, "restore_file") :-
    error(Number, "metric-consistency-accounting", _, Point),
    field(summary(Point), "n_samples_issued", Issued),
    field(summary(Point), ("n_samples_completed"; "n_samples_failed"), Count),
    @between(Count, 0, Issued) = false.
calls_for(Number, "restore_file") :-
    error(Number, "agentic-metric-consistency", "underivable", Point),
    not failed_requests(Point, _, _).
calls_for(Number, "restore_file") :-
    by_default(Number),
    blames(Number, File),
    missing(File),
    blamed_file(Number, Kind, _),
    not score_file(Kind).

% Any other fault in a run's evidence calls for that run again. So does a file that cannot be restored.
needs_a_run(Number) :- by_default(Number).
needs_a_run(Number) :- calls_for(Number, "restore_file").
of_the_run(Number) :- blamed_file(Number, Kind, _), run_file(Kind).
% An agentic run scores itself as it goes.
of_the_run(Number) :- blamed_node(Number, Node), inline_entry(_, Node).
of_the_run(Number) :- blames(Number, accuracy(Point)), point(Curve, Point), benchmark_type(Curve, "agentic").
run_again(Number, "rerun_point") :- needs_a_run(Number), of_the_run(Number).
run_again(Number, "run_accuracy") :-
    needs_a_run(Number),
    blamed_file(Number, Kind, _),
    score_file(Kind),
    not of_the_run(Number).
run_again(Number, Action) :- calls_for(Number, Action), Action = ("rerun_point"; "run_accuracy").

#program spoilt_runs.
% spoils(Number, Action, Point): for this error, that run of the point cannot stand.
blamed_point(Number, Point) :- blamed_file(Number, _, Point), point(_, Point).
point_at_fault(Number, Point) :- blamed_point(Number, Point).
point_at_fault(Number, Point) :- error(Number, _, _, Point), point(_, Point), not blamed_point(Number, _).
spoils(Number, Action, Point) :- run_again(Number, Action), point_at_fault(Number, Point).
% surplus(Point, Gap): its score counts towards a mean over the curve, and beats the target by so many
% thousandths. A new run is taken to just meet the target, so the scores that a repair keeps must do so too.
surplus(Point, @int(@floor(@mul(@sub(Percent, Least), 1000)))) :-
    swebench_score(Curve, _, Point, Percent),
    agentic_gated(Curve, Model),
    catalog("agentic_targets", Model, "swebench", Least).
% That mean is too low. The lowest scores are run again, until reaching the target there would do.
above_target(Number, Point, Gap) :-
    run_again(Number, "run_accuracy"),
    not point_at_fault(Number, _),
    error(Number, _, _, Curve),
    point(Curve, Point),
    surplus(Point, Gap).
spoils(Number, "run_accuracy", Point) :-
    above_target(Number, Point, Own),
    #sum { Gap, Other : above_target(Number, Other, Gap), (Gap, Other) >= (Own, Point) } < 0.

#program restored_files.
% restores(Number, File): the file is to be put back as it was.
restores(Number, File) :-
    calls_for(Number, "restore_file"),
    blamed_node(Number, File),
    document(_, _, File).
% Where one of the client's files bears out point.yaml, the other is the odd one out: it is another run's.
restores(Number, File) :-
    blames(Number, at(File, Key)),
    ran_with(Point, Name, at(File, Key), Value),
    ran_with(Point, Name, _, Declared),
    declares(Point, Name, _, Declared),
    Value != Declared.
% A share is not corrected to a throughput that its own summary contradicts.
restores(Number, summary(Point)) :-
    blames(Number, at(desc(Blamed), "tps_utilization")),
    point(Curve, Blamed),
    point(Curve, Point),
    failure("reported-metrics", Point, tps, _, _).
% only_inline(Point): no band is short of the accuracy run that the lost file might have held.
may_hold_a_run(Point) :-
    failure(_, Curve, missing(_, First, Last), _, _),
    point(Curve, Point),
    level(Point, Level),
    First <= Level,
    Level <= Last.
only_inline(Point) :- blames(_, accuracy(Point)), missing(accuracy(Point)), not may_hold_a_run(Point).

#program allowed_actions.
% may(Action, Point): what a repair may do at a point that has been measured.
may((drop_point; run_accuracy), Point) :- point(_, Point).
may(rerun_point, Point) :- spoils(_, "rerun_point", Point).
may(drop_accuracy, Point) :- accuracy_run(Point).
% A run made with the Offline pattern cannot be declared a fixed point.
held_its_load(Point) :- offline_mode(Point, ("none"; "elected")).
held_its_load(Point) :-
    field(point_yaml(Point), "runtime_settings.load_pattern", Pattern),
    catalog("fixed_load_patterns", Pattern).
may(clear_offline, Point) :- held_its_load(Point), offline_point(_, Point, _).
may(elect_offline, Point) :- held_its_load(Point), offline_mode(Point, ("none"; "dedicated")).

#program symptoms.
% symptom(Number): a gap in the curve trips this rule as well, so another error names the cause better.
symptom(Number) :- error(Number, ("accuracy-coverage"; "accuracy-placement"; "point-count"), _, _).
