% Rules §2.1.1: the value that the client runs with, whether config.yaml states it or not.

#program client_ruleset.
%! means ruleset_seed_set(Point, Set): the ruleset of {Point} names seed set {Set}
%! unless ruleset_seed_set(Point, _): {Point} names no known ruleset
ruleset_seed_set(Point, Set) :-
    field(config(Point), "submission_ref.ruleset", Name),
    catalog("client_ruleset_prefix", Prefix),
    catalog("seed_sets", Set, ("published"; "cohorts"), Cohort),
    @strip(Name) = @concat(Prefix, Cohort, "-", Set).
ruleset_seed_set(Point, Set) :-
    field(config(Point), "submission_ref.ruleset", Name),
    catalog("client_ruleset_aliases", @strip(Name), Set),
    catalog("seed_sets", Set).

%! means set_by_ruleset(Point, Key, Seed): the ruleset of {Point} sets {Key} to {Seed}
%! hide set_by_ruleset
set_by_ruleset(Point, Key, Seed) :-
    ruleset_seed_set(Point, Set),
    catalog("client_ruleset_seeds", Key, Name),
    catalog("seed_sets", Set, Name, Seed).

% A ruleset that is newer than the list of seed sets overwrites the same keys.
%! hide left_to_ruleset
left_to_ruleset(Point, Key) :-
    field(config(Point), "submission_ref.ruleset", _),
    catalog("client_ruleset_seeds", Key).

#program client_defaults.
% Under a mistyped key, nothing is known to be left out.
%! means sound_config(_): -
sound_config(Point) :- readable(config(Point)), not invalid(config(Point), _, _).

%! means client_default(Point, Key, Value): {Point} leaves out {Key}, so the client takes {Value:quoted}
%! hide client_default
client_default(Point, Key, Value) :-
    sound_config(Point),
    catalog("client_defaults", Key, Value),
    not field(config(Point), Key, _),
    not left_to_ruleset(Point, Key).
client_default(Point, Key, Value) :-
    omitted(config(Point), Key),
    catalog("client_defaults", Key, Value),
    not left_to_ruleset(Point, Key).

% client_setting(Point, Key, Value): for each key that has a default. Any other is as its field says.
%! means client_setting(Point, Key, Value): {Point} runs with {Key} {Value:quoted}
%! unless client_setting(Point, Key, _): it is not known what {Key} is at {Point}
client_setting(Point, Key, Value) :- client_default(Point, Key, Value).
client_setting(Point, Key, Seed) :- set_by_ruleset(Point, Key, Seed).
client_setting(Point, Key, Value) :-
    catalog("client_defaults", Key),
    field(config(Point), Key, Value),
    not set_by_ruleset(Point, Key, _).

%! means dataset_default(Set, Key, Value): {Set:key} leaves out {Key}, so the client takes {Value:quoted}
%! hide dataset_default
dataset_default(Set, Key, Value) :-
    item(config(_), "datasets", _, Set),
    catalog("client_dataset_defaults", Key, Value),
    omitted(Set, Key).

% dataset_setting(Set, Key, Value): likewise, for an item of `datasets`.
%! means dataset_setting(Set, Key, Value): {Set:key} runs with {Key} {Value:quoted}
dataset_setting(Set, Key, Value) :- dataset_default(Set, Key, Value).
dataset_setting(Set, Key, Value) :-
    item(config(_), "datasets", _, Set),
    catalog("client_dataset_defaults", Key),
    field(Set, Key, Value).
