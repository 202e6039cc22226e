% Whether the client knows the keys of this config, and has those that it needs.

#program client_keys.
client_key(Parent, Name) :- catalog("client_keys", Parent, Name).
dataset_key(Parent, Name) :- catalog("client_dataset_keys", Parent, Name).
dataset_key("generation_config_override", Name) :- client_key("model_params", Name).
dataset_key("generation_config_override.osl_distribution", Name) :- client_key("model_params.osl_distribution", Name).

%! means takes_key(_, _, _, _): -
%! unless takes_key(_, _, _, Name): the client has no key {Name} there
takes_key(Point, config(Point), Parent, Name) :- at_stage(Point, "config"), client_key(Parent, Name).
takes_key(Point, Set, Parent, Name) :-
    at_stage(Point, "config"),
    item(config(Point), "datasets", _, Set),
    dataset_key(Parent, Name).
%! means has_key(_, _): -
has_key(Node, Key) :- takes_key(_, Node, "", "name"), field(Node, Key, _).
has_key(Node, Key) :- takes_key(_, Node, "", "name"), written(Node, Key, _).
%! means stray_key(Point, Place, Parent, Name): the client does not know {Place:key}
%! unless stray_key(_, _, _, _): -
stray_key(Point, at(Node, Key), Parent, Name) :-
    has_key(Node, Key),
    subkey(Parent, Name, Key),
    takes_key(Point, Node, Parent, _),
    not takes_key(Point, Node, Parent, Name).
%! means meant_key(_, _): -
%! unless meant_key(_, _): -
meant_key(at(Node, Key), Meant) :-
    stray_key(Point, at(Node, Key), Parent, Name),
    (Score, Meant) = #max { (@likeness(Name, Known), Known) : takes_key(Point, Node, Parent, Known) },
    Score >= 75.

#program slipped_keys.
% A stray key is a slip, and no later client's own, if it nearly is a known one or belongs elsewhere.
%! means slip_for(Place, Meant): {Place:key} is nearly {Meant}
%! unless slip_for(_, _): -
slip_for(Place, Meant) :- stray_key(_, Place, _, Name), meant_key(Place, Meant), @likeness(Name, Meant) >= 80.
%! means home_of(Place, Home): the client takes {Place:key} only in {Home}
%! unless home_of(_, _): -
home_of(at(Node, Key), Home) :-
    stray_key(Point, at(Node, Key), _, Name),
    takes_key(Point, Node, Home, Name),
    1 = #count { Any : takes_key(Point, Node, Any, Name) }.
%! hide key_slipped
key_slipped(Place) :- slip_for(Place, _).
key_slipped(Place) :- home_of(Place, _).

#program config_keys.
%! rule config-keys per point: The client knows each key of the config
%! source rules
%! ours
%! why The client refuses a key that it does not know. One that a later client may know only warns.
%! error misspelt(Meant): the client does not know {key}; did you mean {Meant}?
%! fix Correct the key, or take it out
%! error misplaced(Home): the client does not take {key} there, but in {Home}
%! fix Move it, and check its indentation
%! warning unknown: the client does not know {key}
%! fix Correct the key, or take it out, unless your client is newer and has it
%! error outdated(Other): the older client does not know {key}, and no later one takes {Other}
%! error generations(Name, Other): {key} is a key of the {Name} client, which does not take {Other}
%! fix Use only the keys of the client version that you run
%! error absent: {key} is not given, and the client needs it
%! fix Add {key}
%! error bare_word: {key} has no quotes, so YAML reads it as true or false, which the client refuses
%! fix Put it in quotes: "on" or "off"
violation("config-keys", Point, misspelt(Meant), Place) :-
    stray_key(Point, Place, _, _),
    slip_for(Place, Meant),
    not home_of(Place, _),
    not stands_for_level(Point, Place).
violation("config-keys", Point, misplaced(@replace(Home, "^$", "the top level")), Place) :-
    stray_key(Point, Place, _, _),
    home_of(Place, Home),
    not stands_for_level(Point, Place).
%! means unheard_of(_, Place): no known client takes {Place:key}
unheard_of(Point, Place) :- stray_key(Point, Place, _, _), not key_slipped(Place), not stands_for_level(Point, Place).
violation("config-keys", Point, unknown, Place) :- unheard_of(Point, Place), not generation_key(Point, older, _).
violation("config-keys", Point, outdated(Other), Place) :-
    unheard_of(Point, Place),
    generation_key(Point, older, Other).
violation("config-keys", Point, generations(Name, Other), at(config(Point), Key)) :-
    clashing_keys(Point, Name, Key, Other),
    (Name, Key, Other) = #max { (Any, First, Second) : clashing_keys(Point, Any, First, Second) }.
%! means needed_key(_, _): -
needed_key(Point, ("type"; "endpoint_config.endpoints")) :- at_stage(Point, "config").
needed_key(Point, ("submission_ref.model"; "submission_ref.ruleset")) :- field(config(Point), "submission_ref", _).
needed_key(Point, ("audit.test"; "audit.samples")) :- field(config(Point), "audit", _).
needed_key(Point, "settings.client.transport.type") :- field(config(Point), "settings.client.transport", _).
needed_key(Point, "model_params.name") :- omitted(config(Point), "submission_ref").
needed_key(Point, "model_params.name") :- field(config(Point), "submission_ref.model", "").
violation("config-keys", Point, absent, at(config(Point), Key)) :- needed_key(Point, Key), lacks_key(Point, Key).
%! means lacks_key(_, Key): {Key} is not given, or is empty
lacks_key(Point, Key) :- needed_key(Point, Key), omitted(config(Point), Key).
lacks_key(Point, Key) :- needed_key(Point, Key), field(config(Point), Key, list(0)).
lacks_key(Point, Key) :- needed_key(Point, Key), field(config(Point), Key, Text), @strip(Text) = "".
violation("config-keys", Point, bare_word, at(config(Point), "model_params.streaming")) :-
    field(config(Point), "model_params.streaming", (true; false)).
satisfied("config-keys", Point, config(Point)) :- readable(config(Point)).
exempt(("config-keys"; "config-starts"), Point, "the client has started on it") :-
    at_stage(Point, Stage),
    Stage != "config".
