% What a finished run shows of a system's pace, by which plans and repairs size their new runs.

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

#program pilot_pace.
% pilot(Point, Level, Work, Seconds): Level users completed Work samples or trajectories in Seconds,
% without the drain, in which ever fewer of them are busy.
pilot(Point, @min(Level, Completed), Completed, @max(Busy, @sub(Seconds, Slowest))) :-
    loaded(Point, Level, Completed, Seconds),
    not agentic_point(Point),
    field(summary(Point), "latency.total", Total),
    Busy = @div(Total, @mul(@min(Level, Completed), 1000000000)),
    slowest_request(Point, Slowest).
pilot(Point, @min(Level, Completed), Completed, Seconds) :-
    loaded(Point, Level, Completed, Seconds),
    not agentic_point(Point),
    not field(summary(Point), "latency.total", _).
slowest_request(Point, @div(Slowest, 1000000000)) :- field(summary(Point), "latency.max", Slowest).
slowest_request(Point, Seconds) :- run_seconds(Point, Seconds), not field(summary(Point), "latency.max", _).

% An agentic summary ends with the last trajectory but one for each user. Only a run with an inline score
% has surely reached that end; for any other, its turns tell how far it came.
pilot(Point, Level, Work, Seconds) :- loaded(Point, Level, _, Seconds), tracked_trajectories(Point, Work).
pilot(Point, Level, @div(@mul(Turns, Size), Whole), Seconds) :-
    loaded(Point, Level, Turns, Seconds),
    agentic_point(Point),
    not tracked_trajectories(Point, _),
    catalog("agentic_trajectories", Size),
    catalog("agentic_turns", Whole).
tracked_trajectories(Point, @sub(Count, Level)) :-
    issued_trajectories(Point, Count),
    level(Point, Level),
    @above(Count, Level) = true.
issued_trajectories(Point, Count) :-
    agentic_point(Point),
    inline_entry(Point, _),
    agentic_setting(Point, "num_trajectories_to_issue", _, Count).

% pilot_whole(Point, Work, Seconds): the run with its drain.
pilot_whole(Point, Completed, Seconds) :- loaded(Point, _, Completed, Seconds), not agentic_point(Point).
pilot_whole(Point, Count, Seconds) :- issued_trajectories(Point, Count), run_length(Point, Seconds).

#program pilot_fitness.
loaded(Point, Level, Completed, Seconds) :-
    level(Point, Level),
    run_seconds(Point, Seconds),
    field(summary(Point), "n_samples_completed", Completed),
    not no_pilot(Point, _).

% no_pilot(Point, Why): the run says nothing of the pace at a fixed concurrency.
no_pilot(Point, "it has no readable result_summary.json") :- point(_, Point), not readable(summary(Point)).
no_pilot(Point, "it held no fixed concurrency") :- offline_mode(Point, "dedicated").
no_pilot(Point, "it held no fixed concurrency") :-
    load_pattern(Point, Pattern),
    not catalog("fixed_load_patterns", Pattern).
no_pilot(Point, "most of its requests failed") :-
    field(summary(Point), "n_samples_failed", Failed),
    field(summary(Point), "n_samples_completed", Completed),
    catalog("max_failed_share", Share),
    @above(Failed, @mul(Completed, Share)) = true.

#program pilot_doubts.
% doubtful_pilot(Point, Why): the run has a pace, but not that of a run which can count. Shortness is no such fault.
doubtful_pilot(Point, Why) :- failure(Rule, Point, _, _, _), catalog("faults_of_pace", Rule, Why), point(_, Point).
doubtful_pilot(Point, "its summary does not fit its event log") :-
    failure("event-log", Point, _, at(summary(Point), _), _).
doubtful_pilot(Point, "the client had too few connections to hold its concurrency") :-
    failure("run-as-declared", Point, connections, _, _).
doubtful_pilot(Point, "its files disagree on its concurrency") :-
    failure("run-as-declared", Point, differs(at(_, "concurrency")), _, _).
doubtful_pilot(Point, "its summary's throughput does not fit its duration") :-
    failure("reported-metrics", Point, tps, _, _).
doubtful_pilot(Point, "its warmup left the measured prompts in the server's cache") :-
    failure("warmup-procedure", Point, unsalted, _, _).
doubtful_pilot(Point, @concat("its ", Name, " is not the reference's, so its answers have other lengths")) :-
    unlike_sampling(Name, Place),
    blamed_config(Place, Point).
unlike_sampling(Name, Place) :-
    failure("reference-sampling", _, (changed(Name, _); stops(Name)), Place, _).
unlike_sampling(Name, Place) :-
    Name = "max_new_tokens",
    failure("reference-sampling", _, (unlike_example(Name, _); unset(Name, _)), Place, _).
blamed_config(at(config(Point), Key), Point) :- unlike_sampling(_, at(config(Point), Key)).
blamed_config(at(Set, Key), Point) :- unlike_sampling(_, at(Set, Key)), performance_set(Point, Set).
doubtful_pilot(Point, "too many of its requests failed, or got no answer") :-
    field(summary(Point), "n_samples_issued", Issued),
    field(summary(Point), "n_samples_completed", Completed),
    field(summary(Point), "n_samples_failed", Failed),
    catalog("pilot_lost_share", Share),
    @above(@add(@sub(Issued, Completed), Failed), @mul(Issued, Share)) = true.

#program pilot_accuracy.
% pilot_scores(Point, Node, Seconds): one dataset of its accuracy run. The client leaves SWE-bench at 0.
pilot_scores(Point, Node, Seconds) :- accuracy_length(Point, Node, Seconds), @above(Seconds, 0) = true.

#program pilot_set_up.
% set_up(Point, Name, Value): how the point is deployed. An estimate is less sure where its neighbours differ.
set_up(Point, Name, Degree) :- degree(Point, Name, Degree).
set_up(Point, "disaggregated", true) :- disaggregated(Point).
set_up(Point, "config_summary", Text) :- field(desc(Point), "config_summary", Text), not degree(Point, _, _).
