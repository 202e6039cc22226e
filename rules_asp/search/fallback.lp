% A curve that has lost a point, with as few accuracy runs moved as can be.
:- rejected(main).
#minimize { 1@2, Rule : flaw(main, Rule, warning) }.
#minimize { 1@1, Slot : validated(main, Slot), not planned_accuracy(Slot) }.
