% Which generation of the client a config is written for. The catalog's client_generations describes each.

#program generation_keys.
%! means generation_takes(Generation, Key): the {Generation} client takes {Key}
%! unless generation_takes(Generation, Key): the {Generation} client does not take {Key}
generation_takes(Generation, Key) :-
    catalog("client_generations", Generation, "keys", Parent, Name),
    subkey(Parent, Name, Key).
generation_takes(Generation, Key) :- catalog("client_generations", Generation, "count_key", Key).

client_key(Parent, Name) :- catalog("client_generations", _, "keys", Parent, Name).
client_key(Parent, Name) :-
    catalog("client_generations", _, ("count_key"; "detector"), Key),
    subkey(Parent, Name, Key).
sample_count_key(Key) :- catalog("client_generations", _, "count_key", Key).

% cap_key(Key, PerSecond): the key ends a run at a time, in units of which a second has so many.
%! means cap_key(_, _): -
cap_key(Key, PerSecond) :- catalog("run_caps", Key, PerSecond).
cap_key(Key, PerSecond) :- catalog("client_generations", _, "caps", Key, PerSecond).

#program config_generation.
%! means uses_key_of(Point, Generation, Key): {Point} has {Key}, which the {Generation} client takes
uses_key_of(Point, Generation, Key) :- generation_takes(Generation, Key), field(config(Point), Key, _).
uses_key_of(Point, Generation, Key) :- generation_takes(Generation, Key), written(config(Point), Key, _).
%! unless taken_together(Key, Other): no generation of the client takes both {Key} and {Other}
taken_together(Key, Other) :- generation_takes(Generation, Key), generation_takes(Generation, Other).
%! means clashing_keys(_, Generation, Key, Other): the {Generation} client takes {Key}, but not {Other}
clashing_keys(Point, Generation, Key, Other) :-
    uses_key_of(Point, Generation, Key),
    uses_key_of(Point, _, Other),
    not taken_together(Key, Other).

%! unless common_key(_): -
common_key(Key) :- generation_takes(One, Key), generation_takes(Other, Key), One != Other.
%! means own_key_of(Point, Generation, Key): {Point} has {Key}, which only the {Generation} client takes
%! unless own_key_of(_, _, _): -
own_key_of(Point, Generation, Key) :- uses_key_of(Point, Generation, Key), not common_key(Key).
% One such key stands for all. Generation is older or newer.
%! means generation_key(Point, Generation, Key): only the {Generation} client knows {Key}
generation_key(Point, Generation, Key) :-
    (Generation, Name) = (older, "older"; newer, "newer"),
    own_key_of(Point, Name, _),
    Key = #max { Any : own_key_of(Point, Name, Any) }.

% Where nothing tells the generation, advice is for the newer client.
%! means count_key_at(Point, Key): {Key} sets the number of samples at {Point}
count_key_at(Point, Key) :-
    own_key_of(Point, Generation, _),
    catalog("client_generations", Generation, "count_key", Key).
count_key_at(Point, Key) :-
    at_stage(Point, _),
    catalog("client_generations", "newer", "count_key", Key),
    not own_key_of(Point, _, _).
