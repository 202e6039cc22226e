"""The official ``--seed-sets`` and ``--approved-drafters`` files, as catalog values."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...facts.credentials import masked
from ...facts.fields import as_json
from ...facts.read.documents import EMPTY
from ...facts.sources.disk import file_at
from ..errors import PolicyError
from .catalog import Catalog
from .cohorts import COHORT_NAME

SEEDS = ("scheduler_rng_seed", "sample_index_rng_seed", "model_seed")
_DRAFTER_KEYS = ("benchmark", "approved_cohort", "model_id", "weight_checksum", "target_checksum")


def apply_registry(catalog: Catalog, name: str, path: Path) -> str | None:
    """Replace an entry by a file's list. Returns the cause if the file is unusable."""
    fault, value = None, None
    try:
        value = _READERS[name](_mapping_in(path))
    except (TypeError, ValueError, OverflowError) as error:
        fault = f"{path}: {error}"
    catalog[name] = replace(catalog[name], value=value, origin=str(path), path=path, before=catalog[name])
    return fault


def _mapping_in(path: Path) -> dict[Any, Any]:
    """Read as the official checker does, which goes on without a list that it finds malformed."""
    document = file_at(path).document
    if document.encoding not in ("utf-8", "utf-8-sig"):
        raise PolicyError(f"{path}: it stops the official checker, as it is not UTF-8 text; save it as UTF-8")
    if document.problem and document.problem.official_may_read:
        raise PolicyError(f"{path}: {document.problem}")
    if document.problem and document.problem is not EMPTY:
        line = f"line {document.problem_line}: " if document.problem_line else ""
        raise ValueError(line + document.problem)
    if not isinstance(document.data, dict | None):
        raise ValueError("it must hold a mapping of keys to values")
    return document.data or {}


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
        if lacking := [seed for seed in SEEDS if entry.get(seed) is None]:
            raise ValueError(f"seed set {entry['id']} has no {lacking[0]}")
        cohorts = entry.get("cohorts")
        if not isinstance(cohorts, list | None):
            raise ValueError(f"`cohorts` of seed set {entry['id']} must be a list")
        window = {"published": published} if cohorts is None else {"cohorts": list(map(str, cohorts))}
        sets[entry["id"]] = {seed: int(entry[seed]) for seed in SEEDS} | window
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
            drafter["configuration"] = as_json(masked(entry["configuration"]))
        drafters[f"{drafter.get('model_id', 'drafter')} #{index + 1}"] = drafter
    return drafters


_READERS: dict[str, Callable[[dict[Any, Any]], dict[str, Any]]] = {
    "seed_sets": _seed_sets,
    "approved_drafters": _drafters,
}
