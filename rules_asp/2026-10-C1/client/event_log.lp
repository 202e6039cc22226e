% Rules §4.1 and §6.1: the summary, held to the log that it was made from.

#program event_log.
%! rule event-log per point: The summary agrees with the event log
%! source rules
%! ours
%! why The log is uploaded with the run, and a reviewer can recompute the summary from it.
%! error differs: {key} is {found}, but the event log gives {bound}
%! fix Use the summary and the log of one run, as the client wrote them
%! error other_run(Most, Level): the log has at most {Most} request(s) in flight, but the concurrency is {Level},
%!   so the log may belong to another run
%! fix Give --events the log of the run that this config started. If you did, find what changed the load
%! error untracked: the event log holds no performance run, so it does not belong to this summary
%! error unreadable(Cause): the event log cannot be read: {Cause}
%! warning damaged(Line): line {Line} is not an event of the client, so it is ignored, like any other such line
%! warning cut_off: the event log is empty or cut off: it does not reach the end of the run
%! fix Copy the log again from the run; --no-events judges the run without it
%! warning overloaded: {found} requests were in flight at once, but the concurrency is {bound}
%! fix Look for a second client, or for a config other than the one that ran
logged_count("issued"; "completed"; "failed").
expect("event-log", Point, differs, at(summary(Point), Key), equal(Stated, Found)) :-
    logged_count(Name),
    summary_figure(Name, Key),
    field(summary(Point), Key, Stated),
    logged(Point, Name, Found).

% The sum of the latencies over the duration is the mean load in flight. The client leaves failures out of it.
%! means timed_figure(_, Name, Key, Value): the summary has {Key} {Value}
timed_figure(Point, "duration_ns", "duration_ns", Value) :- field(summary(Point), "duration_ns", Value).
timed_figure(Point, "latency_ns", "latency.total", Value) :-
    field(summary(Point), "latency.total", Value),
    logged(Point, "failed", n("0")).
timed_figure(Point, @concat("ttft_p", Rank, "_ns"), Key, Value) :-
    percentile(Point, "ttft.percentiles", n(Rank), Key, Value).
expect("event-log", Point, differs, at(summary(Point), Key), close_to(Stated, Found, Tolerance)) :-
    timed_figure(Point, Name, Key, Stated),
    logged(Point, Name, Found),
    catalog("event_log_tolerance", Tolerance).
expect("event-log", Point, overloaded, file(Point, "events.jsonl"), at_most(Most, Level)) :-
    logged(Point, "most_in_flight", Most),
    not unlike_load(Point, _, _),
    fixed(Point),
    field(point_yaml(Point), "concurrency", Level).

violation("event-log", Point, other_run(Most, Level), file(Point, "events.jsonl")) :-
    unlike_load(Point, Most, Level).
violation("event-log", Point, unreadable(Cause), file(Point, "events.jsonl")) :- log_unreadable(Point, Cause).
violation("event-log", Point, damaged(Line), file(Point, "events.jsonl")) :- log_damaged(Point, Line).
violation("event-log", Point, untracked, file(Point, "events.jsonl")) :-
    log_read(Point),
    readable(summary(Point)),
    log_reaches(Point, "end"),
    not log_reaches(Point, "start").
violation("event-log", Point, cut_off, file(Point, "events.jsonl")) :-
    log_read(Point),
    readable(summary(Point)),
    not log_reaches(Point, "end").
%! word event_log: the event log
needs("event-log", Point, event_log) :- at_stage(Point, _), not log_read(Point).
needs("event-log", Point, summary(Point)) :- log_read(Point).
