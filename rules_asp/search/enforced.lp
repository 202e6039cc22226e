% A curve without an error of the rules that are assumed to be enforced.
{ enforced(Rule) } :- rule(Rule, _).
:- enforced(Rule), flaw(main, Rule, error).
