% want(Side, Severity): the curve passes under that policy, 0 or 1, and fails under the other.
1 { want((0; 1), (error; warning)) } 1.
:- want(0, Severity), faulted(Severity).
:- want(0, Severity), not twin_faulted(Severity).
:- want(1, Severity), twin_faulted(Severity).
:- want(1, Severity), not faulted(Severity).

% because(Rule): and that rule is among those that it fails.
#defined sought/1.
{ because(Rule) } :- sought(Rule).
:- because(Rule), want(0, _), not twin_flaw(main, Rule, _).
:- because(Rule), want(0, _), flaw(main, Rule, _).
:- because(Rule), want(1, _), not flaw(main, Rule, _).
:- because(Rule), want(1, _), twin_flaw(main, Rule, _).
