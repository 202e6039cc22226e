% Rules §2.9.4: speculative decoding.

#program drafter_registry.
%! rule drafter-list-registry per submission: The list of approved drafters is usable
%! source checker
%! clause §2.9.4
%! why Without it, no drafter can be checked.
%! warning unusable(Cause): the approved drafters cannot be read, so drafters are not checked: {Cause}
%! fix Fix the file given by --approved-drafters or MLPERF_ENDPOINTS_APPROVED_DRAFTERS
violation("drafter-list-registry", ".", unusable(Cause), folder(".")) :-
    registry_fault("approved_drafters", Cause).
%! word drafter_list: a usable list of approved drafters
known(drafter_list, ".") :- not registry_fault("approved_drafters", _).
known(drafter_list, System) :- known(drafter_list, "."), system(System).
satisfied("drafter-list-registry", ".", folder(".")) :- known(drafter_list, ".").

#program drafter_identity.
%! means speculates(Point): {Point} declares speculative decoding
speculates(Point) :- field(point_yaml(Point), "speculative_decoding", map(Size)), Size > 0.
plain_decoding(Point) :- field(point_yaml(Point), "speculative_decoding", map(0)).
plain_decoding(Point) :- omitted(point_yaml(Point), "speculative_decoding").

drafter_model(Curve, Model) :- naming_point(Curve, Point), model_name(Point, Model).
drafter_model(Curve, Model) :- model_folder(_, Curve, Model), not naming_point(Curve, _).
%! unless listed_for(Point, _): no drafter is approved for this model
listed_for(Point, Drafter) :-
    point(Curve, Point),
    speculates(Point),
    drafter_model(Curve, Model),
    catalog("approved_drafters", Drafter, "benchmark", Model).

% A drafter is known by its weights or, if it has none of its own, by its target and configuration.
%! means drafter(Point, Drafter): that is the approved drafter {Drafter}
%! unless drafter(Point, _): no approved drafter matches
drafter(Point, Drafter) :-
    listed_for(Point, Drafter),
    field(point_yaml(Point), "speculative_decoding.weight_checksum", Checksum),
    catalog("approved_drafters", Drafter, "weight_checksum", Checksum).
drafter(Point, Drafter) :-
    listed_for(Point, Drafter),
    catalog("approved_drafters", Drafter, "target_checksum", Checksum),
    not catalog("approved_drafters", Drafter, "weight_checksum", _),
    field(point_yaml(Point), "speculative_decoding.target_checksum", Checksum),
    json(point_yaml(Point), "speculative_decoding.configuration", Stated),
    catalog("approved_drafters", Drafter, "configuration", Approved),
    @same_json(Stated, Approved) = true.

#program approved_drafter.
%! rule approved-drafter per point: The drafter is on the approved list
%! source checker
%! clause §2.9.4
%! why A drafter trained on the benchmark would inflate the result, so only listed ones may be used.
%! error unlisted(Model): speculative_decoding matches no drafter that is approved for {Model}
%! fix Give the drafter's weight_checksum as git-sha1:<revision>. For a newer list, pass --approved-drafters
%!   FILE
%! error disabled: speculative_decoding is disabled, but the block is there and matches no approved drafter
%! stricter The Rules let speculation be off; the official checker takes any block as speculation
%! fix Leave the block out
satisfied("approved-drafter", Point, at(point_yaml(Point), "speculative_decoding")) :- drafter(Point, _).
violation("approved-drafter", Point, unlisted(Model), at(point_yaml(Point), "speculative_decoding")) :-
    speculates(Point),
    point(Curve, Point),
    drafter_model(Curve, Model),
    known(drafter_list, "."),
    not drafter(Point, _),
    not drafter_disabled(Point).
violation("approved-drafter", Point, disabled, at(point_yaml(Point), "speculative_decoding")) :-
    drafter_disabled(Point),
    known(drafter_list, "."),
    not drafter(Point, _).
exempt("approved-drafter", Point, "it uses no drafter") :- plain_decoding(Point).
reads("approved-drafter", point_yaml, "speculative_decoding").
uses("approved-drafter", drafter_list).

#program drafter_lead_time.
%! rule drafter-approval-lead-time per point: The drafter was approved early enough
%! source checker
%! clause §2.9.4
%! why The lead time gives every submitter the chance to use a newly approved drafter.
%! error too_recent(Approved, Target): the drafter was approved in {Approved}; {Target} is {found} cohort(s)
%!   later, but {bound} are needed
%! fix Aim for a later cohort, or run without this drafter
%! warning undated: the lead time cannot be counted, as target_cohort or the drafter's approved_cohort is not
%!   a valid cohort name
%! fix Correct target_cohort, or the drafter's approved_cohort in the list
%! means lead_time(Point, Approved, Target, Cohorts): from {Approved} to {Target} is {Cohorts} cohort(s)
%! unless lead_time(Point, _, _, _): the lead time cannot be counted
lead_time(Point, Approved, Target, To - From) :-
    drafter(Point, Drafter),
    catalog("approved_drafters", Drafter, "approved_cohort", Approved),
    target_cohort(Point, Target),
    cohort_number(@strip(Approved), From),
    cohort_number(@strip(Target), To).
expect("drafter-approval-lead-time", Point, too_recent(Approved, Target),
       at(point_yaml(Point), "target_cohort"), at_least(Cohorts, Least)) :-
    lead_time(Point, Approved, Target, Cohorts),
    catalog("drafter_lead_cohorts", Least).
violation("drafter-approval-lead-time", Point, undated, at(point_yaml(Point), "target_cohort")) :-
    drafter(Point, _),
    readable(point_yaml(Point)),
    not lead_time(Point, _, _, _).
exempt("drafter-approval-lead-time", Point, "it uses no drafter") :- plain_decoding(Point).
uses("drafter-approval-lead-time", drafter).

%! word drafter: an approved drafter
known(drafter, Point) :- drafter(Point, _).
rests_on(drafter, ("approved-drafter"; "point-config-valid"; "measurement-points-present")).

#program drafters_by_division.
%! hide any_drafter_allowed
any_drafter_allowed(Point) :-
    reading("drafter_divisions", "standardized"),
    may_alter_model(Curve),
    point(Curve, Point),
    speculates(Point).
exempt(("approved-drafter"; "drafter-approval-lead-time"), Point, "its division may use any drafter") :-
    any_drafter_allowed(Point).

#program drafter_disclosure.
%! rule drafter-disclosure per curve: A curve uses one drafter, and discloses it in full
%! source rules
%! clause §2.9.4, §8.3
%! why The official checker matches each point's checksum against the list, and reads nothing else of the
%!   block.
%! error differs: the drafter is {found} here, but {bound} at other points
%! fix Run every point with one drafter; its settings may vary, and it may be off
%! warning undisclosed(Items): speculative_decoding has no key for the drafter's {Items}
%! fix Add a key for each to speculative_decoding, named as listed, with _ in place of a space
%! warning unset: speculative_decoding has no key for this point's settings, although other points give theirs
%! fix Add the drafter's settings at this point, such as num_speculative_tokens
agree("drafter-disclosure", Curve, differs, at(point_yaml(Point), "speculative_decoding"), Drafter) :-
    point(Curve, Point),
    drafter(Point, Drafter),
    not may_alter_model(Curve).
%! hide drafter_disabled
drafter_disabled(Point) :- field(point_yaml(Point), "speculative_decoding.enabled", false).
first_to_speculate(Curve, Point) :-
    curve(Curve),
    (Index, Point) = #min {
        (At, Any) :
            position(Curve, At, Any),
            speculates(Any),
            readable(point_yaml(Any)),
            not drafter_disabled(Any)
    }.
disclosure_key(Name, Key) :- subkey("speculative_decoding", Name, Key).
disclosure_key(Name, Key) :- disclosure_key(_, Parent), subkey(Parent, Name, Key).
%! hide key_discloses
key_discloses(Key, Item) :-
    disclosure_key(Name, Key),
    catalog("drafter_disclosures", Item, Pattern),
    @matches(@replace(@lower(@replace(Name, "(?<=[a-z])(?=[A-Z])", "_")), "[- ]", "_"), Pattern) = true.
%! unless point_discloses(_, Item): no key names its {Item}
point_discloses(Point, Item) :-
    key_discloses(Key, Item),
    field(point_yaml(Point), Key, Value),
    Value != "",
    Value != true,
    Value != false.
%! unless discloses(_, Item): no key names its {Item}
discloses(Curve, Item) :- point(Curve, Point), point_discloses(Point, Item).
phrase_item(undisclosed(Curve), Item) :-
    first_to_speculate(Curve, _),
    catalog("drafter_disclosures", Item, _),
    not discloses(Curve, Item).
violation("drafter-disclosure", Curve, undisclosed(Items), at(point_yaml(Point), "speculative_decoding")) :-
    first_to_speculate(Curve, Point),
    phrase(undisclosed(Curve), Items).
violation("drafter-disclosure", Curve, unset, at(point_yaml(Point), "speculative_decoding")) :-
    discloses(Curve, "settings"),
    point(Curve, Point),
    speculates(Point),
    readable(point_yaml(Point)),
    not drafter_disabled(Point),
    not point_discloses(Point, "settings").
satisfied("drafter-disclosure", Curve, at(point_yaml(Point), "speculative_decoding")) :-
    first_to_speculate(Curve, Point).
may_speculate(Curve) :- point(Curve, Point), not plain_decoding(Point), not drafter_disabled(Point).
exempt("drafter-disclosure", Curve, "it uses no drafter") :- curve(Curve), not may_speculate(Curve).
reads("drafter-disclosure", point_yaml, "speculative_decoding").
