"""Ground a policy over facts. The policy is stratified, so grounding alone yields its one answer set."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import chain
from threading import Thread
from typing import NamedTuple

import clingo

from ...facts.spelling import did_you_mean
from ...facts.submission import natural_order
from ...facts.terms import Term, parse
from ..errors import PolicyError
from ..language.functions import FUNCTIONS, TESTS, call
from ..language.symbols import from_symbol, to_symbol
from ..policy.contract import Atoms, Row
from ..policy.in_effect import LAYERS, Policy

_Function = Callable[..., clingo.Symbol | list[clingo.Symbol]]
# Nine facts in ten are of these predicates, each of which has one arity.
_BULK = ("field", "omitted", "written", "decimal", "subkey")
# The primes keep it apart from a policy's functions.
_STATED = "stated''"


class Functions:
    """The context through which the grounder calls ``@`` functions."""

    def __getattr__(self, name: str) -> _Function:
        if name not in FUNCTIONS and name not in TESTS:
            raise PolicyError(f"there is no function @{name}{did_you_mean(name, FUNCTIONS | TESTS)}")
        setattr(self, name, function := _on_symbols(name))
        return function


@cache
def _on_symbols(name: str) -> _Function:
    @lru_cache(maxsize=65536)  # most calls are repeats, and decoding costs more than a function does
    def function(*symbols: clingo.Symbol) -> clingo.Symbol | list[clingo.Symbol]:
        result = call(name, tuple(map(from_symbol, symbols)))
        return [] if result is None else to_symbol(result)

    return function


class Problem(NamedTuple):
    """What a ``Solution`` takes. Each element of ``facts`` is one fact."""

    policy: Policy
    facts: Iterable[str]
    layers: Sequence[str]


class Solution(Atoms):
    """The answer set, decoded one predicate at a time. ``messages`` are the grounder's."""

    def __init__(
        self, policy: Policy, facts: Iterable[str], layers: Sequence[str] = LAYERS, program: str | None = None
    ) -> None:
        """A ``program`` is some of the policy's rules and facts. It is grounded instead of the layers."""
        self.policy = policy
        self.messages: list[str] = []
        if program is None:
            program = policy.rules_in(layers)
            facts = chain(chain.from_iterable(map(policy.facts_in, [layers])), facts)
        self._control = ground(policy, program, facts, self.messages)
        self._rows: dict[tuple[str, int], list[Row]] = {}

    def rows(self, name: str, arity: int) -> list[Row]:
        """They are sorted, so that no answer depends on the order in which clingo derived them."""
        if (name, arity) not in self._rows:
            atoms = map(parse, sorted(self.texts(name, arity), key=natural_order))
            self._rows[name, arity] = [atom.args for atom in atoms if isinstance(atom, Term)]
        return self._rows[name, arity]

    def holds(self, atom: Term) -> bool:
        found = self._control.symbolic_atoms[to_symbol(atom)]
        return found is not None and found.is_fact

    def texts(self, name: str, arity: int) -> Iterable[str]:
        """Every true atom of a predicate, as clingo prints it."""
        for atom in self._control.symbolic_atoms.by_signature(name, arity):
            if not atom.is_fact:
                raise PolicyError(
                    f"the policy leaves {name} undecided: it recurses through `not`, or chooses"
                )
            yield str(atom.symbol)


def ground(
    policy: Policy, program: str, facts: Iterable[str], messages: list[str], search: Sequence[str] = ()
) -> clingo.Control:
    """``search`` holds the solver's flags, if the program has choices.

    If the policy has rules from outside the package, a grounding without end is stopped.
    """
    if policy.outside:
        from .guard import try_within_limits

        facts = stated = list(facts)
        try_within_limits(policy, lambda: _ground(program, stated, [], search), len(stated))
    return _ground(program, facts, messages, search)


def _ground(program: str, facts: Iterable[str], messages: list[str], search: Sequence[str]) -> clingo.Control:
    # Lint reports a predicate that nothing defines, and a part of a policy always has some.
    control = clingo.Control(["--warn=no-atom-undefined", *search], lambda _, text: messages.append(text))
    functions = Functions()
    if not search:  # then the solver need not be given every atom and its name
        control.register_observer(clingo.Observer(), replace=True)
        program += "\n#show."

    def prepare() -> None:
        control.add("rules", [], program)
        control.ground([])  # which rewrites the rules, and grounds none

    try:
        # That needs no Python, so it runs on another core while the facts are made.
        with _meanwhile(prepare):
            stated = "\n".join(_state(facts, functions))
        control.add("base", [], stated)
        control.ground([("base", []), ("rules", [])], functions)
    except RuntimeError as error:
        said = "".join(messages) or str(error)
        raise PolicyError("the policy cannot be grounded:", *said.splitlines()) from error
    return control


@contextmanager
def _meanwhile(work: Callable[[], None]) -> Iterator[None]:
    """concurrent.futures takes a third as long to import as this saves."""
    errors: list[RuntimeError] = []

    def attempt() -> None:
        try:
            work()
        except RuntimeError as error:
            errors.append(error)

    (thread := Thread(target=attempt)).start()
    try:
        yield
    finally:
        thread.join()
    if errors:
        raise errors[0]


def _state(facts: Iterable[str], functions: Functions) -> Iterator[str]:
    """clingo reads a term in a third of the time of a fact, so a function hands it the bulk as terms."""
    bulk: dict[str, list[str]] = {name: [] for name in _BULK}
    for stated in facts:
        if (alike := bulk.get(stated[: stated.find("(")])) is None:
            yield stated
        else:
            alike.append(stated[:-1])
    atoms = {name: clingo.parse_term(f"({','.join(bulk[name])},)").arguments for name in bulk if bulk[name]}
    setattr(functions, _STATED, lambda name: atoms[name.name])
    for name, (first, *_) in atoms.items():
        atom = f"{name}({','.join(f'X{index}' for index in range(len(first.arguments)))})"
        yield f"{atom} :- {atom} = @{_STATED}({name})."
