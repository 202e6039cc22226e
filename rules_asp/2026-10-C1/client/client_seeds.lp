% Rules §2.1.1 and Submission Rules §4.6: whether the client's seeds are those of a set that is open.

#program open_seed_sets.
cohort_name(Name) :- aimed_cohort(Name).
% The cohorts of a set's window, by name.
cohort_name(@replace(@date(@day(@replace(Name, "C\\d", "01")) + 31 * Months), "\\d+$", Half)) :-
    catalog("seed_sets", _, "published", Name),
    catalog_int("seed_adoption_cohorts", Length),
    Months = 0..@int(@min(Length, 48)),
    catalog("cohort_weeks", Half).
%! means last_cohort(Set, Name): seed set {Set} can be adopted up to {Name}
last_cohort(Set, Name) :- last_open(Set, Number), cohort_number(Name, Number).
%! means closed_with(Set, Last, Cohort): seed set {Set} closed with {Last}, before {Cohort}
%! unless closed_with(_, _, _): -
closed_with(Set, Last, Cohort) :-
    last_cohort(Set, Last),
    cohort_number(Last, End),
    cohort_number(Cohort, Number),
    End < Number.
% A list that gives no cohorts closes no set.
%! means usable_for(Set, Cohort): seed set {Set} is open for {Cohort}
%! unless usable_for(Set, Cohort): seed set {Set} is not open for {Cohort}
usable_for(Set, Cohort) :- open_for(Set, Cohort).
usable_for(Set, Cohort) :- catalog("seed_sets", Set), cohort_name(Cohort), not last_open(_, _).
%! means open_set(Set): seed set {Set} is open
%! unless open_set(_): no known seed set is open
open_set(Set) :- usable_for(Set, Cohort), aimed_cohort(Cohort).
%! means newest_open_set(Set): of the open seed sets, {Set} comes last
newest_open_set(Set) :- open_set(_), Set = #max { Any : open_set(Any) }.

#program client_seeds.
%! rule client-seeds per point: The client runs with the seeds of a published set
%! source rules
%! clause §2.1.1, Submission Rules §4.6
%! why The client's own default is no published seed, and nothing fails before the bundle is checked.
%! error differs(Set): {key} is {found}, but seed set {Set} has {bound}
%! error left_out(Set): {key} is not given, so the client takes {found}, but seed set {Set} has {bound}
%! fix Set it to {bound}
%! instead other_set(Other): That set is not open. Use the seeds of set {Other}
%! instead no_open_set(Cohort): That set is not open for {Cohort}, nor is any that endpoints-lint knows. Give the
%!   current seedset.yaml with --seed-sets FILE, and use the seeds of an open set
%! error unpublished(Seed, Cohort): the client takes {Seed} for {key}, which is no published seed, and no known
%!   seed set is open for {Cohort}
%! fix Give the current seedset.yaml with --seed-sets FILE, and use the seeds of an open set
%! error unlisted: the seeds match no set that endpoints-lint knows, and may be a newer set's
%! fix Give the current seedset.yaml with --seed-sets FILE, and check again
%! instead other_set(Other): If they are, give the current seedset.yaml with --seed-sets FILE, and check again. If
%!   not, use the seeds of set {Other}
%! warning model_seed(Set): {key} is {found}, but seed set {Set} has {bound}
%! error no_model_seed(Set, Seed): {key} is not given, but seed set {Set} has {Seed}
%! fix Set it to the set's model seed. The Rules leave open whether the client must get it: see O22 in
%!   `endpoints-lint readings`
%! error inference_ruleset(Name): the ruleset {Name:quoted} is not one of MLPerf Endpoints, and replaces the seeds
%! fix Name the ruleset of an open seed set, or take submission_ref out
%! error refused_ruleset(Name): the ruleset {Name:quoted} names no known seed set, and a submission run needs one
%! warning ruleset(Name): the ruleset {Name:quoted} names no known seed set, so it may set other seeds, or none
%! fix Correct its name. If it is newer than our list, pass the current seedset.yaml with --seed-sets FILE
%! error older_client(Other): {Other} shows that this config is for the older client, which does not know this
%!   ruleset and would keep the config's own seeds
%! fix State the set's seeds in settings.runtime too
%! error older_submission(Other): {Other} shows that this config is for the older client, which refuses this
%!   ruleset in a submission run
%! fix Make `type` online or offline, and state the set's seeds in settings.runtime
% The copy in a run folder holds the seeds that were used, whatever ruleset it names.
%! unless seed_overwritten(_, _): -
seed_overwritten(Point, Key) :- set_by_ruleset(Point, Key, _), yet_to_end(Point), not generation_run(Point).
seed_overwritten(Point, Key) :- set_by_ruleset(Point, Key, _), omitted(config(Point), Key).
generation_run(Point) :- at_stage(Point, "watched"), generation_key(Point, older, _).

client_seed_key(Name, Key) :- older_seed_key(Name, _), catalog("run_settings", Name, "config", Key).
%! means client_seed(Point, Name, Place, Seed): {Point} runs with {Place:key} {Seed}
client_seed(Point, Name, at(config(Point), "submission_ref.ruleset"), Seed) :-
    client_seed_key(Name, Key),
    seed_overwritten(Point, Key),
    set_by_ruleset(Point, Key, Seed).
client_seed(Point, Name, at(config(Point), Key), Seed) :-
    client_seed_key(Name, Key),
    field(config(Point), Key, Seed),
    not seed_overwritten(Point, Key).
client_seed(Point, Name, Place, Seed) :-
    client_seed_key(Name, _),
    Place = at(summary(Point), Key),
    ran_with(Point, Name, at(summary(Point), Key), Seed),
    not client_seed_stated(Point, Name, Seed).
client_seed_stated(Point, Name, Seed) :- client_seed_key(Name, Key), field(config(Point), Key, Seed).
%! means default_seed(Point, Name, Key, Seed): {Point} leaves out {Key}, so the client takes {Seed}
default_seed(Point, Name, Key, Seed) :-
    client_seed_key(Name, Key),
    omitted(config(Point), Key),
    catalog("client_defaults", Key, Seed),
    not client_seed(Point, Name, _, _).

% The set that was meant is one that has either seed. Seeds that nobody chose are held to an open set.
%! unless shares_a_seed(Point, _): no published set has a seed of {Point}
shares_a_seed(Point, Set) :- client_seed(Point, Name, _, Seed), catalog("seed_sets", Set, Name, Seed).
%! means meant_set(Point, Set): {Point} is held to seed set {Set}
meant_set(Point, Set) :-
    shares_a_seed(Point, _),
    Set = #max { Any : shares_a_seed(Point, Any) }.
meant_set(Point, Set) :-
    unchosen_seed(Point, _, _),
    not shares_a_seed(Point, _),
    newest_open_set(Set).
%! means unchosen_seed(_, Place, Seed): {Place:key} is the client's default, {Seed}
%! unless unchosen_seed(Point, _, _): no seed of {Point} is the client's default
unchosen_seed(Point, at(config(Point), Key), Seed) :- default_seed(Point, _, Key, Seed).
unchosen_seed(Point, Place, Seed) :-
    client_seed(Point, Name, Place, Seed),
    client_seed_key(Name, Key),
    catalog("client_defaults", Key, Seed).
violation("client-seeds", Point, unpublished(Seed, Cohort), Place) :-
    unchosen_seed(Point, Place, Seed),
    aimed_cohort(Cohort),
    not meant_set(Point, _).
violation("client-seeds", Point, unlisted, Place) :-
    client_seed(Point, _, _, _),
    not shares_a_seed(Point, _),
    not unchosen_seed(Point, _, _),
    Place = #min { Any : client_seed(Point, _, Any, _) }.
seed_set(Point, Set) :-
    meant_set(Point, Set),
    shares_a_seed(Point, Set),
    client_output(Point),
    not field(point_yaml(Point), "seed_set", _).

expect("client-seeds", Point, differs(Set), Place, equal(Seed, Published)) :-
    client_seed(Point, Name, Place, Seed),
    meant_set(Point, Set),
    catalog("seed_sets", Set, Name, Published).
expect("client-seeds", Point, left_out(Set), at(config(Point), Key), equal(Seed, Published)) :-
    default_seed(Point, Name, Key, Seed),
    meant_set(Point, Set),
    catalog("seed_sets", Set, Name, Published).
%! means meant_model_seed(_, Set, _, Seed): seed set {Set} has the model seed {Seed}
meant_model_seed(Point, Set, Key, Seed) :-
    meant_set(Point, Set),
    catalog("seed_sets", Set, "model_seed", Seed),
    catalog("run_settings", "model_seed", "config", Key).
expect("client-seeds", Point, model_seed(Set), at(config(Point), Key), equal(Seed, Published)) :-
    meant_model_seed(Point, Set, Key, Published),
    field(config(Point), Key, Seed).
raised("client-seeds", Point, "model_seed") :- at_stage(Point, _), reading("O22", "client").
violation("client-seeds", Point, no_model_seed(Set, Seed), at(config(Point), Key)) :-
    reading("O22", "client"),
    meant_model_seed(Point, Set, Key, Seed),
    omitted(config(Point), Key).

%! means unknown_ruleset(Point, Name): the ruleset {Name:quoted} names no known seed set
unknown_ruleset(Point, Name) :-
    at_stage(Point, "config"),
    field(config(Point), "submission_ref.ruleset", Name),
    not ruleset_seed_set(Point, _),
    not inference_ruleset(Point, _).
%! unless inference_ruleset(_, _): -
inference_ruleset(Point, Name) :-
    field(config(Point), "submission_ref.ruleset", Name),
    catalog("client_inference_rulesets", Pattern),
    @matches(@strip(Name), Pattern) = true.
violation("client-seeds", Point, inference_ruleset(Name), at(config(Point), "submission_ref.ruleset")) :-
    inference_ruleset(Point, Name).
violation("client-seeds", Point, refused_ruleset(Name), at(config(Point), "submission_ref.ruleset")) :-
    unknown_ruleset(Point, Name),
    field(config(Point), "type", "submission").
violation("client-seeds", Point, ruleset(Name), at(config(Point), "submission_ref.ruleset")) :-
    unknown_ruleset(Point, Name),
    not field(config(Point), "type", "submission").
violation("client-seeds", Point, older_client(Other), at(config(Point), "submission_ref.ruleset")) :-
    at_stage(Point, "config"),
    generation_key(Point, older, Other),
    client_seed_key(_, Key),
    set_by_ruleset(Point, Key, Seed),
    not field(config(Point), Key, Seed),
    not field(config(Point), "type", "submission").
violation("client-seeds", Point, older_submission(Other), at(config(Point), "submission_ref.ruleset")) :-
    at_stage(Point, "config"),
    generation_key(Point, older, Other),
    ruleset_seed_set(Point, _),
    field(config(Point), "type", "submission").

needs("client-seeds", Point, at(config(Point), Key)) :-
    at_stage(Point, _),
    client_seed_key(Name, Key),
    not client_seed(Point, Name, _, _).
uses("client-seeds", seed_sets).
exempt("client-seeds", Point, "its point.yaml declares the seeds") :- at_stage(Point, "point").

#program client_seeds__window.
%! error closed(Set, Last, Cohort): seed set {Set} closed with {Last}, so it cannot serve {Cohort}
%! error not_open(Set, Cohort): seed set {Set} is not open for {Cohort}
%! fix Use the seeds of a set that is open. endpoints-lint knows none, so give it the current seedset.yaml with
%!   --seed-sets FILE. --cohort names another cohort to judge for
%! instead other_set(Other): Use the seeds of set {Other}, which is open. --seed-sets FILE gives a newer list of
%!   sets, and --cohort names another cohort to judge for
%! means judged_for(Point, Cohort): {Point} is judged for {Cohort}
judged_for(Point, Cohort) :- at_stage(Point, _), bound_cohort(Cohort).
judged_for(Point, Cohort) :- target_cohort(Point, Cohort), not bound_cohort(_).
%! means shut_out(_, Place, Set, Cohort): {Place:key} is of seed set {Set}, which is not open for {Cohort}
shut_out(Point, Place, Set, Cohort) :-
    meant_set(Point, Set),
    shares_a_seed(Point, Set),
    judged_for(Point, Cohort),
    not usable_for(Set, Cohort),
    Place = #min { Any : client_seed(Point, _, Any, _) }.
violation("client-seeds", Point, closed(Set, Last, Cohort), Place) :-
    shut_out(Point, Place, Set, Cohort),
    closed_with(Set, Last, Cohort).
violation("client-seeds", Point, not_open(Set, Cohort), Place) :-
    shut_out(Point, Place, Set, Cohort),
    not closed_with(Set, _, Cohort).
exempt("seed-set-adoption", Point, "client-seeds judges it") :- client_output(Point).

#program seeds_too_late.
% A point's folder is judged for its own target_cohort, but a plan is for the cohort that binds it.
too_late(Point) :- seed_set(Point, Set), closed_with(Set, _, Cohort), bound_cohort(Cohort).

#program seed_diagnoses.
% Nobody is sent to run with a set that has closed.
diagnosis(Point, other_set(Other)) :- at_stage(Point, _), newest_open_set(Other), not has_open_set(Point).
diagnosis(Point, no_open_set(Cohort)) :- at_stage(Point, _), aimed_cohort(Cohort), not open_set(_).
%! unless has_open_set(_): -
has_open_set(Point) :- meant_set(Point, Set), open_set(Set).

#program seeds_to_write.
% What `plan --write` puts in each config. One curve has one set, so that of its finished runs comes first.
%! hide set_to_write
set_to_write(Point, Set) :- at_stage(Point, "config"), set_in_use(Set), open_set(Set).
set_to_write(Point, Set) :- meant_set(Point, Set), open_set(Set), not set_in_use(_).
set_to_write(Point, Set) :- diagnosis(Point, other_set(Set)), not set_in_use(_).
% The older client does not know the ruleset, so the seeds are written out beside it.
seed_to_write(Set, Key, Seed) :-
    set_to_write(_, Set),
    client_seed_key(Name, Key),
    catalog("seed_sets", Set, Name, Seed).
seed_to_write(Set, Key, Seed) :-
    set_to_write(Point, Set),
    catalog("run_settings", "model_seed", "config", Key),
    catalog("seed_sets", Set, "model_seed", Seed),
    sends_model_seed(Point).
%! hide sends_model_seed
sends_model_seed(Point) :- field(config(Point), "model_params.seed", _).
sends_model_seed(Point) :- at_stage(Point, "config"), reading("O22", "client").
seed_to_write(Set, "submission_ref.ruleset", @concat(Prefix, Cohort, "-", Set)) :-
    set_to_write(Point, Set),
    field(config(Point), "submission_ref.ruleset", Name),
    @matches(Name, "^ *mlperf-endpoints-") = true,
    not ruleset_seed_set(Point, Set),
    catalog("client_ruleset_prefix", Prefix),
    Cohort = #min { Any : catalog("seed_sets", Set, ("published"; "cohorts"), Any) }.
