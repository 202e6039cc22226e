% The best curve, from the weightiest wish down. Errors are only minimised, so that an impossible request
% still gives a curve whose failures name the rules in conflict.
#minimize { 1@9, Rule : flaw(main, Rule, error) }.
#minimize { 1@8, Subject, Rule, Check : failure(Rule, Subject, Check, _, _), Subject = main, flaw(main, Rule, error) }.
% With spare points, level 7 is taken by spare.lp.
warned(main, Rule) :- flaw(main, Rule, warning).
#minimize { 1@6, Rule : warned(main, Rule) }.
% Where pilots give cost(Slot, Run, Accuracy), hours count. Otherwise points do. budget.lp ranks hours lower.
#defined budget/1.
spent(main, run(Slot), Cost) :- holds(main, Slot), cost(Slot, Cost, _).
spent(main, accuracy(Slot), Cost) :- validated(main, Slot), cost(Slot, _, Cost).
#minimize { Cost@5, Run : spent(main, Run, Cost), not budget(_) }.
% cheaper_than(Ticks): a compliant curve of that cost is known already.
#defined cheaper_than/1.
:- cheaper_than(Ticks), #sum { Cost, Run : spent(main, Run, Cost) } >= Ticks.
:- cheaper_than(_), flaw(main, _, _).
more_than(0..Count - 1) :- point_count(main, Count), not cost(_, _, _).
#minimize { 1@5, Count : more_than(Count); 1@5, offline : marked(main, _, "dedicated"), not budget(_) }.
:- point_count(main, Count), at_least_points(Least), Count < Least.

% Each mark of an even logarithmic grid wants a point nearby: every empty ring around it costs.
served(Mark, Ring) :- ring(Mark, Ring, Slot), holds(main, Slot).
served(Mark, Outer) :- served(Mark, Inner), next_ring(Mark, Inner, Outer, _).
#minimize { Cost@4, Mark, Ring : next_ring(Mark, Ring, _, Cost), not served(Mark, Ring) }.
#minimize { 1@3, Slot : holds(main, Slot), awkward(Slot) }.

% Accuracy goes over its dataset once, which is quickest at the highest concurrency of a band. The run for
% Ultra Low belongs at C_min.
#minimize { 1@1, Slot : validated(main, Slot); 2@1, c_min : frame(Least, _, _, _), not validated(main, Least) }.
% has_scores(Slot): its accuracy run has been made, and stays if the curve has a place for it.
#defined has_scores/1.
#minimize { 2@1, Slot, made : has_scores(Slot), not validated(main, Slot) }.
bettered(Slot) :-
    validated(main, Slot), region((main, Slot), Region), region((main, Higher), Region), Slot < Higher,
    not validated(main, Higher).
#minimize { 1@0, Slot : bettered(Slot) }.

#show rejected/1.
#show warned/2.
#show spent/3.
