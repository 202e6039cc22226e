% Figures that are computed from other fields, and so must change when a what-if or a repair edits those.

#program figures_of_the_curve.
% follows_edits(Place, Value): the field is out of date, and should have this value. It is set only if an edit
% put it out of date, or if an error blames its key.
share_is_right(Point) :-
    utilization(Point, Share),
    field(desc(Point), "tps_utilization", Declared),
    @below(@abs(@sub(Declared, Share)), n("0.0001")) = true.
follows_edits(at(desc(Point), "tps_utilization"), @round(Share, 4)) :-
    utilization(Point, Share),
    @finite(Share) = true,
    not share_is_right(Point).

follows_edits(at(point_yaml(Point), "region"), Label) :- relabel(Point, Label), region(Point, _).
follows_edits(at(point_yaml(Point), "region"), Label) :-
    relabel(Point, Label),
    blames(_, at(point_yaml(Point), "region")).

% follows_curve(Key): a change at one point may put this key out of date at the others.
follows_curve("tps_utilization"; "region").

#program stored_rates.
% edited(Place, Number): a what-if is about to set the field to this number.
#defined edited/2.

% A stored rate is a count of tokens over the duration, so it scales with an edit of either.
rate_input("output_sequence_lengths.total"; "duration_ns").
stored_rate("tps"; "system_tps"; "system_tps_per_kw").
after_edits(Point, Key, Value) :- rate_input(Key), edited(at(summary(Point), Key), Value).
after_edits(Point, Key, Value) :-
    rate_input(Key),
    edited(at(summary(Point), _), _),
    field(summary(Point), Key, Value),
    not edited(at(summary(Point), Key), _).
rate_moves(Point, Old, New) :-
    field(summary(Point), "output_sequence_lengths.total", OldTokens),
    field(summary(Point), "duration_ns", OldDuration),
    after_edits(Point, "output_sequence_lengths.total", Tokens),
    after_edits(Point, "duration_ns", Duration),
    Old = @div(OldTokens, OldDuration),
    New = @div(Tokens, Duration),
    @differs(New, Old) = true,
    @differs(New, 0) = true.
follows_edits(at(summary(Point), Key), @round(@div(@mul(Stored, New), Old), 3)) :-
    rate_moves(Point, Old, New),
    stored_rate(Key),
    field(summary(Point), Key, Stored).
