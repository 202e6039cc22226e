"""Search for submissions that two policies judge differently, and say what was not reached."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ....engine import PolicyOptions
from ....engine.language.parts import Rule
from ....engine.policy.cohorts import find_folder
from ....engine.policy.contract import RUN_VERDICTS
from ....engine.policy.searchable import searchable
from ....engine.solve.search import Deadline
from ....facts.submission import name_of
from ..cases import shipped_example
from .changes import Changes, PolicyDifference
from .evidence import case_trials, probes_of, staged_trials
from .shapes import Bounds, ShapeSearch
from .specimens import EXAMPLE_OF_TYPE
from .trials import EditedExample, Side, Trial, Witness, likely_witnesses, witness

_ATTEMPTS_PER_RULE = 4
# Where a change reaches few rules, they share so many cases.
_CASES = 96


class RuleEffect(NamedTuple):
    """What is known of one rule that a change reaches. ``why`` is the proof that it has no effect."""

    rule: str
    outcome: Literal["witness", "no_effect", "not_decided"]
    stricter: bool = False
    looser: bool = False
    why: str | None = None


class _Attempt(NamedTuple):
    """Trials of which one may show how any of these rules differs."""

    rules: frozenset[str]
    trials: Iterator[Trial]


@dataclass(frozen=True)
class PolicyDiff:
    """``unreached`` are the changes of which no witness shows anything, though they may have an effect."""

    sides: tuple[Side, Side]
    differences: list[PolicyDifference]
    witnesses: list[Witness]
    unreached: list[PolicyDifference]
    bounds: Bounds
    trials: int
    complete: bool
    effects: list[RuleEffect]

    @property
    def undecided(self) -> list[str]:
        return [each.rule for each in self.effects if each.outcome == "not_decided"]

    @property
    def answers(self) -> list[str]:
        """These may change too, beside the rules' findings."""
        return sorted({answer for each in self.differences for answer in each.answers})

    @property
    def decided(self) -> bool:
        return not self.undecided and RUN_VERDICTS not in self.answers

    @property
    def is_one_way(self) -> bool:
        """Whether only one of the two has the rules that the changes reach, so the other fails no more."""
        reached = {each.rule for each in self.effects if each.outcome != "no_effect"}
        return any(reached.isdisjoint(side.policy.rules) for side in self.sides)

    @property
    def verdict(self) -> str:
        """The second policy is stricter than the first, looser, both, or none of these."""
        stricter, looser = (any(each.passes is side for each in self.witnesses) for side in self.sides)
        return "both" if stricter and looser else "stricter" if stricter else "looser" if looser else "none"


def compare(first: str, second: str, options: PolicyOptions, time_limit: float) -> PolicyDiff:
    one, other = (Side(find_folder(name), name, options) for name in (first, second))
    return compare_sides((one, other), time_limit)


def compare_sides(sides: tuple[Side, Side], time_limit: float) -> PolicyDiff:
    return _Comparer(sides, Deadline(time_limit)).compare()


class _Comparer:
    def __init__(self, sides: tuple[Side, Side], deadline: Deadline) -> None:
        self._sides, self._deadline = sides, deadline
        policies = [side.policy for side in sides]
        changes = Changes(*policies)
        self._differences, self._changed = changes.found, changes.rules
        self._witnesses: list[Witness] = []
        self._tried: set[str] = set()
        examples = {kind: shipped_example(name) for kind, name in EXAMPLE_OF_TYPE.items()}
        self._usual = {name_of(example.curves[0]): kind for kind, example in examples.items()}
        placed = [(policy, rule) for policy in policies for rule in self._changed if rule in policy.rules]
        self._of_evidence = {rule for policy, rule in placed if not searchable(policy).searches(rule)}
        self._deciding = {rule for policy, rule in placed if not _gives_only_leads(policy.rules[rule])}

    def compare(self) -> PolicyDiff:
        models = self._models()
        shapes = ShapeSearch(self._sides, models, self._deadline)
        for found in shapes.witnesses(lambda: self._unshown() - self._of_evidence):
            self._keep(found)
        # A search does not see what a rule needs, nor what raises its severity.
        if rules := self._deciding & self._of_evidence | self._unshown():
            plain = (_Attempt(frozenset(), iter([EditedExample(name)])) for name in EXAMPLE_OF_TYPE.values())
            self._try([*plain, *self._probes(models, rules), *self._cases(rules, inherited=False)])
        if rules := self._unshown():
            self._try(self._cases(rules, inherited=True))
        if self._unshown():
            self._try(_Attempt(frozenset(), iter([trial])) for trial in staged_trials(self._sides[0]))
        if rules := self._unshown() & self._of_evidence:
            self._try(self._probes(dict([next(iter(models.items()))]), rules, dedicated=True))
        witnesses = sorted(self._witnesses, key=lambda each: (each.passes is self._sides[1], each.strict))
        effects = list(map(self._effect, self._changed))
        outcomes = {each.rule: each.outcome for each in effects}
        unreached = [
            each
            for each in self._differences
            if {outcomes[rule] for rule in each.rules} - {"no_effect"} == {"not_decided"}
        ]
        done = len(self._tried), not self._deadline.reached
        return PolicyDiff(self._sides, self._differences, witnesses, unreached, shapes.bounds, *done, effects)

    def _effect(self, rule: str) -> RuleEffect:
        if directions := self._directions(rule):
            return RuleEffect(rule, "witness", self._sides[0] in directions, self._sides[1] in directions)
        if rule in self._deciding:
            return RuleEffect(rule, "not_decided")
        return RuleEffect(rule, "no_effect", why="only leads for reviewers, under either policy")

    def _unshown(self) -> set[str]:
        return {rule for rule in self._deciding if not self._directions(rule)}

    def _models(self) -> dict[str, str]:
        """Return the examples' models and those that a change names, each with its type."""
        models = dict(self._usual)
        known = {name: entry for side in self._sides for name, entry in side.policy.values.models.items()}
        for name, entry in known.items():
            if entry.get("type") in EXAMPLE_OF_TYPE and any(_names(each, name) for each in self._differences):
                models[name] = entry["type"]
        return models

    def _probes(self, models: dict[str, str], rules: set[str], dedicated: bool = False) -> Iterator[_Attempt]:
        for probe in () if self._deadline.passed() else probes_of(self._sides, models, dedicated):
            model, attempts = probe.model, Counter[str]()
            own = rules if model in self._usual else rules & self._rules_about(model)
            if any(each.name.startswith(f"models.{model}.") for each in self._differences):
                yield _Attempt(frozenset(), iter([probe.curve]))
            for rule, trials in probe.attempts(own):
                attempts[rule] += 1
                if attempts[rule] <= _ATTEMPTS_PER_RULE:
                    yield _Attempt(frozenset([rule]), trials)

    def _cases(self, rules: set[str], inherited: bool) -> Iterator[_Attempt]:
        """A policy's own cases may show either direction. Inherited ones only serve to reach a change."""
        attempts, most = Counter[str](), max(_ATTEMPTS_PER_RULE, _CASES // len(rules))
        for about, trials in case_trials(self._sides, inherited):
            if open_ := [rule for rule in about & rules if attempts[rule] < most]:
                attempts.update(open_)
                yield _Attempt(frozenset(open_), trials)

    def _try(self, attempts: Iterable[_Attempt]) -> None:
        """Judge the next trial of every open attempt in one grounding, until none is left."""
        waiting = list(attempts)
        while waiting and not self._deadline.passed():
            wave = [(each, trial) for each in waiting if (trial := self._next_trial(each))]
            guesses = likely_witnesses([trial for _, trial in wave], self._sides)
            waiting = []
            for (attempt, trial), guess in zip(wave, guesses, strict=True):
                if not guess or (attempt.rules and attempt.rules.isdisjoint(guess.rules)):
                    waiting.append(attempt)
                elif self._is_new(guess) and not self._deadline.passed():
                    if found := witness(trial, self._sides):
                        self._keep(found)
                    else:
                        waiting.append(attempt)

    def _next_trial(self, attempt: _Attempt) -> Trial | None:
        if attempt.rules and all(self._is_settled(rule) for rule in attempt.rules):
            return None
        trial = next((each for each in attempt.trials if repr(each) not in self._tried), None)
        if trial:
            self._tried.add(repr(trial))
        return trial

    def _is_settled(self, rule: str) -> bool:
        """A rule that only one of the two has can differ in one direction alone."""
        holders = sum(rule in side.policy.rules for side in self._sides)
        return len(self._directions(rule)) >= holders

    def _keep(self, found: Witness) -> None:
        if self._is_new(found):
            self._witnesses.append(found)

    def _is_new(self, found: Witness) -> bool:
        """Return whether it shows a new rule, direction or model, or an error where there was a warning."""
        named = found.rules & self._rules_about(found.model)
        alike = (
            each
            for each in self._witnesses
            if each.passes is found.passes and each.strict <= found.strict
            if not named or each.model == found.model
        )
        return bool(found.rules - {rule for each in alike for rule in each.rules})

    def _rules_about(self, model: str) -> set[str]:
        """Return the rules that a change for this one model reaches."""
        return {rule for each in self._differences if _names(each, model) for rule in each.rules}

    def _directions(self, rule: str) -> set[Side]:
        return {each.passes for each in self._witnesses if rule in each.rules}


def _gives_only_leads(rule: Rule) -> bool:
    """Any other rule gives a warning where it is blocked, whatever the severity of its checks."""
    return rule.source == "review" and all(check.severity == "info" for check in rule.checks.values())


def _names(difference: PolicyDifference, model: str) -> bool:
    return f".{model}." in f"{difference.name}." or difference.name.endswith(f" for {model}")
