% Rules §9.2: which items of the reviewer's checklist concern this submission.

#program reviewer_checklist.
%! means occasion(Curve, Occasion): a reviewer has reason to ask {Curve} about its {Occasion}
occasion(Curve, "drafter") :- point(Curve, Point), speculates(Point).
occasion(Curve, "dedicated_offline") :- dedicated_run(Curve, _).
occasion(Curve, "warmup") :- point(Curve, Point), warmed_up(Point).
occasion(Curve, "warmup") :- point(Curve, Point), ran_with(Point, "warmup", _, true).
occasion(Curve, "subset") :- point(Curve, Point), smaller_set(Point, _, _, _).
occasion(Curve, "power") :- model_folder(System, Curve, _), readable(power(System)).

% An item is left off only where the files show that it has no bearing.
irrelevant_item(Item, Curve) :-
    catalog("reviewer_checklist", Item, "division", _),
    division(Curve, Division),
    catalog("divisions", Division),
    not catalog("reviewer_checklist", Item, "division", Division).
irrelevant_item(Item, Curve) :-
    catalog("reviewer_checklist", Item, "when", Occasion),
    curve(Curve),
    not occasion(Curve, Occasion).

%! means to_judge(Curve, Item): a reviewer of {Curve} must judge {Item}
to_judge(Curve, Item) :- catalog("reviewer_checklist", Item), curve(Curve), not irrelevant_item(Item, Curve).
