"""Many answer sets from one grounding.

Preparing the rules costs clingo more than a submission's own facts do, and variants share most of those.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

import clingo

from ...facts.terms import Term, fact, predicate_of
from ..errors import PolicyError
from ..language.clauses import Clause
from ..language.reader import read_clauses
from .grounding import GRAVE, Problem, Row, Solution, arguments_of, atom_texts, derive, is_fact
from .liveness import Liveness, mild_checks, needed_for, without_checks
from .tagging import EACH_WORLD, Tagging

# A world is a bit of a native integer.
_MOST_WORLDS = 30
# Of distinct facts. This keeps a grounding within about 300 MB.
_MOST_FACTS = 150_000
# Reading and rewriting the rules costs about as much as preparing them twice.
_FEWEST_WORLDS = 3
# A pool makes each rule that reads it longer, so it must save this many facts for each world.
_POOL_SAVES = 100

# Facts by their predicate.
_Inputs = dict[str, list[str]]


def solve_each(questions: Iterable[Problem], mainly: Sequence[str] = ()) -> Iterator[Solution]:
    """What ``Solution`` gives for each, in order. Those whose policies have the same rules go together.

    With ``mainly``, only what those predicates rest on is grounded together; the rest, alone and on demand.
    """
    for batch in _batches(questions):
        alike = defaultdict(list)
        for position, question in enumerate(batch):
            alike[_Rules(question, mainly)].append(position)
        solved: dict[int, Solution] = {}
        for rules, positions in alike.items():
            solved |= zip(positions, _solve_together(rules, [batch[at] for at in positions]), strict=True)
        yield from (solved.pop(position) for position in range(len(batch)))


def _batches(questions: Iterable[Problem]) -> Iterator[list[Problem]]:
    batch: list[Problem] = []
    distinct: set[str] = set()
    for question in questions:
        batch.append(question)
        distinct.update(question.facts)
        if len(batch) == _MOST_WORLDS or len(distinct) > _MOST_FACTS:
            yield batch
            batch, distinct = [], set()
    yield batch


class _Rules:
    """Equal for policies that differ only in their facts."""

    def __init__(self, question: Problem, mainly: Sequence[str]) -> None:
        self.parts = question.policy.parts_in(question.layers)
        self.names = tuple("failure" if name == GRAVE else name for name in mainly)
        self.left_out = mild_checks(question.policy) if GRAVE in mainly else frozenset()
        self._key = tuple(part.text for part in self.parts), self.names, self.left_out

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Rules) and self._key == other._key


class _Selected:
    """The clauses to ground. ``needed`` is None where that is all; ``lacking`` are only partly derived."""

    def __init__(self, rules: _Rules) -> None:
        self.clauses: Sequence[Clause] = [clause for part in rules.parts for clause in read_clauses(part)]
        self.needed: frozenset[str] | None = None
        self.lacking: frozenset[str] = frozenset()
        if rules.left_out:
            clauses, _ = needed_for(rules.names, self.clauses)
            self.clauses, self.lacking = without_checks(rules.left_out, clauses)
        if rules.names:
            self.clauses, self.needed = needed_for(rules.names, self.clauses)
        self.liveness = Liveness(self.clauses)

    def reads(self, name: str) -> bool:
        return self.needed is None or name in self.needed


_selected = lru_cache(maxsize=16)(_Selected)


@lru_cache(maxsize=32)
def _tagging(rules: _Rules, varying: frozenset[str], shared: frozenset[str]) -> Tagging:
    return Tagging(_selected(rules).clauses, varying, shared)


def _solve_together(rules: _Rules, questions: list[Problem]) -> list[Solution]:
    if len(questions) >= _FEWEST_WORLDS or questions[0].policy.is_read:
        try:
            grounding = _Grounding(rules, questions)
            return [_World(grounding, 1 << index, question) for index, question in enumerate(questions)]
        except PolicyError:
            pass  # one by one, the fault is told in the author's own terms, and within the usual limits
    return [Solution(*question) for question in questions]


class _Grounding:
    def __init__(self, rules: _Rules, questions: list[Problem]) -> None:
        bits = [1 << index for index in range(len(questions))]
        masks: dict[str, int] = defaultdict(int)
        for bit, (policy, facts, layers) in zip(bits, questions, strict=True):
            for stated in (*policy.facts_in(layers), *facts):
                masks[stated] |= bit
        self.selected = selected = _selected(rules)
        self._masks = masks
        by_name: _Inputs = defaultdict(list)
        for stated in masks:
            by_name[predicate_of(stated)].append(stated)
        inputs = {name: alike for name, alike in by_name.items() if selected.reads(name)}
        self.tagged = _tagging(rules, *_inputs_that_differ(inputs, masks, len(bits)))
        stated_once = [f"{EACH_WORLD}({bit})." for bit in bits]
        for name, alike in inputs.items():
            stated_once += self._with_tags(name, alike, bits) if name in self.tagged.names else alike
        self.messages: list[str] = []
        program = self.tagged.program(selected.liveness.live(inputs))
        quiet = ["--warn=no-atom-undefined"]  # `#defined` is no clause
        if outside := next((policy for policy, _, _ in questions if policy.outside), None):
            from .guard import try_within_limits

            try_within_limits(outside, lambda: derive(program, stated_once, [], quiet))
        self.control = derive(program, stated_once, self.messages, quiet)
        self._texts: dict[tuple[str, int], dict[int, list[str]]] = {}

    def knows(self, name: str) -> bool:
        return self.selected.reads(name) and name not in self.selected.lacking

    def _with_tags(self, name: str, facts: list[str], bits: list[int]) -> Iterator[str]:
        is_pooled, start = name in self.tagged.pooled, len(name) + 1
        for stated in facts:
            mask, rest = self._masks[stated], stated[start:]
            for tag in (mask,) if is_pooled or mask.bit_count() == 1 else filter(mask.__and__, bits):
                yield f"{name}({tag},{rest}" if rest else f"{name}({tag})."

    def holds(self, atom: Term, bit: int) -> bool:
        if atom.name in self.tagged.pooled:
            return bool(self._masks.get(fact(atom.name, *atom.args), 0) & bit)
        tag = (bit,) if atom.name in self.tagged.names else ()
        return is_fact(self.control, Term(atom.name, (*tag, *atom.args)))

    def texts(self, name: str, arity: int, bit: int) -> Iterable[str]:
        """The atoms of one world, as they would read without their tag."""
        if name not in self.tagged.names:
            return atom_texts(self.control, name, arity)
        if (name, arity) not in self._texts:
            by_tag = self._texts[name, arity] = defaultdict(list)
            for text in atom_texts(self.control, name, arity + 1):
                tag, _, rest = text[len(name) + 1 :].partition("," if arity else ")")
                by_tag[int(tag)].append(f"{name}({rest}" if arity else name)
        return (text for tag, texts in self._texts[name, arity].items() if tag & bit for text in texts)


def _inputs_that_differ(
    inputs: _Inputs, masks: dict[str, int], worlds: int
) -> tuple[frozenset[str], frozenset[str]]:
    """Their names, and of those the ones whose facts mostly stand in several worlds."""
    total = {name: sum(map(int.bit_count, map(masks.__getitem__, facts))) for name, facts in inputs.items()}
    varying = {name: len(facts) for name, facts in inputs.items() if total[name] < worlds * len(facts)}
    shared = (name for name, own in varying.items() if total[name] - own > max(own, _POOL_SAVES * worlds))
    return frozenset(varying), frozenset(shared)


class _World(Solution):
    def __init__(self, grounding: _Grounding, bit: int, question: Problem) -> None:
        self.policy = question.policy
        self.messages = grounding.messages
        self._grounding, self._bit, self._question = grounding, bit, question
        self._rows = {}

    @cached_property
    def control(self) -> clingo.Control:  # type: ignore[override]
        """This world alone, which costs a grounding of its own."""
        return Solution(*self._question).control

    def holds(self, atom: Term) -> bool:
        known = self._grounding.knows(atom.name)
        return self._grounding.holds(atom, self._bit) if known else super().holds(atom)

    def grave_rows(self) -> list[Row]:
        return self._grave_rows if "failure" in self._grounding.selected.lacking else super().grave_rows()

    @cached_property
    def _grave_rows(self) -> list[Row]:
        return list(map(arguments_of, self._grounding.texts("failure", 5, self._bit)))

    def texts(self, name: str, arity: int) -> Iterable[str]:
        known = self._grounding.knows(name)
        return self._grounding.texts(name, arity, self._bit) if known else super().texts(name, arity)
