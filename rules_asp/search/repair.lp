% Actions on a measured curve. offer(Action, Slot, Cost) lists what may be done, in hundredths of an hour.
variant(main).
{ does(Action, Slot) } :- offer(Action, Slot, _).
does(Action, Slot) :- forced(Action, Slot).
% effect(Action, Change) is that of the policy's advice/actions.lp, so an action is known only by what it does.
done(Change, Slot) :- does(Action, Slot), effect(Action, Change).

holds(main, Slot) :- measured(Slot), not done(remove_point, Slot).
holds(main, Slot) :- done(new_point(_), Slot).
:- does(Action, Slot), not effect(Action, remove_point), not holds(main, Slot).
:- kept(Slot), done((remove_point; remove_accuracy), Slot).
:- invalid_run(Slot), holds(main, Slot), not done(new_run, Slot).
:- done(new_point(_), New), holds(main, Other), slot(New, Level), slot(Other, Level), Other != New.

validated(main, Slot) :- has_accuracy(Slot), holds(main, Slot), not done(remove_accuracy, Slot).
validated(main, Slot) :- done(new_accuracy_run, Slot).
% What an unreadable file says is left to the submitter, so no run is asked for on its account.
{ validated(main, Slot) } :- unclear_accuracy(Slot), holds(main, Slot).
{ marked(main, Slot, "elected") } :- unclear_mode(Slot), holds(main, Slot).
:- invalid_accuracy(Slot), validated(main, Slot), not done(new_accuracy_run, Slot).
% Once a score goes, those that stay must make their mean without it.
keeps_score(Slot) :- surplus(Slot, _), validated(main, Slot), not done(new_accuracy_run, Slot).
:- surplus(Gone, _), not keeps_score(Gone), #sum { Gap, Slot : surplus(Slot, Gap), keeps_score(Slot) } < 0.

marked(main, Slot, Mode) :-
    was_marked(Slot, Mode),
    holds(main, Slot),
    not done(set("point.yaml", "offline", "none"), Slot).
marked(main, Slot, "elected") :- done(set("point.yaml", "offline", "elected"), Slot).
marked(main, Slot, "dedicated") :- done(new_point("dedicated"), Slot).
:- marked(main, Slot, "elected"), marked(main, Slot, "dedicated").

% counts(Rule, Severity): such a flaw fails the call, whose flags may leave rules out or count warnings.
:- flaw(main, Rule, Severity), counts(Rule, Severity).
:- flaw(main, regions, _).
kind(Action) :- does(Action, _).
kind(drop_accuracy) :- done(remove_point, Slot), has_accuracy(Slot).

#minimize { Cost@5, Action, Slot : does(Action, Slot), offer(Action, Slot, Cost) }.
#minimize { 3@4, point, Slot : done(remove_point, Slot); 1@4, accuracy, Slot : done(remove_accuracy, Slot) }.
#minimize { 1@3, Action, Slot : does(Action, Slot); 2@3, dedicated : kind(run_offline) }.
#minimize { 1@2, Rule : flaw(main, Rule, warning) }.
#minimize { Cost@1, Slot : does(Action, Slot), regret(Action, Slot, Cost) }.

#show does/2.
#show kind/1.
