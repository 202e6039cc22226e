"""What differs between two policies, and the rules and other answers that each difference can reach."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import unified_diff
from typing import Any

from ....engine.language.clauses import Clause, Compound, Variable, signature
from ....engine.language.graph import goal
from ....engine.language.parts import Part, Rule
from ....engine.policy.catalog import CATALOG, rows
from ....engine.policy.contract import ENTRIES, READ_BY_PYTHON, answer_of
from ....engine.policy.dependence import ERRORS, ascent, reached, rules_among
from ....engine.policy.in_effect import Policy
from ....engine.policy.questions import read_questions
from ....engine.sorts.keys import keys_read
from ..provenance import settings


@dataclass(frozen=True)
class PolicyDifference:
    """``kind`` is value, reading, rule, severity, exception, part or declaration. None is what is not there.

    It may change the findings of ``rules``, and the other ``answers``. ``lines`` are those that changed.
    """

    kind: str
    name: str
    before: Any
    after: Any
    rules: tuple[str, ...]
    answers: tuple[str, ...]
    lines: tuple[str, ...]


@dataclass
class _Source:
    """A difference, with the ``atoms`` that it changes at first hand, and the rule or entry that it is of."""

    kind: str
    name: str
    before: Any
    after: Any
    atoms: Sequence[Compound] = ()
    rule: str | None = None
    entry: str | None = None
    lines: Sequence[str] = ()

    @property
    def loosens(self) -> bool:
        """Whether it can only take errors away from its own rule."""
        excepts = self.kind == "exception" and self.before is None
        return excepts or (self.kind == "severity" and self.after != "error")


class Changes:
    """Only the ``rules`` may judge differently, whatever the files, declarations and readings are."""

    def __init__(self, before: Policy, after: Policy) -> None:
        self._policies = self._before, self._after = before, after
        kinds = (self._values, self._readings, self._rules, self._exceptions, self._declarations)
        self._sources = [source for kind in kinds for source in kind()]
        self._sources += self._asked_keys()
        self.found = list(map(self._difference, self._sources))
        self.rules = list(dict.fromkeys(rule for each in self.found for rule in each.rules))

    def tightened(self, through: Callable[[Compound], bool] = bool) -> set[str]:
        """Return the rules that may give an error anew, by way of such atoms alone."""
        sources = [each for each in self._sources if not each.loosens]
        atoms = reached(self._policies, (atom for each in sources for atom in each.atoms), through)
        found = {*rules_among(atoms, self._policies, ERRORS), *(each.rule for each in sources if each.rule)}
        # Another rule may read the outcome of one that was loosened.
        loosening = (each for each in self._sources if each.loosens)
        return found.union(*({*self._difference(each).rules} - {each.rule} for each in loosening))

    def _difference(self, source: _Source) -> PolicyDifference:
        atoms = reached(self._policies, source.atoms)
        rules = dict.fromkeys([*filter(None, [source.rule]), *rules_among(atoms, self._policies)])
        read = [atom.name for atom in atoms if signature(atom) in READ_BY_PYTHON]
        answers = sorted({*map(answer_of, [*read, source.entry] if source.entry in ENTRIES else read)})
        told = source.kind, source.name, source.before, source.after
        return PolicyDifference(*told, tuple(rules), tuple(answers), tuple(source.lines))

    def _values(self) -> Iterator[_Source]:
        old, new = ({each.name: each for each in settings(policy)} for policy in self._policies)
        for name in old | new:
            was, now = (side[name].value if name in side else None for side in (old, new))
            if repr(was) != repr(now):
                entry = (new.get(name) or old[name]).entry.name
                yield _Source("value", name, was, now, self._changed_facts(entry, name), entry=entry)

    def _changed_facts(self, entry: str, name: str) -> list[Compound]:
        """Return the facts about this value, or a key above it, that only one policy states."""
        old, new = (set(rows(p.catalog[entry])) if entry in p.catalog else set() for p in self._policies)
        dotted = {row: ".".join(map(str, row)) + "." for row in old ^ new}
        wanted = f"{name}."
        own = [row for row, text in dotted.items() if text.startswith(wanted) or wanted.startswith(text)]
        whole = [goal(CATALOG[1], 2, entry)] if own and name == entry else []
        return [*(Compound(CATALOG[0], row) for row in own), *whole]

    def _readings(self) -> Iterator[_Source]:
        old, new = ({each.id: each.chosen for each in policy.readings.values()} for policy in self._policies)
        for name in old | new:
            if old.get(name) != new.get(name):
                yield _Source("reading", name, old.get(name), new.get(name), [goal("reading", 2, name)])

    def _rules(self) -> Iterator[_Source]:
        """The lines of a part count as its rule's, if it has just one."""
        parts = {each.name: each for each in self._parts()}
        homes = defaultdict(set)
        for rule in (rule for policy in self._policies for rule in policy.rules.values()):
            homes[rule.part.name].add(rule.id)
        for name in self._before.rules | self._after.rules:
            old, new = (policy.rules.get(name) for policy in self._policies)
            owned = (rule.part.name for rule in (old, new) if rule and homes[rule.part.name] == {name})
            own = [parts.pop(part) for part in owned if part in parts]
            differs = _traits(old) != _traits(new)
            if own or differs or wording(old) != wording(new):
                atoms = [*(atom for each in own for atom in each.atoms), *[goal("rule", 2, name)] * differs]
                titles, lines = (old and old.title, new and new.title), [x for e in own for x in e.lines]
                yield _Source("rule", name, *titles, atoms, name if differs else None, lines=lines)
            if old and new:
                yield from _severities(old, new)
        yield from parts.values()

    def _parts(self) -> Iterator[_Source]:
        """A piece counts under its whole, and a replaced definition under the part that replaces it."""
        old, new = self._policies
        takers = {
            part.name: taker.name
            for policy, other in ((old, new), (new, old))
            for part in policy.parts.values()
            for taker in part.cut_by
            if taker.name not in other.parts
        }

        def home(part: Part) -> str:
            return takers.get(name := part.piece_of or part.name, name)

        edits = defaultdict[str, list[Compound]](list)
        for policy, other in ((old, new), (new, old)):
            shared = set(map(_identity, other.graph.clauses))
            for clause in (each for each in policy.graph.clauses if _identity(each) not in shared):
                edits[home(clause.part)] += ascent(policy).heads(clause)
        texts = defaultdict[str, tuple[list[str], list[str]]](lambda: ([], []))
        for side, policy in enumerate(self._policies):
            for part in policy.parts.values():
                texts[home(part)][side].extend(x.rstrip() for x in part.text.splitlines() if x.strip())
        for name, (was, now) in texts.items():
            if was != now or name in edits:
                lines = [line for line in list(unified_diff(was, now, n=0))[2:] if line[0] in "+-"]
                origins = (each.parts[name].origin if name in each.parts else None for each in (old, new))
                yield _Source("part", name, next(origins), next(origins), edits[name], lines=lines)

    def _exceptions(self) -> Iterator[_Source]:
        old, new = ({(e["rule"], e["model"]): e["reason"] for e in p.exceptions} for p in self._policies)
        for key in sorted(old.keys() ^ new.keys()):
            atoms = [goal("excepted", 3, *key)]
            yield _Source("exception", " for ".join(key), old.get(key), new.get(key), atoms, key[0])

    def _declarations(self) -> Iterator[_Source]:
        """A key that only one of them takes, or that they read differently, is declared differently."""
        old, new = (read_questions([each.path for each in p.folders], p.catalog) for p in self._policies)
        for key in old | new:
            if old.get(key) != new.get(key):
                atoms = [goal("declared", 2, key), goal("declared_item", 4, key)]
                yield _Source("declaration", key, key in old or None, key in new or None, atoms)

    def _asked_keys(self) -> Iterator[_Source]:
        """A rule that asks about the absence of any key sees those too that other rules come to ask about."""
        old, new = self._policies
        shared = set(map(_identity, old.graph.clauses)) if old.sought != new.sought else set()
        for clause in (each for each in new.graph.clauses if each.part in new.outside):
            open_keys = (read.by_omission and isinstance(read.key, Variable) for read in keys_read(clause))
            if _identity(clause) in shared and any(open_keys):
                origin = clause.part.origin
                yield _Source("part", clause.part.name, origin, origin, list(ascent(new).heads(clause)))


def wording(rule: Rule | None) -> list[str]:
    """Return what a rule tells its reader, but for its severities."""
    if rule is None:
        return []
    checks = ((each.says, each.fix, *(other.text for other in each.instead)) for each in rule.checks.values())
    return [rule.title, rule.clause, rule.why, *(text for texts in checks for text in texts)]


def _identity(clause: Clause) -> tuple[str, str]:
    """A clause that has only moved within its layer is the same."""
    return clause.part.layer, clause.text


def _traits(rule: Rule | None) -> object:
    """All of a rule's notes that a verdict rests on, but for its severities."""
    return rule and (rule.per, rule.source, rule.part.layer, {k: c.doubt for k, c in rule.checks.items()})


def _severities(old: Rule, new: Rule) -> Iterable[_Source]:
    pairs = {
        key: (check.severity, new.checks[key].severity)
        for key, check in old.checks.items()
        if key in new.checks
    }
    whole = len(set(pairs.values())) == 1
    for key, (was, now) in list(pairs.items())[: 1 if whole else None]:
        if was != now:
            yield _Source("severity", old.id if whole else f"{old.id}/{key}", was, now, rule=old.id)
