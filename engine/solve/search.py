"""One optimising search under a time limit."""

import time
from collections.abc import Iterable, Sequence

import clingo

from ...facts.terms import Term, Value
from ..language.symbols import from_symbol, to_symbol
from ..policy.contract import Row, SearchAtoms
from ..policy.in_effect import Policy
from .grounding import ground

TIME_LIMIT_S = 20.0


class Deadline:
    """``reached`` stays true once any search was cut short, so its answer is not proven best."""

    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds
        self.reached = False

    @property
    def remaining(self) -> float:
        return max(self._end - time.monotonic(), 0)

    def passed(self) -> bool:
        self.reached |= not self.remaining
        return not self.remaining


class Choice(SearchAtoms):
    """The shown atoms of one answer."""

    def __init__(self, atoms: Iterable[Value]) -> None:
        self.atoms = tuple(atom for atom in atoms if isinstance(atom, Term))

    def rows(self, name: str, arity: int) -> list[Row]:
        return [atom.args for atom in self.atoms if atom.name == name]


class Search:
    # Even past the deadline, a search gets a moment in which to find some answer.
    _GRACE_S = 0.25
    # Ctrl-C is noticed only between two waits.
    _POLL_S = 0.1

    def __init__(
        self,
        policy: Policy,
        program: str,
        facts: Iterable[str],
        deadline: Deadline,
        flags: Sequence[str] = (),
    ) -> None:
        self._deadline = deadline
        flags = flags or ["--opt-strategy=usc", "--opt-usc-shrink=min"]
        self._control = ground(policy, program, facts, [], flags)

    def best(self, assumed: Iterable[tuple[Term, bool]] = ()) -> Choice | None:
        assumptions = [(to_symbol(atom), holds) for atom, holds in assumed]
        found: list[Sequence[clingo.Symbol]] = []
        with self._control.solve(
            assumptions, on_model=lambda m: found.append(m.symbols(shown=True)), async_=True
        ) as run:
            end = time.monotonic() + max(self._deadline.remaining, self._GRACE_S)
            while not run.wait(self._POLL_S):
                if time.monotonic() > end:
                    self._deadline.reached = True
                    run.cancel()
        return Choice(map(from_symbol, sorted(found[-1]))) if found else None

    def forbid(self, atoms: Iterable[Term]) -> None:
        """Exclude each answer in which all of these hold."""
        found = [self._control.symbolic_atoms[to_symbol(atom)] for atom in atoms]
        if all(atom is not None and atom.literal for atom in found):
            with self._control.backend() as backend:
                backend.add_rule([], [atom.literal for atom in found if atom is not None])
