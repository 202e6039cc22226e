% From what rules state to one status for each rule and subject. Only this file negates outcomes.

#program subjects.
% What a rule can be `per`. It rests on folders alone, so no bad file can switch a rule off.
curve(Curve) :- point(Curve, _).
subject(submission, ".").
subject(implementation, Folder) :- subfolder("src", _, Folder).
subject(system, System) :- system(System).
subject(model_folder, Curve) :- model_folder(_, Curve, _).
subject(curve, Curve) :- curve(Curve).
subject(point, Point) :- point(_, Point).

covers(Rule, Subject) :- rule(Rule, Kind), subject(Kind, Subject).

% inside(Inner, Outer): a point is inside its curve and its system, and a curve inside its system.
inside(Point, Curve) :- point(Curve, Point).
inside(Curve, System) :- model_folder(System, Curve, _).
inside(Point, System) :- model_folder(System, Curve, _), point(Curve, Point).

#program checks.
% expect(Rule, Subject, Check, Place, Test): the test must hold; if not, Place is to blame.
#defined expect/5.
% violation(Rule, Subject, Check, Place): a failure that is no comparison.
#defined violation/4.
% satisfied(Rule, Subject, Place): a pass that is no comparison.
#defined satisfied/3.
% diagnosis(Where, Name): why checks fail at this folder or place. It picks a fix given by `%! instead`.
#defined diagnosis/2.

judged(Rule, Subject, Check, Place, Test, @meets(Test)) :- expect(Rule, Subject, Check, Place, Test).
met(Rule, Subject, Check, Place, Test) :- judged(Rule, Subject, Check, Place, Test, true).
broken(Rule, Subject, Check, Place, Test) :- judged(Rule, Subject, Check, Place, Test, false).

met(Rule, Subject, stated, Place, stated) :- satisfied(Rule, Subject, Place).
broken(Rule, Subject, Check, Place, stated) :- violation(Rule, Subject, Check, Place).

% listed(Value, Entry): the value is in a catalog list, or is a key of a catalog mapping.
met(Rule, Subject, Check, Place, listed(Value, Entry)) :-
    expect(Rule, Subject, Check, Place, listed(Value, Entry)),
    catalog(Entry, Value).
broken(Rule, Subject, Check, Place, listed(Value, Entry)) :-
    expect(Rule, Subject, Check, Place, listed(Value, Entry)),
    not catalog(Entry, Value).

% given: the field at the place is there, and is not empty text.
met(Rule, Subject, Check, at(Node, Key), given) :-
    expect(Rule, Subject, Check, at(Node, Key), given),
    field(Node, Key, Value),
    Value != "".
broken(Rule, Subject, Check, at(Node, Key), given) :-
    expect(Rule, Subject, Check, at(Node, Key), given),
    omitted(Node, Key).
broken(Rule, Subject, Check, at(Node, Key), given) :-
    expect(Rule, Subject, Check, at(Node, Key), given),
    field(Node, Key, "").

#program agreement.
% agree(Rule, Subject, Check, Place, Value): all places must state one value. The odd one out is to blame.
#defined agree/5.
agreed_on(Rule, Subject, Check, Value) :- agree(Rule, Subject, Check, _, Value).
disputed(Rule, Subject, Check) :-
    agreed_on(Rule, Subject, Check, Value),
    agreed_on(Rule, Subject, Check, Other),
    Value < Other.
votes(Rule, Subject, Check, Value, Votes) :-
    disputed(Rule, Subject, Check),
    agreed_on(Rule, Subject, Check, Value),
    Votes = #count { Place : agree(Rule, Subject, Check, Place, Value) }.
%! means usual(Rule, Subject, Check, Value): the most common value is {Value:quoted}
usual(Rule, Subject, Check, Value) :-
    disputed(Rule, Subject, Check),
    (Votes, Value) = #max { (Count, Stated) : votes(Rule, Subject, Check, Stated, Count) }.

broken(Rule, Subject, Check, Place, equal(Value, Usual)) :-
    agree(Rule, Subject, Check, Place, Value),
    usual(Rule, Subject, Check, Usual),
    Value != Usual.
%! means undisputed(Rule, Subject): all the places that state a value agree
undisputed(Rule, Subject) :- agreed_on(Rule, Subject, _, _), not disputed(Rule, Subject, _).
met(Rule, Subject, stated, folder(Subject), stated) :- undisputed(Rule, Subject).

#program evidence.
% needs(Rule, Subject, Evidence): no pass without it. Evidence is at(Node, Key), a file, or a term for
% which a rule derives have(Evidence).
#defined needs/3.
% have(Evidence): derive it for evidence that is neither a field nor a file.
#defined have/1.
% requires(Rule, Kind, Key): that field of the subject's file, or of each of its points' files.
#defined requires/3.
% reads(Rule, Kind, Key): likewise, for a field that may be left out but must not be unreadable.
#defined reads/3.
% uses(Rule, What): a derived value, for which known(What, Subject) holds here or further out.
#defined uses/2.
% known(What, Subject): the derived value could be worked out for this subject.
%! means known(_, _): -
#defined known/2.
% rests_on(What, Rule): an error of this rule says why the derived value is not known.
#defined rests_on/2.
% awaits(Rule, Subject, Evidence): evidence that no submission carries, and that was not supplied.
#defined awaits/3.

source(Subject, Kind, File) :- document(Subject, Kind, File).
source(Curve, Kind, File) :- point(Curve, Point), document(Point, Kind, File).
have(File) :- readable(File).
%! hide has_field
has_field(Rule, at(Node, Key)) :- needs(Rule, _, at(Node, Key)), field(Node, Key, _).
known_for(What, Subject) :- known(What, Subject).
known_for(What, Subject) :- known(What, Outer), inside(Subject, Outer).

lacks(Rule, Subject, Evidence) :- needs(Rule, Subject, Evidence), not have(Evidence), not has_field(Rule, Evidence).
lacks(Rule, Subject, Evidence) :- awaits(Rule, Subject, Evidence).
lacks(Rule, Subject, at(File, Key)) :-
    requires(Rule, Kind, Key),
    covers(Rule, Subject),
    source(Subject, Kind, File),
    not field(File, Key, _).
lacks(Rule, Subject, at(File, Key)) :-
    requires(Rule, Kind, Key),
    covers(Rule, Subject),
    source(Subject, Kind, File),
    field(File, Key, "").
lacks(Rule, Subject, at(File, Key)) :-
    reads(Rule, Kind, Key),
    covers(Rule, Subject),
    source(Subject, Kind, File),
    not field(File, Key, _),
    not omitted(File, Key).
lacks(Rule, Subject, at(Node, Key)) :-
    expect(Rule, Subject, _, at(Node, Key), given),
    not field(Node, Key, _),
    not omitted(Node, Key).
lacks(Rule, Subject, What) :- uses(Rule, What), covers(Rule, Subject), not known_for(What, Subject).
% A comparison with NaN, or of text with a number, decides nothing.
lacks(Rule, Subject, Place) :- judged(Rule, Subject, _, Place, _, undecided).

#program exemptions.
% exempt(Rule, Subject, Why): the rule does not apply. It must rest on what a file says, not on a lack.
#defined exempt/3.
% only_with(Rule, Kind, Key): the rule applies only where this optional field is given.
#defined only_with/3.
#defined benchmark/2.

exempt(Rule, Subject, @concat("no ", Key, " is given")) :-
    only_with(Rule, Kind, Key),
    covers(Rule, Subject),
    document(Subject, Kind, File),
    omitted(File, Key).
exempt(Rule, Curve, Reason) :- excepted(Rule, Model, Reason), benchmark(Curve, Model).
exempt(Rule, Point, Reason) :- excepted(Rule, Model, Reason), benchmark(Curve, Model), point(Curve, Point).
% A system is excepted only if it runs that model alone.
exempt(Rule, System, Reason) :-
    excepted(Rule, Model, Reason),
    benchmark(Curve, Model),
    model_folder(System, Curve, _),
    not runs_another(System, Model).
runs_another(System, Model) :-
    excepted(_, Model, _),
    model_folder(System, Curve, _),
    not benchmark(Curve, Model).

#program stages.
% For configs and runs, which are judged before their submission is whole.
% premature(Rule, Subject, Place): a later run or file may yet mend this, so it is owed and no failure.
%! hide premature
#defined premature/3.
% raised(Rule, Subject, CheckName): a warning that is an error here.
#defined raised/3.
owing(Rule, Subject, Check, Place, Test) :-
    premature(Rule, Subject, Place),
    broken(Rule, Subject, Check, Place, Test),
    applies(Rule, Subject).
%! word whole_curve: the rest of the submission
awaits(Rule, Subject, whole_curve) :- premature(Rule, Subject, _).

#program status.
not_applicable(Rule, Subject, Why) :- exempt(Rule, Subject, Why), covers(Rule, Subject).
applies(Rule, Subject) :- covers(Rule, Subject), not exempt(Rule, Subject, _).

failure(Rule, Subject, Check, Place, Test) :-
    broken(Rule, Subject, Check, Place, Test),
    applies(Rule, Subject),
    not premature(Rule, Subject, Place).
fails(Rule, Subject) :- failure(Rule, Subject, _, _, _).

% The absence of a violation is never a pass: something must have been met.
passes(Rule, Subject) :-
    met(Rule, Subject, _, _, _),
    applies(Rule, Subject),
    not fails(Rule, Subject),
    not lacks(Rule, Subject, _).

undecided(Rule, Subject) :- applies(Rule, Subject), not fails(Rule, Subject), not passes(Rule, Subject).
pending(Subject) :- planned(Subject).
pending(Subject) :- document(Subject, _, File), partial(File).
pending(Outer) :- pending(Inner), inside(Inner, Outer).
pending(".") :- pending(_).
unknown(Rule, Subject) :- undecided(Rule, Subject), pending(Subject).
unknown(Rule, Subject) :- undecided(Rule, Subject), awaits(Rule, Subject, _).
blocked(Rule, Subject) :- undecided(Rule, Subject), not unknown(Rule, Subject).
