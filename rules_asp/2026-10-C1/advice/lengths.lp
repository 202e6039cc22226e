% How long the runs of a curve took, from which the hours of a new one are estimated.

#program run_lengths.
% run_length(Point, Seconds): the whole performance run. On an agentic curve the summary times only the
% tracked window, which ends when the first user runs out of work. The inline score's entry times all of it.
inline_seconds(Point, Seconds) :- inline_entry(Point, Node), field(Node, "duration_s", Seconds).
outlasts_window(Point, Whole) :-
    inline_seconds(Point, Whole),
    run_seconds(Point, Window),
    @above(Whole, Window) = true.
run_length(Point, Seconds) :- outlasts_window(Point, Seconds).
run_length(Point, Seconds) :- run_seconds(Point, Seconds), not outlasts_window(Point, _).

% accuracy_length(Point, Node, Seconds): one dataset of an accuracy run.
accuracy_length(Point, Node, Seconds) :-
    scored(Point, _, _, Node),
    not inline_entry(Point, Node),
    field(Node, "duration_s", Seconds).

#program run_sizes.
% run_unit(Curve, Size, Noun): a run issues a whole number of passes, each of this size.
run_unit(Curve, Size, "samples") :- pass_size(Curve, Size).
run_unit(Curve, Size, "trajectories") :- point(Curve, Point), trajectories_in_pass(Point, Size).
passes_run(Point, @div(Issued, Size)) :-
    point(Curve, Point),
    pass_size(Curve, Size),
    field(summary(Point), "n_samples_issued", Issued).
passes_run(Point, @div(Count, Size)) :- trajectories(Point, _, Count, Size).
