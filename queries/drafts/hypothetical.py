"""A curve that has not been run, as a submission of partial files. What they do not say is unknown."""

import re
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.in_effect import Policy
from ...engine.solve.advice import advice_from
from ...facts import SelectionError, Submission, edits
from ...facts.changes import changed
from ...facts.spelling import did_you_mean
from ...facts.terms import fact
from .levels import OFFLINE_FORM, OFFLINE_PATTERN
from .typed_edits import typed_changes

if TYPE_CHECKING:  # it imports pydantic, which a failing `check` should not wait for
    from .curve_spec import CurveSpec

SYSTEM = "planned"
INLINE_SCORE_TO_COME = {"accuracy_scores": [{"dataset_name": "performance", "dataset_type": "performance"}]}


def model_type(policy: Policy, model: str) -> str:
    models = policy.values.models
    if model not in models:
        hint = did_you_mean(model, models) or f"; the models are {', '.join(models)}"
        raise SelectionError(f"{model} is no model of the {policy.cohort} policy{hint}")
    return models[model]["type"]


def pattern_of(policy: Policy, benchmark_type: str) -> str:
    values = policy.values
    return values.agentic_load_pattern if benchmark_type == "agentic" else values.default_load_pattern


def dedicated_level(policy: Policy, model: str, c_max: int, taken: list[int]) -> int:
    """Return the concurrency that the policy asks of a dedicated Offline run, or the next free one."""
    level = _offline_level(policy, model, c_max)
    while level in taken:
        level += 1
    return level


@lru_cache(maxsize=256)
def _offline_level(policy: Policy, model: str, c_max: int) -> int:
    facts = [fact("benchmark", SYSTEM, model), fact("c_max", SYSTEM, c_max)]
    advice = advice_from(policy, facts, about=("offline_level",))
    return max((level for _, level in advice.offline_level), default=c_max)


def offline_point(text: str, policy: Policy, model: str, c_max: int, levels: list[int]) -> tuple[str, int]:
    """Return the mode and the concurrency that a value of ``offline`` stands for."""
    if not re.fullmatch(OFFLINE_PATTERN, text):
        raise SelectionError(f"offline: {OFFLINE_FORM}")
    mode, _, stated = text.partition(":")
    if mode == "dedicated":
        return mode, int(stated) if stated else dedicated_level(policy, model, c_max, levels)
    # With no point at C_max, the highest is elected, and the rules say why that will not do.
    level = int(stated) if stated else c_max if c_max in levels else max(levels)
    if mode == "elected" and level not in levels:
        raise SelectionError(f"the elected point, {level}, is not one of the points")
    return mode, level


def plan_point(
    submission: Submission,
    curve: str,
    level: int,
    pattern: str,
    point: dict[str, Any],
    system: dict[str, Any],
) -> Submission:
    folder = f"{curve}/r{level}"
    if folder in submission.folders:
        raise SelectionError(f"there is a point at concurrency {level} already")
    submission = edits.add_folder(submission, folder, planned=True)
    point = {"concurrency": level} | point
    if point["offline"] != "dedicated":
        point["runtime_settings"] = {"load_pattern": pattern}
    submission = edits.put_data(submission, f"{folder}/point.yaml", point, partial=True)
    return edits.put_data(submission, f"{folder}/system_desc.json", system, partial=True)


def plan_accuracy(submission: Submission, point: str, policy: Policy, agentic: bool) -> Submission:
    """Add an accuracy run with no score yet, beside any inline score that the point has."""
    path = f"{point}/accuracy_results.json"
    scores = submission.data(path).get("accuracy_scores")
    name = policy.values.swebench_dataset if agentic else "accuracy"
    kept = [entry for entry in scores if is_inline(entry)] if isinstance(scores, list) else []
    entries = [*kept, {"dataset_name": name, "dataset_type": "accuracy"}]
    return edits.put_data(submission, path, {"accuracy_scores": entries}, partial=True)


def is_inline(entry: object) -> bool:
    return isinstance(entry, dict) and entry.get("dataset_type", entry.get("dataset_name")) == "performance"


def hypothetical(spec: "CurveSpec", options: PolicyOptions | None = None) -> Submission:
    """Return the submission that a curve would be, to pass to ``check`` or ``explain``."""
    policy = load_policy(options, spec.cohort)
    kind = spec.benchmark_type or model_type(policy, spec.model)
    if "/" in spec.model or not spec.model.strip("."):
        raise SelectionError(f"{spec.model} cannot be the name of a model's folder")
    curve = f"results/{SYSTEM}/{spec.model}"
    mode, offline = offline_point(spec.offline, policy, spec.model, spec.c_max, spec.points)
    levels = [*spec.points, *([offline] if mode == "dedicated" and offline not in spec.points else [])]
    system = {"max_supported_concurrency": spec.c_max}
    system |= {} if spec.c_min_override is None else {"c_min_override": spec.c_min_override}
    submission = Submission(Path("what-if"))
    declared = {"model_name": spec.model} | ({"target_cohort": spec.cohort} if spec.cohort else {})
    for level in levels:
        point = {"offline": mode if level == offline else "none"} | declared
        submission = plan_point(submission, curve, level, pattern_of(policy, kind), point, system)
    for level in spec.accuracy or ():
        if level not in levels:
            raise SelectionError(f"accuracy is to run at {level}, which is not one of the points")
        submission = plan_accuracy(submission, f"{curve}/r{level}", policy, kind == "agentic")
    if spec.accuracy is None:
        # An empty partial file says that this point may or may not get an accuracy run.
        for point_folder in (f"{curve}/r{level}" for level in levels):
            submission = edits.put_data(submission, f"{point_folder}/accuracy_results.json", {}, partial=True)
    return changed(submission, typed_changes(submission, options, set=spec.set))
