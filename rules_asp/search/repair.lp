% Actions on a measured curve. offer(Action, Slot, Cost) lists what may be done, in hundredths of an hour.
variant(main).
{ does(Action, Slot) } :- offer(Action, Slot, _).
does(Action, Slot) :- forced(Action, Slot).

holds(main, Slot) :- measured(Slot), not does(drop_point, Slot).
holds(main, Slot) :- does((run_point; run_offline), Slot).
:- does(Action, Slot), Action != drop_point, not holds(main, Slot).
:- spoilt(Slot), holds(main, Slot), not does(rerun_point, Slot).
:- does((run_point; run_offline), New), holds(main, Other), slot(New, Level), slot(Other, Level), Other != New.

validated(main, Slot) :- has_accuracy(Slot), holds(main, Slot), not does(drop_accuracy, Slot).
validated(main, Slot) :- does(run_accuracy, Slot).
% What an unreadable file says is left to the submitter, so no run is asked for on its account.
{ validated(main, Slot) } :- unclear_accuracy(Slot), holds(main, Slot).
{ marked(main, Slot, "elected") } :- unclear_mode(Slot), holds(main, Slot).
:- spoilt_accuracy(Slot), validated(main, Slot), not does(run_accuracy, Slot).
% Once a score goes, those that stay must make their mean without it.
keeps_score(Slot) :- surplus(Slot, _), validated(main, Slot), not does(run_accuracy, Slot).
:- surplus(Gone, _), not keeps_score(Gone), #sum { Gap, Slot : surplus(Slot, Gap), keeps_score(Slot) } < 0.

marked(main, Slot, Mode) :- was_marked(Slot, Mode), holds(main, Slot), not does(clear_offline, Slot).
marked(main, Slot, "elected") :- does(elect_offline, Slot).
marked(main, Slot, "dedicated") :- does(run_offline, Slot).
:- marked(main, Slot, "elected"), marked(main, Slot, "dedicated").

% counts(Rule, Severity): such a flaw fails the call, whose flags may leave rules out or count warnings.
:- flaw(main, Rule, Severity), counts(Rule, Severity).
:- flaw(main, regions, _).
kind(Action) :- does(Action, _).
kind(drop_accuracy) :- does(drop_point, Slot), has_accuracy(Slot).

#minimize { Cost@5, Action, Slot : does(Action, Slot), offer(Action, Slot, Cost) }.
#minimize { 1@4, Action, Slot : does(Action, Slot), Action = (drop_point; drop_accuracy) }.
#minimize { 1@3, Action, Slot : does(Action, Slot); 2@3, dedicated : kind(run_offline) }.
#minimize { 1@2, Rule : flaw(main, Rule, warning) }.
#minimize { Cost@1, Slot : does(Action, Slot), regret(Action, Slot, Cost) }.

#show does/2.
#show kind/1.
