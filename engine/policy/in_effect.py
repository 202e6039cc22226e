"""A policy in effect: a cohort's parts and catalog, with each child's changes laid over them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...facts.fields import Sought
from ...facts.spelling import did_you_mean
from ...facts.terms import Term, fact
from ..errors import PolicyError
from ..language.parts import Check, Part, Rule
from .catalog import Catalog, catalog_facts
from .cohorts import PolicyFolder
from .contract import Values
from .readings import Readings

if TYPE_CHECKING:
    from ..language.graph import Graph

# The folder of an .lp file gives its layer. These four judge a submission; searches ground `prelude` and
# `shape` alone. `review` joins only when leads are asked for, and `calendar` when something is declared.
# `timeline` and `classify` build on `calendar`, and join for those commands alone, as does `assemble`.
# `advice` is grounded afterwards, over the answer set.
# `round` joins with `review`. Across submissions, it and `compare` are grounded with the prelude alone.
LAYERS = ("prelude", "files", "shape", "evidence")
_ON_REQUEST = (
    "review",
    "round",
    "calendar",
    "timeline",
    "classify",
    "assemble",
    "client",
    "advice",
    "compare",
)
ALL_LAYERS = (*LAYERS, *_ON_REQUEST)


@dataclass(frozen=True)
class PolicyOptions:
    """How to choose and change the policy. The defaults judge a submission by its own cohort."""

    cohort: str | None = None
    policies: Sequence[str | Path] = ()
    params: Sequence[str] = ()
    readings: Sequence[str] = ()
    seed_sets: Path | str | None = None
    approved_drafters: Path | str | None = None
    declarations: Path | str | None = None
    declare: Sequence[str] = ()

    def for_gate(self) -> "PolicyOptions":
        """Keep only the options that the official checker can be given too."""
        return PolicyOptions(seed_sets=self.seed_sets, approved_drafters=self.approved_drafters)


class PolicyChange(NamedTuple):
    """What a folder does to a rule or a part: adds, replaces, withdraws, excepts, or sets its severity."""

    folder: PolicyFolder
    verb: str
    name: str
    detail: str


@dataclass(eq=False)
class Policy:
    """``outside`` holds the parts from outside the package, and ``dropped`` those no longer in effect.

    ``homes`` gives the part of each rule that there has been, withdrawn or not. ``sought`` has the keys
    whose absence the facts of a submission must state for it.
    """

    folders: list[PolicyFolder]
    options: PolicyOptions
    parts: dict[str, Part] = field(default_factory=dict)
    catalog: Catalog = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    exceptions: list[dict[str, str]] = field(default_factory=list)
    registry_faults: dict[str, str] = field(default_factory=dict)
    readings: Readings = field(default_factory=dict)
    declared: list[str] = field(default_factory=list)
    changes: list[PolicyChange] = field(default_factory=list)
    outside: list[Part] = field(default_factory=list)
    dropped: list[Part] = field(default_factory=list)
    homes: dict[str, Part] = field(default_factory=dict)
    sought: Sought = field(default_factory=dict)

    @property
    def cohort(self) -> str:
        return [folder.name for folder in self.folders if folder.is_cohort][-1]

    @property
    def proposals(self) -> list[str]:
        return [folder.name for folder in self.folders if not folder.is_cohort]

    @property
    def sources_read(self) -> str:
        return self._latest("sources_read")

    @property
    def official_checker(self) -> str:
        """The release whose verdict the rules of the source ``checker`` give."""
        return self._latest("official_checker")

    def _latest(self, key: str) -> str:
        stated = (folder.manifest.get(key) for folder in self.folders if folder.is_cohort)
        return str([value for value in stated if value][-1])

    @cached_property
    def values(self) -> Values:
        return Values(self.catalog)

    @cached_property
    def words(self) -> dict[str, str]:
        return {name: word for part in self.parts.values() for name, word in part.words.items()}

    @cached_property
    def graph(self) -> "Graph":
        from ..language.graph import Graph  # a passing `check` never needs it

        return Graph(self.parts.values())

    @property
    def is_read(self) -> bool:
        """Whether ``graph`` is there at no cost."""
        return "graph" in vars(self)

    def rule(self, rule_id: str) -> Rule:
        if rule_id not in self.rules:
            raise PolicyError(f"there is no rule {rule_id}{did_you_mean(rule_id, self.rules)}")
        return self.rules[rule_id]

    def check(self, rule: Rule, name: str) -> Check:
        if name not in rule.checks:
            where = f"{rule.part.path}:{rule.part.line}"
            raise PolicyError(f"{where}: {rule.id} has no wording for its check `{name}`")
        return rule.checks[name]

    def rules_in(self, layers: Sequence[str]) -> str:
        return "\n".join(part.text for part in self.parts_in(layers))

    def parts_in(self, layers: Sequence[str]) -> list[Part]:
        layers = self._joined(layers)
        return [part for part in self.parts.values() if part.layer in layers]

    def facts_in(self, layers: Sequence[str]) -> list[str]:
        layers = self._joined(layers)
        rules = (rule for rule in self.rules.values() if rule.part.layer in layers)
        return [*(fact("rule", rule.id, Term(rule.per)) for rule in rules), *self._facts]

    def _joined(self, layers: Sequence[str]) -> Sequence[str]:
        calendar = ["calendar"] if self.declared and "evidence" in layers else []
        return (*layers, *calendar, *(["round"] if "review" in layers else []))

    @cached_property
    def _facts(self) -> list[str]:
        return list(self._state())

    def _state(self) -> Iterator[str]:
        yield from catalog_facts(self.catalog)
        yield from self.declared
        yield from (fact("reading", reading.id, reading.chosen) for reading in self.readings.values())
        for exception in self.exceptions:
            yield fact("excepted", exception["rule"], exception["model"], exception["reason"])
        yield from (fact("registry_fault", name, cause) for name, cause in self.registry_faults.items())

    def summary(self) -> dict[str, object]:
        return {
            "cohort": self.cohort,
            "sources_read": self.sources_read,
            "proposals": self.proposals,
            "params": list(self.options.params),
            "readings": list(self.options.readings),
        }
