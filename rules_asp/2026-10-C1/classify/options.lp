% What `classify` tells a submitter with no bundle: which classes the declarations leave open, and why.

#program options.
#defined surveyed/0.
in_question(class(Division, Scenario, Status)) :-
    surveyed,
    catalog("divisions", Division),
    catalog("scenarios", Scenario),
    catalog("publication_statuses", Status).
option(Class) :- surveyed, in_question(Class).

% reason(Class, Effect, Text, Values, Clause): {A}, {B} and {C} stand for the values.
reason(class(Division, Scenario, Status), closed, "the division does not allow this scenario", (), "§2.5") :-
    option(class(Division, Scenario, Status)),
    scenario_barred(Division, Scenario).
reason(class(Division, Scenario, Status), closed, "the division does not allow this status", (),
       "Submission Rules §7.2.5") :-
    option(class(Division, Scenario, Status)),
    status_barred(Division, Status).
reason(class(Division, Scenario, Status), doubtful,
       "the Rules may require a generally available service (open reading A8, serviced_statuses; see --reading)",
       (), "§2.3.1") :-
    option(class(Division, Scenario, Status)),
    status_doubtful(Division, Status).
reason(class("standardized", Scenario, "rdi"), note,
       "the Rules may put this in the RDI division (open reading A7, standardized_may_be_rdi; see --reading)",
       (), "§2.2") :-
    option(class("standardized", Scenario, "rdi")),
    status_fits("standardized", "rdi").

decisive(Condition) :-
    catalog("conditions", Condition),
    not catalog("conditions", Condition, "paperwork", true).
reason(Class, closed, "needs {A}, but {B} is {C:quoted}", (Needs, Key, Answer), Clause) :-
    option(Class),
    binds(Condition, Class),
    decisive(Condition),
    refusal(Condition, Needs, Clause, Key, Answer).
reason(Class, met, "{A}", (Needs,), Clause) :-
    option(Class),
    binds(Condition, Class),
    accepted(Condition, _),
    catalog("conditions", Condition, "needs", Needs),
    catalog("conditions", Condition, "clause", Clause).
reason(Class, note, "needs {A}", (Needs,), Clause) :-
    option(Class),
    binds(Condition, Class),
    not decisive(Condition),
    not accepted(Condition, _),
    catalog("conditions", Condition, "needs", Needs),
    catalog("conditions", Condition, "clause", Clause).
missing_answer(Class, Key) :-
    option(Class),
    binds(Condition, Class),
    decisive(Condition),
    unanswered(Condition, Key).

commercial(class(Division, Scenario, Status)) :- option(class(Division, Scenario, Status)), Status != "rdi".
missing_answer(Class, "rdi_published") :- commercial(Class), not declared("rdi_published", _).
missing_answer(Class, "submitted") :- commercial(Class), cooled_off(_), not submission_day(_).
reason(Class, note, "an RDI component cools off until {A}", (@date(Free),), "Submission Rules §7.4") :-
    commercial(Class),
    cooled_off(Free),
    not submission_day(_).
reason(Class, closed, "an RDI component cools off until {A}", (@date(Free),), "Submission Rules §7.4") :-
    commercial(Class),
    cooled_off(Free),
    submission_day(Day),
    Day < Free.

preview_option(class(Division, Scenario, "preview")) :- option(class(Division, Scenario, "preview")).
past_preview_deadline(Date, End) :-
    surveyed,
    declared("target_availability_date", Date),
    preview_ends(_, _, _, End),
    @day(Date) > End.
reason(Class, closed, "must be Available by {A}, but target_availability_date is {B}", (@date(End), Date),
       "Submission Rules §7.3.4") :-
    preview_option(Class),
    past_preview_deadline(Date, End).
reason(Class, note, "must be Available within {A} days of first publication", (Days,),
       "Submission Rules §7.3") :-
    preview_option(Class),
    catalog_int("preview_days", Days).
reason(class(Division, Scenario, "rdi"), note, "its components then wait {A} days to be Available or Preview",
       (Days,), "Submission Rules §7.4") :-
    option(class(Division, Scenario, "rdi")),
    catalog_int("rdi_cooling_off_days", Days).
% The Preview clock is projected whatever status is aimed for.
previews(Curve) :- surveyed, curve(Curve).

standing(Class, closed) :- reason(Class, closed, _, _, _).
standing(Class, doubtful) :- reason(Class, doubtful, _, _, _), not reason(Class, closed, _, _, _).
standing(Class, unknown) :-
    missing_answer(Class, _),
    not reason(Class, closed, _, _, _),
    not reason(Class, doubtful, _, _, _).
standing(Class, open) :-
    option(Class),
    not missing_answer(Class, _),
    not reason(Class, closed, _, _, _),
    not reason(Class, doubtful, _, _, _).
