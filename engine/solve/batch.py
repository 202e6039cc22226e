"""Many answer sets from one grounding.

Preparing the rules costs clingo more than a submission's own facts do, and variants share most of those.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...facts.terms import Term, fact, predicate_of
from ..errors import PolicyError
from ..language.graph import Graph
from ..language.parts import Part
from .grounding import Problem, Solution
from .liveness import Liveness
from .tagging import EACH_WORLD, Tagging

# A world is a bit of a native integer.
_MOST_WORLDS = 30
# So many distinct facts keep a grounding within about 300 MB.
_MOST_FACTS = 150_000
# Reading and rewriting the rules costs about as much as preparing them twice.
_FEWEST_WORLDS = 3
# A pool makes each rule that reads it longer, so it must save this many facts for each world.
_POOL_SAVES = 100

_FactsByPredicate = dict[str, list[str]]


def solve_each(problems: Iterable[Problem]) -> Iterator[Solution]:
    """Give the ``Solution`` of each, in order. Those whose policies have the same rules go together."""
    for batch in _batches(problems):
        alike = defaultdict(list)
        for position, (policy, _, layers) in enumerate(batch):
            alike[_Rules(policy.parts_in(layers))].append(position)
        solved: dict[int, Solution] = {}
        for rules, positions in alike.items():
            solved |= zip(positions, _solve_together(rules, [batch[at] for at in positions]), strict=True)
        yield from (solved.pop(position) for position in range(len(batch)))


def _batches(problems: Iterable[Problem]) -> Iterator[list[Problem]]:
    batch: list[Problem] = []
    distinct: set[str] = set()
    for problem in problems:
        batch.append(problem._replace(facts=list(problem.facts)))
        distinct.update(batch[-1].facts)
        if len(batch) == _MOST_WORLDS or len(distinct) > _MOST_FACTS:
            yield batch
            batch, distinct = [], set()
    yield batch


class _Rules:
    """Two are equal if their policies differ only in facts."""

    def __init__(self, parts: list[Part]) -> None:
        self.parts = parts
        self._texts = tuple(part.text for part in parts)

    def __hash__(self) -> int:
        return hash(self._texts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Rules) and self._texts == other._texts


@lru_cache(maxsize=16)
def _read(rules: _Rules) -> tuple[Graph, Liveness]:
    graph = Graph(rules.parts)
    return graph, Liveness(graph.clauses)


_tagging = lru_cache(maxsize=32)(Tagging)


def _solve_together(rules: _Rules, problems: list[Problem]) -> list[Solution]:
    if len(problems) >= _FEWEST_WORLDS or problems[0].policy.is_read:
        try:
            worlds = _Worlds(*_read(rules), problems)
            return [_World(worlds, 1 << index, problem) for index, problem in enumerate(problems)]
        except PolicyError:
            pass  # one by one, the fault is told in the author's own terms, and within the usual limits
    return [Solution(*problem) for problem in problems]


class _Worlds:
    """One grounding of several problems. Each fact has a mask, with the bit of each world that states it."""

    def __init__(self, graph: Graph, liveness: Liveness, problems: list[Problem]) -> None:
        bits = [1 << index for index in range(len(problems))]
        self._masks: dict[str, int] = defaultdict(int)
        for bit, (policy, facts, layers) in zip(bits, problems, strict=True):
            for stated in (*policy.facts_in(layers), *facts):
                self._masks[stated] |= bit
        inputs: _FactsByPredicate = defaultdict(list)
        for stated in self._masks:
            inputs[predicate_of(stated)].append(stated)
        self._tagging = _tagging(graph, *_inputs_that_differ(inputs, self._masks, len(bits)))
        tagged = [f"{EACH_WORLD}({bit})." for bit in bits]
        for name, alike in inputs.items():
            tagged += self._with_tags(name, alike, bits) if name in self._tagging.names else alike
        policy = max((problem.policy for problem in problems), key=lambda policy: len(policy.outside))
        self.solution = Solution(policy, tagged, program=self._tagging.program(liveness.live(inputs)))
        self._texts: dict[tuple[str, int], dict[int, list[str]]] = {}

    def _with_tags(self, name: str, facts: list[str], bits: list[int]) -> Iterator[str]:
        is_pooled, start = name in self._tagging.pooled, len(name) + 1
        for stated in facts:
            mask, rest = self._masks[stated], stated[start:]
            for tag in (mask,) if is_pooled or mask.bit_count() == 1 else filter(mask.__and__, bits):
                yield f"{name}({tag},{rest}" if rest else f"{name}({tag})."

    def holds(self, atom: Term, bit: int) -> bool:
        if atom.name in self._tagging.pooled:
            return bool(self._masks.get(fact(atom.name, *atom.args), 0) & bit)
        tag = (bit,) if atom.name in self._tagging.names else ()
        return self.solution.holds(Term(atom.name, (*tag, *atom.args)))

    def texts(self, name: str, arity: int, bit: int) -> Iterable[str]:
        """The atoms of one world, as they would read without their tag."""
        if name not in self._tagging.names:
            return self.solution.texts(name, arity)
        if (name, arity) not in self._texts:
            by_tag = self._texts[name, arity] = defaultdict(list)
            for text in self.solution.texts(name, arity + 1):
                tag, _, rest = text[len(name) + 1 :].partition("," if arity else ")")
                by_tag[int(tag)].append(f"{name}({rest}" if arity else name)
        return (text for tag, texts in self._texts[name, arity].items() if tag & bit for text in texts)


def _inputs_that_differ(
    inputs: _FactsByPredicate, masks: dict[str, int], worlds: int
) -> tuple[frozenset[str], frozenset[str]]:
    """Return their names, and apart from that the names whose facts mostly stand in several worlds."""
    total = {name: sum(map(int.bit_count, map(masks.__getitem__, facts))) for name, facts in inputs.items()}
    varying = {name: len(facts) for name, facts in inputs.items() if total[name] < worlds * len(facts)}
    shared = (name for name, own in varying.items() if total[name] - own > max(own, _POOL_SAVES * worlds))
    return frozenset(varying), frozenset(shared)


class _World(Solution):
    def __init__(self, worlds: _Worlds, bit: int, problem: Problem) -> None:
        self.policy = problem.policy
        self.messages = worlds.solution.messages
        self._worlds, self._bit = worlds, bit
        self._rows = {}

    def holds(self, atom: Term) -> bool:
        return self._worlds.holds(atom, self._bit)

    def texts(self, name: str, arity: int) -> Iterable[str]:
        return self._worlds.texts(name, arity, self._bit)
