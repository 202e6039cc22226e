% Any curve at all, however ill formed, that refutes one of the claims which are assumed to be open.
% claim(Rule, Other) says that Rule fails only where Other fails too, and as severely. `never` never fails.
variant(main).
holds(main, Slot) :- required(Slot).
{ holds(main, Slot) } :- slot(Slot, _).
{ marked(main, Slot, Mode) : is_offline(Mode) } 1 :- holds(main, Slot).
{ validated(main, Slot); accuracy_unclear((main, Slot)) } 1 :- holds(main, Slot).
{ declared_region((main, Slot), Label) : bounds(main, Label, _, _) } 1 :- holds(main, Slot).
{ partly_agentic(main) } :- benchmark_type(main, "single_turn").

as_severe(error, error; warning, (error; warning); info, (error; warning; info)).
fails_too(Other, Severity) :- as_severe(Severity, Worse), flaw(main, Other, Worse).
refuted(Rule, Other) :- claim(Rule, Other), flaw(main, Rule, Severity), not fails_too(Other, Severity).

{ open(Rule, Other) } :- claim(Rule, Other).
refutes :- open(Rule, Other), refuted(Rule, Other).
:- not refutes.

#show refuted/2.
