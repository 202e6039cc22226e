% Rules §4.3: the official gate guesses a score's scale from its size, and reads nothing around the score.

#program accuracy_subsets.
%! means subset_score(Point, _, Name, _, Value): {Point} scores {Value} on the subset {Name}
subset_score(Point, Node, Name, Key, @number(Stated)) :-
    subkey("breakdown.subset_scores", Name, Key),
    scored(Point, _, _, Node),
    field(Node, Key, Stated).

#program accuracy_plausible.
%! rule accuracy-plausible per point: A score is on its scorer's scale, and fits the rest of its file
%! source rules
%! ours
%! why The official gate takes any score up to 1 for a fraction, and sets no upper bound. So 0.9% passes as 90%.
satisfied("accuracy-plausible", Point, Place) :- gated_score(Point, _, Place, _).
exempt("accuracy-plausible", Point, "it has no single-turn score") :-
    point(_, Point),
    not gated_score(Point, _, _, _).
%! hide percent_score
percent_score(Point, Model, Metric, Place, Value) :-
    gated_score(Point, Metric, Place, Value),
    score_gated(Point, Model),
    catalog("accuracy_reference", Model, Metric, _).

#program accuracy_plausible__range.
%! error impossible(Metric): {Metric} is {found}, but no score is above {bound}
%! fix Restore the file as the client wrote it, or run accuracy again
%! warning far_above(Metric, Reference): {Metric} is read as {found}, far above the reference's {Reference}
%! fix Check the scorer and its dataset, and run accuracy again
expect("accuracy-plausible", Point, impossible(Metric), Place, at_most(Value, 100)) :-
    percent_score(Point, _, Metric, Place, Value),
    @finite(Value) = true.
expect("accuracy-plausible", Point, far_above(Metric, Reference), Place,
       at_most(Value, @mul(Reference, Factor))) :-
    percent_score(Point, Model, Metric, Place, Value),
    catalog("accuracy_reference", Model, Metric, Reference),
    catalog("implausible_accuracy_factor", Factor),
    @at_most(Value, 100) = true,
    not rescaled(Point, Metric, _).

#program accuracy_plausible__scale.
%! warning fraction(Metric, Stated, Read): {Metric} is {Stated}, which the gate reads as {Read}%, but this
%!   model's scorer writes percent
%! fix Restore the file as the client wrote it. If the file is unchanged, the score really is below 1%, so run
%!   accuracy again
%! hide rescaled
rescaled(Point, Metric, Value) :-
    score_gated(Point, Model),
    catalog("scored_in_percent", Model),
    read_as(Point, Stated, Metric),
    is_fraction(Point, Stated),
    mean_score(Point, Stated, Value).
violation("accuracy-plausible", Point, fraction(Metric, Stated, Read), Place) :-
    rescaled(Point, Metric, Stated),
    percent_score(Point, Model, Metric, Place, Read),
    accuracy_floor(Model, Metric, Floor),
    @at_least(Read, Floor) = true.

#program accuracy_plausible__subsets.
%! error subsets(Low, High): the score is {found}, but it should be the mean of its subsets, which score
%!   {Low}–{High}
%! fix Restore the file as the client wrote it, or run accuracy again
% Subsets are rounded, and may be on the other scale.
subset_scale(Node, 1) :- subset_score(_, Node, _, _, Value), @above(Value, 1) = true.
subset_scale(Node, 100) :- subset_score(_, Node, _, _, _), not in_percent(Node).
in_percent(Node) :- subset_score(_, Node, _, _, Value), @above(Value, 1) = true.
subset_percent(Node, @mul(Value, Scale)) :- subset_score(_, Node, _, _, Value), subset_scale(Node, Scale).
%! means lowest_subset(_, Low): the lowest subset scores {Low}
lowest_subset(Node, Low) :-
    subset_scale(Node, _),
    (Order, Low) = #min { (@order(Any), Any) : subset_percent(Node, Any) }.
%! means highest_subset(_, High): the highest subset scores {High}
highest_subset(Node, High) :-
    subset_scale(Node, _),
    (Order, High) = #max { (@order(Any), Any) : subset_percent(Node, Any) }.
expect("accuracy-plausible", Point, subsets(Low, High), at(Node, "score"),
       between(Value, @sub(Low, 1), @add(High, 1))) :-
    percent_score(Point, Model, Metric, at(Node, "score"), Value),
    lowest_subset(Node, Low),
    highest_subset(Node, High),
    accuracy_floor(Model, Metric, Floor),
    @between(Value, Floor, 100) = true.
