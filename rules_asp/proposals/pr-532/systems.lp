% One system has one description, whichever model it runs.

#program pr532_descriptions.
%! rule system-description-across-curves per system: All curves of a system describe it alike
%! clause PR 532
%! why The curves are published as one system's. Within a curve, system-description-consistency checks this.
%! error differs(Path, Key): {key} is {found} here, but {bound} in the system's other curves
%! fix Give every curve the same value, or submit the other system in a folder of its own
represents_curve(System, Point) :- model_folder(System, Curve, _), reference_description(Curve, Point).
system_key(System, Path, Key) :- model_folder(System, Curve, _), described_key(Curve, Path, Key).
agree("system-description-across-curves", System, differs(Path, Key), at(Node, Key), Value) :-
    represents_curve(System, Point),
    system_key(System, Path, Key),
    as_written(Point, Path, Key, Value),
    described_node(Point, Path, Node).
agree("system-description-across-curves", System, differs(Path, Key), at(Node, Key), absent) :-
    represents_curve(System, Point),
    system_key(System, Path, Key),
    described_node(Point, Path, Node),
    not as_written(Point, Path, Key, _).
needs("system-description-across-curves", System, desc(Point)) :-
    model_folder(System, Curve, _),
    point(Curve, Point).

#program pr532_system_name.
%! rule system-name-consistency per system: The system has one name
%! clause PR 532
%! why Results are published under it.
%! error blank: system_name is blank
%! error differs: system_name is {found} here, but {bound} at other points
%! fix Give every system_desc.json of the system the same name
%! means stated_system_name(System, File, Name): the system is named {Name:quoted}
stated_system_name(System, desc(Point), Name) :-
    model_folder(System, Curve, _),
    point(Curve, Point),
    field(desc(Point), "system_name", Name).
agree("system-name-consistency", System, differs, at(File, "system_name"), Name) :-
    stated_system_name(System, File, Name).
violation("system-name-consistency", System, blank, at(File, "system_name")) :-
    stated_system_name(System, File, Name),
    @strip(Name) = "".
needs("system-name-consistency", System, at(desc(Point), "system_name")) :-
    model_folder(System, Curve, _),
    point(Curve, Point).
