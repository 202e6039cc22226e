"""Which open readings can matter to a submission."""

from itertools import product

from ..engine.language.clauses import Atom, Compound, Variable, body_atoms
from ..engine.language.matcher import Matcher
from ..engine.solve.grounding import Solution


def _reading_of(pattern: Compound) -> str | None:
    return pattern.args[0] if pattern.name == "reading" and isinstance(pattern.args[0], str) else None


def live_readings(solution: Solution) -> set[str]:
    """Return the readings that some rule would consult here. Changing any other one changes no atom."""
    matcher, live = Matcher.over(solution.rows), set[str]()
    for clause in dict.fromkeys(use.clause for use in solution.policy.graph.uses("reading")):
        consulted = {name: pattern for pattern in body_atoms(clause.body) if (name := _reading_of(pattern))}
        if consulted.keys() <= live:
            continue
        rest = [each for each in clause.body if not (isinstance(each, Atom) and _reading_of(each.pattern))]
        # A choice that is a variable may be tested further on, so each of its values is tried.
        open_choices = {
            choice.name: solution.policy.readings[name].choices
            for name, pattern in consulted.items()
            if isinstance(choice := pattern.args[1], Variable)
        }
        for choices in product(*open_choices.values()):
            if next(matcher.solve(rest, dict(zip(open_choices, choices, strict=True))), None) is not None:
                live |= consulted.keys()
    return live
