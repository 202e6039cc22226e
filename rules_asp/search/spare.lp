% The variant lose(First) is the curve without its lowest point in loss(First, Last), with the accuracy runs
% placed anew. Slots are concurrencies here.
variant(lose(First)) :- loss(First, _).
holds(lose(First), Slot) :- loss(First, Last), holds(main, Slot), not First <= Slot <= Last.
holds(lose(First), Slot) :- loss(First, Last), holds(main, Slot), holds(main, Lower), First <= Lower < Slot <= Last.
marked(lose(First), Slot, Mode) :- holds(lose(First), Slot), marked(main, Slot, Mode).
{ validated(lose(First), Slot) } :- holds(lose(First), Slot).

% The count follows from the main curve's, which the solver would find hard to see for itself.
:- point_count(main, Count), point_count(lose(_), Left), not Count - 1 <= Left <= Count.

#minimize { 1@7, First : rejected(lose(First)) }.
