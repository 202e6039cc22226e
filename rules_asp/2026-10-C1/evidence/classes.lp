% Rules §2 and Submission Rules §7: division, scenario and publication status. A class is one of each.

#program claims.
% A run not yet made takes its division and status from the declarations.
claimed_division(Curve, Division) :- division(Curve, Division), catalog("divisions", Division).
claimed_division(Curve, Division) :-
    curve(Curve),
    planned(Curve),
    declared("division", Division),
    not division(Curve, _).
claimed_status(Curve, Status) :- publication_status(Curve, Status), catalog("publication_statuses", Status).
claimed_status(Curve, Status) :-
    curve(Curve),
    planned(Curve),
    declared("publication_status", Status),
    not publication_status(Curve, _).
claims(Curve, Division, Status) :- claimed_division(Curve, Division), claimed_status(Curve, Status).
%! word claim: a valid division and publication status
known(claim, Curve) :- claims(Curve, _, _).
rests_on(claim, ("system-description-present"; "system-description-valid")).

division_place(Curve, at(File, "division")) :- describes(Curve, File).
status_place(Curve, at(File, Key)) :-
    describes(Curve, File),
    status_claim(Curve, _, _),
    Key = #max { Any : status_claim(Curve, Any, _) }.
status_place(Curve, folder(Curve)) :- claimed_status(Curve, _), not status_claim(Curve, _, _).

%! word undeclared: --declare
%! word cop: CoP
%! word con: CoN
may_fall_in(Curve, class(Division, Scenario, Status)) :-
    claims(Curve, Division, Status),
    declared("scenario", Scenario).
may_fall_in(Curve, class(Division, Scenario, Status)) :-
    claims(Curve, Division, Status),
    catalog("division_scenarios", Division, Scenario),
    not declared("scenario", _).
in_question(Class) :- may_fall_in(_, Class).
pairing(Division, Status) :- in_question(class(Division, _, Status)).

#program division_status.
%! rule division-status per curve: The division allows the publication status
%! source rules
%! clause §2.3.1, Submission Rules §7.2.5
%! why A result in a class that does not exist is reclassified or withdrawn in review.
%! error barred(Division, Status): a result in the {Division:name} division cannot have {Status:name} status
%! fix Change the division or the status; `endpoints-lint classify` shows what is open to you
%! warning doubtful(Division, Status): the {Division:name} division needs a generally available service, which
%!   a {Status:name} result does not have; the Rules leave this open (open reading A8, serviced_statuses,
%!   which --reading can change)
%! fix Ask the review chair, or submit in another division
%! means status_fits(Division, Status): the {Division:name} division allows {Status:name} status
%! unless status_fits(Division, Status): the {Division:name} division does not allow {Status:name} status
status_fits(Division, Status) :- pairing(Division, Status), catalog("division_statuses", Division, Status).
status_fits("standardized", "rdi") :-
    pairing("standardized", "rdi"),
    reading("standardized_may_be_rdi", "valid").
status_fits("serviced", Status) :- serviced_not_available(Status), reading("serviced_statuses", "valid").
serviced_not_available(Status) :-
    pairing("serviced", Status),
    not catalog("division_statuses", "serviced", Status).
status_doubtful("serviced", Status) :-
    serviced_not_available(Status),
    reading("serviced_statuses", "flagged").
status_barred(Division, Status) :-
    pairing(Division, Status),
    not status_fits(Division, Status),
    not status_doubtful(Division, Status).

satisfied("division-status", Curve, Place) :-
    claims(Curve, Division, Status),
    status_fits(Division, Status),
    status_place(Curve, Place).
violation("division-status", Curve, barred(Division, Status), Place) :-
    claims(Curve, Division, Status),
    status_barred(Division, Status),
    status_place(Curve, Place).
violation("division-status", Curve, doubtful(Division, Status), Place) :-
    claims(Curve, Division, Status),
    status_doubtful(Division, Status),
    status_place(Curve, Place).
uses("division-status", claim).

#program division_scenario.
%! rule division-scenario per curve: The division allows the scenario
%! source rules
%! clause §2.3, §2.5
%! why A service is measured as its customers meet it, over the Internet.
%! error barred(Division, Scenario): the {Division:name} division has no {Scenario:name} scenario
%! fix Submit in the other scenario, or in another division
scenario_barred(Division, Scenario) :-
    in_question(class(Division, Scenario, _)),
    not catalog("division_scenarios", Division, Scenario).
satisfied("division-scenario", Curve, Place) :-
    claimed_division(Curve, Division),
    declared("scenario", Scenario),
    catalog("division_scenarios", Division, Scenario),
    division_place(Curve, Place).
violation("division-scenario", Curve, barred(Division, Scenario), Place) :-
    claimed_division(Curve, Division),
    declared("scenario", Scenario),
    scenario_barred(Division, Scenario),
    division_place(Curve, Place).
awaits("division-scenario", Curve, undeclared("scenario")) :- curve(Curve), not declared("scenario", _).
uses("division-scenario", claim).

#program declared_class.
%! rule declared-class per curve: A declared division, status or Preview date matches the bundle
%! source rules
%! clause §8.2
%! why The bundle is what reviewers see, so its values are the ones that are checked.
%! warning differs: {key} is {found} here, but is declared as {bound}
%! fix Correct whichever of the two is wrong
restated(Key) :- declared(Key, _), restates(Key).
restates("division"; "publication_status"; "target_availability_date").
expect("declared-class", Curve, differs, Place, equal(Division, Declared)) :-
    declared("division", Declared),
    claimed_division(Curve, Division),
    division_place(Curve, Place).
expect("declared-class", Curve, differs, Place, equal(Status, Declared)) :-
    declared("publication_status", Declared),
    claimed_status(Curve, Status),
    status_place(Curve, Place).
expect("declared-class", Curve, differs, at(File, "target_availability_date"), equal(Date, Declared)) :-
    declared("target_availability_date", Declared),
    describes(Curve, File),
    field(File, "target_availability_date", Date).
expect("declared-class", Curve, differs, at(File, "target_availability_date"), equal(null, Declared)) :-
    declared("target_availability_date", Declared),
    describes(Curve, File),
    omitted(File, "target_availability_date").
exempt("declared-class", Curve, "no declaration repeats a field of the bundle") :-
    curve(Curve),
    not restated(_).
uses("declared-class", claim).

#program conditions.
% The catalog's `conditions`, for the classes in question.
%! checks declared_conditions
%! error unmet(Needs, Clause, Key, Answer): this needs {Needs} ({Clause}), but {Key} is declared as
%!   {Answer:quoted}
%! fix Choose another division, scenario or status; `endpoints-lint classify` with the same declarations shows
%!   what is open
%! warning paperwork(Needs, Clause, Key, Answer): this needs {Needs} ({Clause}), but {Key} is declared as
%!   {Answer:quoted}
%! fix Add it to the submission's docs/, then change the declaration
aspect(class(Division, Scenario, Status), "division", Division) :-
    in_question(class(Division, Scenario, Status)).
aspect(class(Division, Scenario, Status), "scenario", Scenario) :-
    in_question(class(Division, Scenario, Status)).
aspect(class(Division, Scenario, Status), "status", Status) :- in_question(class(Division, Scenario, Status)).
does_not_bind(Condition, Class) :-
    aspect(Class, Aspect, Value),
    catalog("conditions", Condition, Aspect, _),
    not catalog("conditions", Condition, Aspect, Value).
%! means binds(_, _): -
binds(Condition, Class) :-
    in_question(Class),
    catalog("conditions", Condition),
    not does_not_bind(Condition, Class).

%! means asks_for(_, _): -
asks_for(Condition, Key) :- catalog("conditions", Condition, "answer", Key).
asks_for(Condition, Condition) :-
    catalog("conditions", Condition),
    not catalog("conditions", Condition, "answer", _).
%! means accepted(Condition, Answer): the answer {Answer:quoted} meets the condition {Condition}
accepted(Condition, Answer) :-
    asks_for(Condition, Key),
    declared(Key, Answer),
    catalog("conditions", Condition, "accepts", Answer).
accepted(Condition, true) :-
    asks_for(Condition, Key),
    declared(Key, true),
    not catalog("conditions", Condition, "accepts", _).
refusal(Condition, Needs, Clause, Key, Answer) :-
    asks_for(Condition, Key),
    declared(Key, Answer),
    not accepted(Condition, Answer),
    catalog("conditions", Condition, "needs", Needs),
    catalog("conditions", Condition, "clause", Clause).
unanswered(Condition, Key) :- asks_for(Condition, Key), not declared(Key, _).

may_bind(Rule, Curve, Condition) :-
    may_fall_in(Curve, Class),
    binds(Condition, Class),
    catalog("conditions", Condition, "rule", Rule).
turns_on_scenario(Condition) :- catalog("conditions", Condition, "scenario", _), not declared("scenario", _).
must_meet(Rule, Curve, Condition, Place) :-
    may_bind(Rule, Curve, Condition),
    not turns_on_scenario(Condition),
    condition_place(Curve, Condition, Place).
condition_place(Curve, Condition, Place) :-
    catalog("conditions", Condition, "status", _),
    status_place(Curve, Place).
condition_place(Curve, Condition, Place) :-
    catalog("conditions", Condition),
    not catalog("conditions", Condition, "status", _),
    division_place(Curve, Place).

satisfied(Rule, Curve, Place) :- must_meet(Rule, Curve, Condition, Place), accepted(Condition, _).
violation(Rule, Curve, unmet(Needs, Clause, Key, Answer), Place) :-
    must_meet(Rule, Curve, Condition, Place),
    refusal(Condition, Needs, Clause, Key, Answer),
    not catalog("conditions", Condition, "paperwork", true).
violation(Rule, Curve, paperwork(Needs, Clause, Key, Answer), Place) :-
    must_meet(Rule, Curve, Condition, Place),
    refusal(Condition, Needs, Clause, Key, Answer),
    catalog("conditions", Condition, "paperwork", true).
awaits(Rule, Curve, undeclared(Key)) :- must_meet(Rule, Curve, Condition, _), unanswered(Condition, Key).
awaits(Rule, Curve, undeclared("scenario")) :- may_bind(Rule, Curve, Condition), turns_on_scenario(Condition).
exempt(Rule, Curve, "it is for another division or status") :-
    has_conditions(Rule),
    claims(Curve, _, _),
    not may_bind(Rule, Curve, _).
uses(Rule, claim) :- has_conditions(Rule).

#program division_conditions.
%! rule division-conditions per curve: The submitter meets the division's obligations
%! source rules
%! clause §2.2–2.5, §2.2.1, §2.3.1
%! why No file shows whether the model was retrained, or who can buy the service. A review or an audit will.
%! with declared_conditions
has_conditions("division-conditions").

#program scenario_conditions.
%! rule scenario-conditions per curve: The submitter meets the scenario's obligations
%! source rules
%! clause §2.1, §2.1.1, §2.1.2
%! why The network is part of every latency, so it must be known.
%! with declared_conditions
has_conditions("scenario-conditions").

#program available_test.
%! rule available-test per curve: An Available system passes the four-point test
%! source rules
%! clause Submission Rules §7.2
%! why Each component that determines performance must be priced, shipped, shown to ship, and open to other
%!   buyers.
%! with declared_conditions
has_conditions("available-test").

#program available_conditions.
%! rule available-conditions per curve: An Available system's software, weights and endpoint are available too
%! source rules
%! clause Submission Rules §7.2.1–7.2.5
%! why A result that others cannot reproduce with what is on sale is not Available.
%! with declared_conditions
has_conditions("available-conditions").

#program preview_conditions.
%! rule preview-conditions per curve: A Preview system is on its way to Available
%! source rules
%! clause Submission Rules §7.3
%! why Preview is a commitment. Without one, the status is RDI.
%! with declared_conditions
has_conditions("preview-conditions").

#program endpoint_disclosed.
%! rule endpoint-disclosed per curve: An endpoint that others must reach is given
%! source rules
%! clause §2.1.2, §2.3.1
%! why MLCommons' client and the reviewers need a URL on the Internet.
%! warning missing: a Serviced or CoN result must give its endpoint_url
%! warning private(Url): endpoint_url is {Url:quoted}, which cannot be reached over the Internet
%! fix Give the public URL in every point's system_desc.json
over_network(Curve) :- claimed_division(Curve, "serviced").
over_network(Curve) :- curve(Curve), declared("scenario", "con").
expect("endpoint-disclosed", Curve, missing, at(File, "endpoint_url"), given) :-
    over_network(Curve),
    describes(Curve, File).
violation("endpoint-disclosed", Curve, private(Url), at(File, "endpoint_url")) :-
    over_network(Curve),
    describes(Curve, File),
    private_endpoint(File, Url).
private_endpoint(File, Url) :-
    describes(_, File),
    field(File, "endpoint_url", Url),
    catalog("private_hosts", Hosts),
    @matches(@lower(Url), @concat("^\\s*(\\w+://)?", Hosts, "([:/\\s]|$)")) = true.
exempt("endpoint-disclosed", Curve, "the client runs on the submitter's premises") :-
    curve(Curve),
    declared("scenario", "cop"),
    not over_network(Curve).
awaits("endpoint-disclosed", Curve, undeclared("scenario")) :-
    curve(Curve),
    not declared("scenario", _),
    not over_network(Curve).
uses("endpoint-disclosed", description).

#program hardware_disclosed.
%! rule hardware-disclosed per curve: The hardware is named as far as the division asks
%! source rules
%! clause §2.7
%! why Every division must identify its accelerator, and all but Serviced the rest of each node.
%! warning unnamed: the division asks for {key}, which is not given
%! fix Give it in every point's system_desc.json
obliged(Curve, Duty) :- claimed_division(Curve, Division), catalog("obligations", Duty, Division, "required").
fitted_accelerator(Node, Accelerator) :-
    node_type(_, Node),
    item(Node, "accelerator_info", _, Accelerator),
    field(Accelerator, "accelerators_per_node", Count),
    @above(Count, 0) = true.
fitted_accelerator(Node, Node) :-
    node_type(_, Node),
    field(Node, "accelerators_per_node", Count),
    @above(Count, 0) = true.
names_accelerator(Curve) :- node_type(Curve, Node), fitted_accelerator(Node, _).
names_accelerator(Curve) :-
    node_type(Curve, Node),
    item(Node, "accelerator_info", _, Accelerator),
    field(Accelerator, "accelerator_model_name", Name),
    Name != "".
expect("hardware-disclosed", Curve, unnamed, at(Accelerator, "accelerator_model_name"), given) :-
    obliged(Curve, "primary_accelerator"),
    node_type(Curve, Node),
    fitted_accelerator(Node, Accelerator).
satisfied("hardware-disclosed", Curve, folder(Curve)) :-
    obliged(Curve, "primary_accelerator"),
    names_accelerator(Curve).
% With no accelerator, the processor does the work.
expect("hardware-disclosed", Curve, unnamed, at(Node, "host_processor_model_name"), given) :-
    obliged(Curve, "primary_accelerator"),
    node_type(Curve, Node),
    not names_accelerator(Curve).
expect("hardware-disclosed", Curve, unnamed, at(Node, ("host_processor_model_name"; "host_memory_capacity")),
       given) :-
    obliged(Curve, "all_node_hardware"),
    node_type(Curve, Node).
needs("hardware-disclosed", Curve, at(File, "node_types")) :- describes(Curve, File).
uses("hardware-disclosed", claim).
