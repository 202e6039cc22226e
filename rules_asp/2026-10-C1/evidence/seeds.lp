% Submission Rules §4.6: cohorts and seed sets.

#program cohorts.
% Cohorts are counted, two to a month, because they are 14 or 21 days apart.
cohort_name(@strip(Name)) :- field(point_yaml(_), "target_cohort", Name).
cohort_name(Name) :- catalog("seed_sets", _, ("published"; "cohorts"), Name).
cohort_name(@strip(Name)) :- catalog("approved_drafters", _, "approved_cohort", Name).
cohort_number(Name, (12 * Year + Month - 1) * 2 + Half) :-
    cohort_name(Name),
    @matches(Name, "^[0-9]{4}-(0[1-9]|1[0-2])-C[01]\\Z") = true,
    Year = @int(@number(@capture(Name, "^(\\d+)"))),
    Month = @int(@number(@capture(Name, "-(\\d+)-"))),
    Half = @int(@number(@capture(Name, "C(\\d)"))).
target_cohort(Point, Name) :- field(point_yaml(Point), "target_cohort", Name).

#program target_cohort.
%! rule target-cohort per point: target_cohort is well formed
%! source checker
%! clause Submission Rules §4.2, §4.6
%! why The cohort decides which seeds, drafters and rules apply.
%! error malformed: target_cohort is {found}, but must be of the form YYYY-MM-C0 or YYYY-MM-C1
%! fix Name the cohort that you aim for, such as 2026-11-C0
expect("target-cohort", Point, malformed, at(point_yaml(Point), "target_cohort"),
       matches(Name, "^\\d{4}-\\d{2}-C[01]\\Z")) :-
    target_cohort(Point, Name).
requires("target-cohort", point_yaml, "target_cohort").

#program seed_registry.
%! rule seed-set-registry per submission: The list of seed sets is usable
%! source checker
%! clause Submission Rules §4.6
%! why Without it, no seed can be checked.
%! warning unusable(Cause): the seed sets cannot be read, so seeds are not checked: {Cause}
%! fix Fix the file given by --seed-sets or MLPERF_ENDPOINTS_SEED_SETS
violation("seed-set-registry", ".", unusable(Cause), folder(".")) :- registry_fault("seed_sets", Cause).
%! word seed_sets: a usable list of seed sets
known(seed_sets, ".") :- not registry_fault("seed_sets", _).
known(seed_sets, System) :- known(seed_sets, "."), system(System).
satisfied("seed-set-registry", ".", folder(".")) :- known(seed_sets, ".").

#program seed_set.
seed_set(Point, Set) :- field(point_yaml(Point), "seed_set", Set).

% Two of the seeds had other names before v1.0.
seed_key("scheduler_rng_seed"; "sample_index_rng_seed"; "model_seed").
older_seed_key(
    "scheduler_rng_seed", "scheduler_random_seed";
    "sample_index_rng_seed", "dataloader_random_seed"
).
seed_field(Name, @concat("runtime_settings.runtime.", Name)) :- seed_key(Name).
older_seed_field(Name, @concat("runtime_settings.runtime.", Older)) :- older_seed_key(Name, Older).
seed(Point, Name, Key, Value) :- seed_field(Name, Key), field(point_yaml(Point), Key, Value).
seed(Point, Name, Older, Value) :-
    seed_field(Name, Key),
    omitted(point_yaml(Point), Key),
    older_seed_field(Name, Older),
    field(point_yaml(Point), Older, Value).
seed_omitted(Point, Name, Key) :-
    seed_field(Name, Key),
    omitted(point_yaml(Point), Key),
    not seed(Point, Name, _, _).

#program seed_set_consistency.
%! rule seed-set-consistency per curve: All points use one seed set
%! source checker
%! clause Submission Rules §4.6
%! why Choosing seeds point by point would let a submitter keep the lucky runs.
%! error differs: seed_set is {found} here, but {bound} at other points
%! fix Run every point with one seed set
agree("seed-set-consistency", Curve, differs, at(point_yaml(Point), "seed_set"), Set) :-
    point(Curve, Point),
    seed_set(Point, Set),
    known(seed_sets, ".").
requires("seed-set-consistency", point_yaml, "seed_set").
uses("seed-set-consistency", seed_sets).

#program seed_set_shared.
%! rule seed-set-shared per submission: All curves use one seed set
%! source rules
%! clause Submission Rules §4.6
%! why The Rules ask for one set in a whole submission, but the official checker compares only within a curve
%!   (open reading A18 of the Rules, seed_set_binds, which --reading can change).
%! error differs: seed_set is {found} here, but {bound} at other points of the submission
%! fix Run every curve with one seed set, or submit the curves separately
several_curves :- curve(Curve), curve(Other), Curve < Other.
shares_seed_set :- several_curves, reading("seed_set_binds", "submission").
agree("seed-set-shared", ".", differs, at(point_yaml(Point), "seed_set"), Set) :-
    shares_seed_set,
    seed_set(Point, Set).
needs("seed-set-shared", ".", at(point_yaml(Point), "seed_set")) :- shares_seed_set, point(_, Point).
exempt("seed-set-shared", ".", "seed sets are compared within each curve") :- not shares_seed_set.

#program seed_set_membership.
%! rule seed-set-membership per point: seed_set is a published set
%! source checker
%! clause Submission Rules §4.6
%! why MLCommons publishes the seeds, so that nobody tunes to their own.
%! error unknown: seed_set is {found}, but the known sets are {choices}
%! fix Use a published set. If it is newer than this list, pass the current seedset.yaml with --seed-sets FILE
expect("seed-set-membership", Point, unknown, at(point_yaml(Point), "seed_set"), listed(Set, "seed_sets")) :-
    seed_set(Point, Set),
    known(seed_sets, ".").
requires("seed-set-membership", point_yaml, "seed_set").
uses("seed-set-membership", seed_sets).

bound_set(Point, Set) :- seed_set(Point, Set), catalog("seed_sets", Set).
%! word bound_set: a known seed set
known(bound_set, Point) :- bound_set(Point, _).
rests_on(bound_set, (
    "seed-set-membership"; "point-disclosure-complete"; "point-config-valid"; "measurement-points-present"
)).

#program seed_runtime_match.
%! rule seed-runtime-match per point: The declared seeds are those of the set
%! source checker
%! clause §2.1.1, Submission Rules §4.6
%! why Naming a set means nothing unless the client used its seeds.
%! error differs(Set): {key} is {found}, but set {Set} has {bound}
%! error missing(Set, Seed): {key} is not given, but set {Set} has {Seed}
%! fix Run the point with the set's seeds, and declare them digit for digit
%! instead other_seed(Key, Published): Set {Key} to {Published} in the client's config, run the point again, and
%!   declare that seed
%! warning older_names: the seeds go by their names from before v1.0, and model_seed is not given
%! fix Use scheduler_rng_seed, sample_index_rng_seed and model_seed
expect("seed-runtime-match", Point, differs(Set), at(point_yaml(Point), Key), equal(Value, Published)) :-
    seed(Point, Name, Key, Value),
    bound_set(Point, Set),
    catalog("seed_sets", Set, Name, Published).
violation("seed-runtime-match", Point, missing(Set, Published), at(point_yaml(Point), Key)) :-
    seed_omitted(Point, Name, Key),
    bound_set(Point, Set),
    catalog("seed_sets", Set, Name, Published).
violation("seed-runtime-match", Point, older_names, at(point_yaml(Point), "runtime_settings.runtime")) :-
    bound_set(Point, _),
    older_seed_field(_, Older),
    field(point_yaml(Point), Older, _),
    seed_omitted(Point, "model_seed", _).
reads("seed-runtime-match", point_yaml, Key) :- seed_field(_, Key).
uses("seed-runtime-match", bound_set).

#program seed_set_adoption.
%! rule seed-set-adoption per point: The seed set is open for the target cohort
%! source checker
%! clause §9.1, Submission Rules §4.6
%! why A set can be adopted only for a few cohorts, which limits how long anyone can tune to it.
%! error closed(Set, Target): set {Set} cannot be adopted for {Target:quoted}
%! fix Aim for a cohort in the set's window, or run with a set that is open for this one
%! error beyond_list(Set, Target): {Target} is later than every seed set that endpoints-lint knows, so its
%!   list may be out of date; by that list, set {Set} has closed
%! fix Pass the current seedset.yaml with --seed-sets FILE or MLPERF_ENDPOINTS_SEED_SETS, and use a set open
%!   for {Target}. The runs that you have count only for a cohort in the window of set {Set}
window_end(Set, First + Length - 1) :-
    catalog("seed_sets", Set, "published", Name),
    cohort_number(Name, First),
    catalog_int("seed_adoption_cohorts", Length).
window_stretched(Set) :-
    window_end(Set, Last),
    cohort_number(_, Last + 1),
    reading("last_seed_cohort", "n_plus_4").
last_open(Set, Last) :- window_end(Set, Last), not window_stretched(Set).
last_open(Set, Last + 1) :- window_end(Set, Last), window_stretched(Set).
last_open(Set, Last) :-
    catalog("seed_sets", Set, "cohorts", _),
    Last = #max { Number : catalog("seed_sets", Set, "cohorts", Name), cohort_number(Name, Number) },
    Last != #inf.
%! means open_for(Set, Target): set {Set} is open for {Target}
%! unless open_for(Set, Target): set {Set} is not open for {Target}
open_for(Set, Target) :- catalog("seed_sets", Set, "cohorts", Target).
open_for(Set, Target) :-
    catalog("seed_sets", Set, "published", Name),
    cohort_number(Name, First),
    last_open(Set, Last),
    cohort_number(Target, Number),
    First <= Number,
    Number <= Last.
within_list(Target) :- cohort_number(Target, Number), last_open(_, Last), Number <= Last.
beyond_list(Target) :- cohort_number(Target, _), not within_list(Target).

adopts(Point, Set, Target) :- bound_set(Point, Set), target_cohort(Point, Target).
satisfied("seed-set-adoption", Point, at(point_yaml(Point), "target_cohort")) :-
    adopts(Point, Set, Target),
    open_for(Set, Target).
violation("seed-set-adoption", Point, closed(Set, Target), at(point_yaml(Point), "target_cohort")) :-
    adopts(Point, Set, Target),
    not open_for(Set, Target),
    not beyond_list(Target).
violation("seed-set-adoption", Point, beyond_list(Set, Target), at(point_yaml(Point), "target_cohort")) :-
    adopts(Point, Set, Target),
    beyond_list(Target).
exempt("seed-set-adoption", Point, "the list of seed sets gives no cohorts") :-
    bound_set(Point, _),
    not catalog("seed_sets", _, "published", _),
    not catalog("seed_sets", _, "cohorts", _).
requires("seed-set-adoption", point_yaml, "target_cohort").
uses("seed-set-adoption", bound_set).

#program seed_legacy.
%! rule seed-config-legacy per point: A point with no seed set uses the v0.7 seed
%! source checker
%! clause Submission Rules §4.6
%! why Before seed sets, every run used one fixed seed.
%! error differs: with no seed_set, {key} must be {bound}, but is {found}
%! error missing: neither a seed_set nor {key} is given
%! warning legacy: {key} is the v0.7 seed, and no seed_set is given
%! fix Declare the seed_set that the run used, or run the point with a published one
seed_without_set(Point, Name) :- omitted(point_yaml(Point), "seed_set"), older_seed_key(Name, _).
expect("seed-config-legacy", Point, differs, at(point_yaml(Point), Key), equal(Value, Legacy)) :-
    seed_without_set(Point, Name),
    seed(Point, Name, Key, Value),
    catalog("legacy_seed", Legacy).
violation("seed-config-legacy", Point, missing, at(point_yaml(Point), Key)) :-
    seed_without_set(Point, Name),
    seed_omitted(Point, Name, Key).
violation("seed-config-legacy", Point, legacy, at(point_yaml(Point), Key)) :-
    seed_without_set(Point, Name),
    seed(Point, Name, Key, Legacy),
    catalog("legacy_seed", Legacy).
satisfied("seed-config-legacy", Point, at(point_yaml(Point), "seed_set")) :- seed_set(Point, _).
reads("seed-config-legacy", point_yaml, "seed_set").
