"""The rule ids, seed sets and drafters that only the policy has, or only the official checker."""

from collections.abc import Iterator, Mapping
from typing import Any

from ....engine.policy.in_effect import Policy
from ....engine.policy.registries import SEEDS
from ....facts.fields import as_json
from .official import OfficialChecker

# What makes two entries the same, and how one is named.
_Entry = tuple[object, str]


def one_sided(policy: Policy, checker: OfficialChecker) -> tuple[list[str], list[str]]:
    """Return what only the checker has, and what only the policy has."""
    theirs, ours = dict(_official(checker)), dict(_ours(policy))
    only_theirs = [theirs[key] for key in theirs if key not in ours]
    return only_theirs, [ours[key] for key in ours if key not in theirs]


def _official(checker: OfficialChecker) -> Iterator[_Entry]:
    yield from ((rule, rule) for rule in checker.rules)
    yield from (_seed_set(each["id"], each, 0) for each in checker.seed_sets)
    for each in checker.drafters:
        settings = each.get("configuration")
        yield _drafter("", each | {"configuration": settings and as_json(settings)})


def _ours(policy: Policy) -> Iterator[_Entry]:
    values = policy.values
    yield from ((rule.id, rule.id) for rule in policy.rules.values() if rule.source == "checker")
    for name, each in (values.seed_sets or {}).items():
        yield _seed_set(name, each, values.seed_adoption_cohorts)
    yield from (_drafter(name, each) for name, each in (values.approved_drafters or {}).items())


def _seed_set(name: str, stated: Mapping[str, Any], window: int) -> _Entry:
    cohorts = stated.get("cohorts") or ()
    first = min(cohorts, default=stated.get("published"))
    when = f"for {len(cohorts) or window} cohorts from {first}" if first else "for no stated cohort"
    said = f"seed set {name} ({', '.join(str(stated.get(seed)) for seed in SEEDS)}), {when}"
    return said, said


def _drafter(name: str, stated: Mapping[str, Any]) -> _Entry:
    keys = ("weight_checksum", "target_checksum", "configuration")
    marks = ", ".join(str(stated[key]) for key in keys if stated.get(key))
    said = (
        f"for {stated.get('benchmark')} ({marks}), approved in {stated.get('approved_cohort') or 'no cohort'}"
    )
    return said, " ".join(filter(None, ["drafter", stated.get("model_id") or name, said]))
