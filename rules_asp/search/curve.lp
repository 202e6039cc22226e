% Feeds the shape rules from a search. A search gives frame/4 and slot(Slot, Level), and for each
% variant(Curve) it chooses holds(Curve, Slot), marked(Curve, Slot, Mode) and validated(Curve, Slot).
curve(Curve) :- variant(Curve).
point(Curve, (Curve, Slot)) :- holds(Curve, Slot).
level((Curve, Slot), Level) :- variant(Curve), slot(Slot, Level).
offline_mode((Curve, Slot), Mode) :- marked(Curve, Slot, Mode).
offline_mode((Curve, Slot), "none") :- holds(Curve, Slot), not marked(Curve, Slot, _).
accuracy_run((Curve, Slot)) :- validated(Curve, Slot).

benchmark(Curve, Model) :- variant(Curve), benchmark(main, Model).
model_folder(system, Curve, Model) :- benchmark(Curve, Model).
benchmark_type(Curve, Type) :- variant(Curve), frame(_, _, Type, _).
c_max(Curve, Most) :- variant(Curve), frame(_, Most, _, _).
c_max_place(Curve, folder(Curve)) :- variant(Curve).
override(Curve, Least) :- variant(Curve), frame(Least, _, _, 1).
derives_c_min(Curve) :- variant(Curve), frame(_, _, _, 0).

% True in any case, but without it the solver tries every set of points to see that counts exclude each other.
:- variant(Curve), not 1 { point_count(Curve, Count) } 1.

flaw(Curve, Rule, Severity) :- faulty(Rule, Curve, Severity), variant(Curve).
flaw(Curve, Rule, Severity) :- faulty(Rule, (Curve, _), Severity), variant(Curve).
flaw(Curve, regions, error) :- variant(Curve), not known(regions, Curve).
rejected(Curve) :- flaw(Curve, _, error).
