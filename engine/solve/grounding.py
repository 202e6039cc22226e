"""Ground a policy over facts. The policy is stratified, so grounding alone yields its one answer set."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import chain
from threading import Thread
from typing import NamedTuple

import clingo

from ...facts.terms import Term, Value, parse
from ..errors import PolicyError, nearest
from ..language.functions import FUNCTIONS, TESTS, call
from ..language.symbols import from_symbol, to_symbol
from ..policy.in_effect import LAYERS, Policy

Row = tuple[Value, ...]
_Function = Callable[..., clingo.Symbol | list[clingo.Symbol]]

# Nine facts in ten are of these predicates, each of which has one arity.
_BULK = ("field", "omitted", "written", "decimal", "subkey")
# The primes keep it apart from a policy's functions.
_STATED = "stated''"
# Among the predicates that will be read, this stands for `Solution.grave_rows`.
GRAVE = "grave failure"


class Functions:
    """The context through which the grounder calls ``@`` functions."""

    def __getattr__(self, name: str) -> _Function:
        if name not in FUNCTIONS and name not in TESTS:
            raise PolicyError(f"there is no function @{name}{nearest(name, FUNCTIONS | TESTS)}")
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
    facts: list[str]
    layers: Sequence[str]


class Solution:
    """The answer set, decoded one predicate at a time. ``messages`` are the grounder's."""

    def __init__(self, policy: Policy, facts: Iterable[str], layers: Sequence[str] = LAYERS) -> None:
        self.policy = policy
        self.messages: list[str] = []
        program = policy.rules_in(layers)
        facts = chain(chain.from_iterable(map(policy.facts_in, [layers])), facts)
        if policy.outside:
            from .guard import try_within_limits

            facts = stated = list(facts)
            try_within_limits(policy, lambda: derive(program, stated, []), len(stated))
        self.control = derive(program, facts, self.messages)
        self._rows: dict[tuple[str, int], list[Row]] = {}

    def rows(self, name: str, arity: int) -> list[Row]:
        """The arguments of every true atom of a predicate."""
        if (name, arity) not in self._rows:
            self._rows[name, arity] = list(map(arguments_of, self.texts(name, arity)))
        return self._rows[name, arity]

    def grave_rows(self) -> list[Row]:
        """Those of ``failure``, of which the ones that fail neither submission nor gate may be left out."""
        return self.rows("failure", 5)

    def holds(self, atom: Term) -> bool:
        return is_fact(self.control, atom)

    def texts(self, name: str, arity: int) -> Iterable[str]:
        """Every true atom of a predicate, as clingo prints it."""
        return atom_texts(self.control, name, arity)


def is_fact(control: clingo.Control, atom: Term) -> bool:
    found = control.symbolic_atoms[to_symbol(atom)]
    return found is not None and found.is_fact


def atom_texts(control: clingo.Control, name: str, arity: int) -> Iterator[str]:
    for atom in control.symbolic_atoms.by_signature(name, arity):
        if not atom.is_fact:
            raise PolicyError(f"the policy leaves {name} undecided: it recurses through `not`, or chooses")
        yield str(atom.symbol)


def arguments_of(text: str) -> Row:
    term = parse(text)
    assert isinstance(term, Term)
    return term.args


def ground(
    program: str, facts: str, messages: list[str], arguments: Sequence[str] = (), policy: Policy | None = None
) -> clingo.Control:
    """Ready for a search. Give the ``policy`` of the program, so that one without end is stopped."""
    if policy and policy.outside:
        from .guard import try_within_limits

        try_within_limits(policy, lambda: ground(program, facts, [], arguments), facts.count("\n"))
    control = clingo.Control(list(arguments), logger=lambda _, message: messages.append(message))
    with _policy_faults(messages):
        control.add("base", [], program)
        control.add("base", [], facts)
        control.ground(context=Functions())
    return control


def derive(
    program: str, facts: Iterable[str], messages: list[str], arguments: Sequence[str] = ()
) -> clingo.Control:
    """Ground a stratified program, with no limit on time or memory."""
    control = clingo.Control(list(arguments), logger=lambda _, message: messages.append(message))
    # Nothing is searched, so the solver need not be given every atom and its name.
    control.register_observer(clingo.Observer(), replace=True)
    functions = Functions()

    def prepare() -> None:
        control.add("rules", [], program)
        control.ground([])  # which rewrites the rules, and grounds none

    with _policy_faults(messages):
        # That needs no Python, so it runs on another core while the facts are made.
        with _meanwhile(prepare):
            stated = "\n".join(["#show.", *_state(facts, functions)])
        control.add("base", [], stated)
        control.ground([("base", []), ("rules", [])], functions)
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


@contextmanager
def _policy_faults(messages: list[str]) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        said = "".join(messages) or str(error)
        raise PolicyError("the policy cannot be grounded:", *said.splitlines()) from error
