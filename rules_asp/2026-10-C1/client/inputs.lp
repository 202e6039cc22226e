% This layer joins only when configs or runs are judged. Each is a point of a planned submission, whose
% point.yaml and system_desc.json are partial: they hold the concurrency, the load pattern and C_max.

#program client_facts.
%! inputs submission
% Stage is "config", "run" (a folder as the client leaves it), "watched" (a run with a log, but no summary
% yet) or "point" (a submission's point folder).
%! means at_stage(Point, "watched"): {Point} is judged while it runs
%! means at_stage(Point, Stage): {Point} is judged as a {Stage}
%! unless at_stage(_, _): -
#defined at_stage/2.
%! means scores_only(Point): {Point} is an accuracy run
%! unless scores_only(_): -
#defined scores_only/1.
%! means scored_apart(Point): accuracy has a run of its own at the concurrency of {Point}
#defined scored_apart/1.
% The curve holds one config or run, which is judged without the others.
#defined stands_alone/1.
% The curve is all the configs that are planned.
#defined planned_whole/1.
%! means same_level_as(Point, Other): {Other} has the concurrency of {Point}
#defined same_level_as/2.
% verdict_without_flags(Point, Verdict): the run's verdict if --model and --c-max were not given.
#defined verdict_without_flags/2.
%! means unset_variable(Point, Key, Name): {Key} uses the variable {Name}, which is not set
#defined unset_variable/3.

#program campaign_facts.
%! inputs submission
% The cohort that the call names, or else the next that a submission made today can reach.
%! means aimed_cohort(Name): new runs are for {Name}
#defined aimed_cohort/1.
% It is stated where that cohort binds: for configs, and for runs if the call names it.
%! means bound_cohort(Name): it is judged for {Name}
%! unless bound_cohort(_): -
#defined bound_cohort/1.
% The runs that a plan counts as done have this seed set.
%! hide set_in_use
#defined set_in_use/1.
%! means accuracy_mode(Point): {Point} is a run of the client's `--mode acc`
%! unless accuracy_mode(_): -
#defined accuracy_mode/1.

#program log_facts.
%! inputs submission
%! means log_read(Point): the event log of {Point} was read
#defined log_read/1.
%! means log_unreadable(Point, Cause): the event log cannot be read: {Cause}
#defined log_unreadable/2.
%! means log_damaged(Point, Line): line {Line} of the event log is no event
#defined log_damaged/2.
% Phase is the "start" or "stop" of performance tracking, or the "end" of the session.
%! means log_reaches(Point, Phase): the event log has the {Phase} event
%! unless log_reaches(Point, Phase): the event log has no {Phase} event
#defined log_reaches/2.
% Over the tracked requests: "issued", "completed", "failed", "conversations", "most_in_flight", "duration_ns",
% "latency_ns" (their sum), and "ttft_p50_ns" with its like for 90, 95 and 99.
%! means logged(Point, Name, Value): the event log gives {Name} {Value}
#defined logged/3.
