% A curve made from nothing. required(Slot) must be in it, and offline_slot(Slot) is the dedicated run.
variant(main).
holds(main, Slot) :- required(Slot).
{ holds(main, Slot) } :- slot(Slot, _), not required(Slot).

% A what-if names one Offline point at most.
{ marked(main, Slot, "elected") } :- holds(main, Slot), not offline_slot(Slot).
:- 2 { marked(main, Slot, Mode) }.
marked(main, Slot, "dedicated") :- holds(main, Slot), offline_slot(Slot).
{ validated(main, Slot) } :- holds(main, Slot).

#show holds/2.
#show marked/3.
#show validated/2.
