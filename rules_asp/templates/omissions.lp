% The facts say `omitted` only of a key that a file's model names. This part says it of the other keys that a
% policy asks about. It joins only such a policy, with a fact sought_key(Key, Key or one that leads to it) for each.

#program unmodelled_omissions.
%! hide sought_key
%! hide whole_node
%! hide obscured_key
whole_node(File) :- readable(File).
whole_node(Child) :- whole_node(Node), item(Node, _, _, Child), field(Child, "", map(_)).

% What stands at the key, or above it, could not be read. That is a lack of evidence, and no omission.
obscured_key(Node, Key) :- sought_key(Key, Above), invalid(_, at(Node, Above), _).
obscured_key(Node, Key) :-
    sought_key(Key, Above),
    field(Node, Above, map(Size)),
    Size > 0,
    not subkey(Above, _, _).

omitted(Node, Key) :-
    sought_key(Key, Key),
    whole_node(Node),
    not field(Node, Key, _),
    not obscured_key(Node, Key).
