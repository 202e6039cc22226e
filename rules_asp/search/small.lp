% A small curve of round numbers. A heuristic finds one at once, where #minimize would take half a minute.
% It makes a proof that there is none far slower, so it applies only once `small` is assumed.
{ small }.
#heuristic holds(main, Slot) : small, slot(Slot, Level), frame(_, Most, _, _), Level > Most. [4, false]
#heuristic holds(main, Slot) : small, awkward(Slot). [3, false]
#heuristic holds(main, Slot) : small, slot(Slot, _). [2, false]
#heuristic validated(main, Slot) : small, slot(Slot, _). [1, false]
