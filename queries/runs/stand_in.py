"""The submission that configs or runs would become. What they do not say is unknown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from pathlib import Path

from ...engine import PolicyOptions, check
from ...engine.load import load_policy
from ...engine.policy.in_effect import Policy
from ...engine.solve.grounding import Solution
from ...facts import SelectionError, Submission, edits
from ...facts.credentials import redact
from ...facts.read import limits
from ...facts.sources.extent import data_path
from ...facts.submission import ROOT, natural_order, parent_of
from ...facts.terms import fact
from ..drafts.hypothetical import SYSTEM, dedicated_level, model_type, pattern_of, plan_accuracy
from .answers import answers
from .entries import ClientInput
from .next_cohort import aimed_cohort

_NOUNS = {"config": "config", "run": "run", "watched": "run", "point": "point folder"}
_UNNAMED = "unknown"
# A curve has a slot for each concurrency, and this one for its dedicated Offline run.
_DEDICATED = 0


@dataclass(frozen=True)
class Intent:
    """What the user's flags say of the curve, and the files do not."""

    model: str | None = None
    c_max: int | None = None


def stand_in(
    path: Path,
    entries: Sequence[ClientInput],
    options: PolicyOptions,
    intent: Intent,
    cohort: str | None = None,
) -> Submission:
    """Return a submission for ``check``, with a curve for each model. A run that cannot count is apart."""
    if len(entries) > limits.POINTS_PER_CURVE:
        raise SelectionError(
            f"{path}: {len(entries)} configs or runs; the limit is {limits.POINTS_PER_CURVE}"
        )
    entries = sorted(entries, key=lambda entry: natural_order(str(entry.run.path)))
    aimed = cohort or aimed_cohort(options)
    # A finished run may be for any cohort that its seeds can serve.
    cohort = aimed if entries[0].stage == "config" else cohort or options.cohort
    builder = _StandInBuilder(path, entries, load_policy(options, cohort), intent, aimed, cohort)
    if entries[0].stage == "config":
        return builder.together(set())
    alone = _verdicts(builder.apart(), options) if entries[1:] else {}
    whole = builder.together({run for run, verdict in alone.items() if verdict in ("again", "unknown")})
    if intent == Intent() or "again" not in _verdicts(whole, options).values():
        return whole
    verdicts = _verdicts(stand_in(path, entries, options, Intent(), cohort), options)
    points = (point for curve in whole.curves for point in whole.points(curve))
    facts = (fact("verdict_without_flags", point, verdicts[whole.origin(point)]) for point in points)
    return replace(whole, stated=(*whole.stated, *facts))


def _verdicts(submission: Submission, options: PolicyOptions) -> dict[str, str]:
    """Return each run's verdict by its path."""
    return {each.path: each.verdict for each in answers(check(submission, options))}


def _benchmarks(policy: Policy, entries: Sequence[ClientInput], model: str | None) -> list[str]:
    """Return each entry's model as the policy knows it, or else as a folder could be named for it."""
    if model:
        model_type(policy, model)
    given = [redact(each.model or _UNNAMED) for each in entries]
    spelt = {text: re.sub(r"[^\w-]+", "_", text)[-100:] for text in given}
    known, unlike = _known_models(policy, tuple(spelt.items()))
    # A relative of a model is spelt much like it.
    spelt |= {text: _UNNAMED for text in spelt if (text, known.get(spelt[text])) in unlike}
    names = [spelt[text] for text in given]
    for entry, name in zip(entries, names, strict=True):
        if model and known.get(name, model) != model:
            raise SelectionError(f"{entry.run.path} names the model {known[name]}, but {model} was asked for")
    return [model or known.get(name, name) for name in names]


@lru_cache(maxsize=32)
def _known_models(
    policy: Policy, spelt: tuple[tuple[str, str], ...]
) -> tuple[dict[str, str], list[tuple[str, str]]]:
    facts = [(fact("model_folder", SYSTEM, name, name), fact("given_name", text)) for text, name in spelt]
    solution = Solution(policy, chain(*facts))
    return dict(solution.benchmark), solution.unlike_model


class _StandInBuilder:
    def __init__(
        self,
        path: Path,
        entries: Sequence[ClientInput],
        policy: Policy,
        intent: Intent,
        aimed: str,
        cohort: str | None,
    ) -> None:
        self.policy, self.intent, self.cohort = policy, intent, cohort
        self.entries = list(zip(entries, _benchmarks(policy, entries, intent.model), strict=True))
        nouns = {_NOUNS[entry.stage] for entry in entries}
        noun = nouns.pop() if len(nouns) == 1 else "run"
        stands_for = f"a {noun}" if len(entries) == 1 else f"{len(entries)} {noun}s"
        stated = (fact("aimed_cohort", aimed), *([fact("bound_cohort", cohort)] if cohort else []))
        self.empty = Submission(path, stands_for=stands_for, origins={ROOT: str(path)}, stated=stated)

    def apart(self) -> Submission:
        self.submission = self.empty
        for entry, model in self.entries:
            self._add_alone(entry, model)
        return self.submission

    def together(self, lost: set[str]) -> Submission:
        if len(self.entries) == 1:
            return self.apart()
        self.submission = self.empty
        for model in dict.fromkeys(model for _, model in self.entries):
            self._add_curve(model, [entry for entry, its_model in self.entries if its_model == model], lost)
        return self.submission

    def _add_curve(self, model: str, entries: list[ClientInput], lost: set[str]) -> None:
        curve = f"results/{SYSTEM}/{model}"
        places: dict[int, ClientInput] = {}
        scored = set()
        whole = entries[0].stage == "config" and len(entries) > 1
        # Of two runs at one concurrency, the one with scores counts.
        for entry in sorted(entries, key=lambda entry: "accuracy" not in entry.run.files):
            slot = None if str(entry.run.path) in lost else self._slot(entry)
            if slot is None:
                self._add_alone(entry, model)
                whole = whole and entry.scores_only
            elif entry.scores_only:
                self._add_alone(entry, model)
                scored.add(slot)
            elif places.setdefault(slot, entry) is not entry:
                self._add_alone(entry, model, twin=places[slot])
        c_max = self._c_max(entries)
        for slot, entry in places.items():
            level = slot or self._offline_level(entry, model, c_max, list(places))
            is_agentic = entry.setting(self.policy, "load_pattern") == pattern_of(self.policy, "agentic")
            elected = slot == c_max and _DEDICATED not in places and not is_agentic
            point = self._add_point(entry, curve, level, c_max, elected)
            if slot in scored and "accuracy" not in entry.run.files:
                self._state(fact("scored_apart", point))
                if entry.stage != "config":
                    self.submission = plan_accuracy(self.submission, point, self.policy, is_agentic)
        if whole and places:
            self._state(fact("planned_whole", curve))

    def _slot(self, entry: ClientInput) -> int | None:
        return _DEDICATED if entry.is_dedicated(self.policy) else entry.level(self.policy)

    def _c_max(self, entries: list[ClientInput]) -> int | None:
        """A run that must be made again still shows how far the curve is meant to reach."""
        stated = (entry.run.data("desc").get("max_supported_concurrency") for entry in entries)
        highest = max(filter(None, map(self._slot, entries)), default=None)
        return self.intent.c_max or next((most for most in stated if type(most) is int), highest)

    def _offline_level(self, entry: ClientInput, model: str, c_max: int | None, taken: list[int]) -> int:
        level = entry.level(self.policy)
        if level and level not in taken:
            return level
        return dedicated_level(self.policy, model, c_max or 1, taken)

    def _add_alone(self, entry: ClientInput, model: str, twin: ClientInput | None = None) -> None:
        curve = f"results/{SYSTEM}-{len(self.submission.systems)}/{model}"
        level = entry.level(self.policy)
        if entry.is_dedicated(self.policy):
            level = self._offline_level(entry, model, self.intent.c_max, [])
        point = self._add_point(entry, curve, level, self.intent.c_max)
        self._state(fact("stands_alone", curve))
        if twin:
            self._state(fact("same_level_as", point, str(twin.run.path)))

    def _add_point(
        self, entry: ClientInput, curve: str, level: int | None, c_max: int | None, elected: bool = False
    ) -> str:
        point = f"{curve}/r{level or 1}"
        offline = "dedicated" if entry.is_dedicated(self.policy) else "elected" if elected else "none"
        implied = {"concurrency": level, "offline": offline, "target_cohort": self.cohort}
        files = entry.files(self.policy, implied, {"max_supported_concurrency": c_max})
        submission = edits.add_folder(self.submission, curve, planned=True)
        submission = edits.add_folder(submission, point, planned=entry.stage != "point")
        named = {data_path(kind, point): file for kind, file in files.items()}
        whole = str(entry.run.path if parent_of(curve) != f"results/{SYSTEM}" else submission.path)
        origins = {**submission.origins, curve: whole, parent_of(curve): whole, **entry.origins(point)}
        self.submission = replace(submission, files={**submission.files, **named}, origins=origins)
        if entry.stage in ("config", "watched"):
            # The mode is not in the file, so the run may or may not be scored.
            self.submission = edits.put_data(self.submission, data_path("accuracy", point), {}, partial=True)
        self._state(*entry.facts(point))
        return point

    def _state(self, *facts: str) -> None:
        self.submission = replace(self.submission, stated=(*self.submission.stated, *facts))
