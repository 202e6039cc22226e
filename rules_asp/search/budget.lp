% With plan.lp: the best curve that costs no more than budget(Ticks).
:- budget(Ticks), #sum { Cost, Run : spent(main, Run, Cost) } > Ticks.
#defined at_most_points/1.
:- at_most_points(Most), point_count(main, Count), Count > Most.

% alike(Slot, Other, Weight): the two concurrencies would show nearly the same.
#minimize { Weight@5, Slot, Other : alike(Slot, Other, Weight), holds(main, Slot), holds(main, Other) }.

% gap(First, Last, Share): this share of the trade-off is lost if no point lies from First to Last. Against it
% stands the price of each tick.
#defined gap/3.
#defined next_slot/2.
#defined price/1.
empty(Slot, Slot) :- gap(Slot, Slot, _), not holds(main, Slot).
empty(First, Next) :- empty(First, Last), next_slot(Last, Next), not holds(main, Next).
#minimize { Share@4, First, Last : gap(First, Last, Share), empty(First, Last) }.
#minimize { Cost * Price@4, Run : spent(main, Run, Cost), price(Price) }.

#minimize { Cost@2, Run : spent(main, Run, Cost) }.
