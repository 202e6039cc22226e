"""The official ``--seed-sets`` and ``--approved-drafters`` files, as catalog values."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...facts.fields import as_json
from ..errors import PolicyError
from .catalog import Catalog, read_yaml
from .cohorts import COHORT_NAME

_SEEDS = ("scheduler_rng_seed", "sample_index_rng_seed", "model_seed")
_DRAFTER_KEYS = ("benchmark", "approved_cohort", "model_id", "weight_checksum", "target_checksum")


def apply_registry(catalog: Catalog, name: str, path: Path) -> str | None:
    """Replace an entry by a file's list. Returns the cause if the file is unusable."""
    fault, value = None, None
    try:
        value = _READERS[name](read_yaml(path))
    except PolicyError as error:
        fault = str(error)
    except (TypeError, ValueError, OverflowError) as error:
        fault = f"{path}: {error}"
    catalog[name] = replace(catalog[name], value=value, origin=str(path), path=path, before=catalog[name])
    return fault


def _entries(holder: dict[Any, Any], key: str, needed: str) -> list[dict[Any, Any]]:
    entries = holder.get(key)
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise ValueError(f"`{key}` must be a list of mappings")
    for index, entry in enumerate(entries):
        if not isinstance(entry.get(needed), str) or not entry[needed]:
            raise ValueError(f"{key}.{index} has no `{needed}`")
    return entries


def _seed_sets(data: dict[Any, Any]) -> dict[str, Any]:
    wrapped = isinstance(data.get("cohort"), dict)
    published = data["cohort"].get("cohort-id") if wrapped else None
    if published is not None and not COHORT_NAME.fullmatch(str(published)):
        raise ValueError(f"the cohort-id {published} is not of the form 2026-10-C1")
    sets = {}
    for entry in _entries(data["cohort"] if wrapped else data, "seed_sets", "id"):
        if lacking := [seed for seed in _SEEDS if entry.get(seed) is None]:
            raise ValueError(f"seed set {entry['id']} has no {lacking[0]}")
        cohorts = entry.get("cohorts")
        if not isinstance(cohorts, list | None):
            raise ValueError(f"`cohorts` of seed set {entry['id']} must be a list")
        window = {"published": published} if cohorts is None else {"cohorts": list(map(str, cohorts))}
        sets[entry["id"]] = {seed: int(entry[seed]) for seed in _SEEDS} | window
    if not sets:
        raise ValueError("it lists no seed set")
    return sets


def _drafters(data: dict[Any, Any]) -> dict[str, Any]:
    drafters = {}
    for index, entry in enumerate(_entries(data, "drafters", "benchmark") if data else []):
        drafter = {key: str(entry[key]) for key in _DRAFTER_KEYS if entry.get(key) is not None}
        if "weight_checksum" not in drafter and "target_checksum" not in drafter:
            raise ValueError(f"drafters.{index} has neither a weight_checksum nor a target_checksum")
        if entry.get("configuration"):
            drafter["configuration"] = as_json(entry["configuration"])
        drafters[f"{drafter.get('model_id', 'drafter')} #{index + 1}"] = drafter
    return drafters


_READERS: dict[str, Callable[[dict[Any, Any]], dict[str, Any]]] = {
    "seed_sets": _seed_sets,
    "approved_drafters": _drafters,
}
