"""The steps of a repair: how each reads, and what it does to a draft."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...facts import edits
from ...facts.changes import Edit
from ...facts.submission import name_of, short_name
from ..curves.frames import Frame
from ..drafts.draft import C_MAX, DESCRIPTION, OVERRIDE, POINT, UTILIZATION, Draft
from .hours import Size

POINT_RUNS = ("run_point", "rerun_point", "run_offline")
RUNS = (*POINT_RUNS, "run_accuracy")
DROPS = ("drop_point", "drop_accuracy")
# In the order in which they are applied, and shown.
_TEXTS = {
    "drop_point": "Drop the point {name}",
    "drop_accuracy": "Take the accuracy result out of {name}",
    "run_point": "Run a point at concurrency {level}",
    "rerun_point": "Run {name} again",
    "run_offline": "Run a dedicated Offline point, at concurrency {level}",
    "run_accuracy": "Run accuracy at concurrency {level}",
    "clear_offline": "Set offline: none in {name}/point.yaml",
    "elect_offline": "Set offline: elected in {name}/point.yaml",
}


@dataclass(frozen=True)
class Action:
    """``value`` is what a declaration becomes; for one that differs by point, a mapping from the points.

    ``files`` and ``field`` say what is edited. ``samples`` is the count that a new run should issue, which on
    an agentic curve is of trajectories.
    """

    action: str
    curve: str
    text: str
    concurrency: int | None = None
    value: Any = None
    hours: float = 0
    files: tuple[str, ...] = ()
    field: str | None = None
    samples: int | None = None


@dataclass(frozen=True)
class RepairStep:
    """One choice of the search. ``point`` is the folder that it concerns, which may be yet to come."""

    action: str
    point: str
    level: int
    hours: float
    size: Size | None = None


def take(draft: Draft, frame: Frame, steps: list[RepairStep]) -> Iterator[Action]:
    """Apply the steps, and declare what the frame assumes."""
    curve, c_max = short_name(draft.curve), draft.usual(DESCRIPTION, C_MAX)
    moved: dict[str, str] = {}
    files: tuple[str, ...]
    for step in sorted(steps, key=lambda step: (list(_TEXTS).index(step.action), step.level)):
        point = moved.get(step.point, step.point)
        moved[step.point] = _apply(draft, step, point) or point
        text = _TEXTS[step.action].format(name=name_of(point), level=step.level)
        if step.action in ("clear_offline", "elect_offline"):
            mode = draft.stated(point, POINT, "offline")
            yield Action(step.action, curve, text, step.level, mode, 0, (f"{point}/{POINT}",), "offline")
        elif step.size:
            text += f", with {step.size.count:,} {step.size.noun}"
            yield Action(step.action, curve, text, step.level, hours=step.hours, samples=step.size.count)
        else:
            yield Action(step.action, curve, text, step.level, hours=step.hours)
    for point in draft.points:
        mode = draft.stated(point, POINT, "offline")
        known = (edits.REMOVED, edits.UNKNOWN, None, *draft.policy.values.offline_modes)
        if mode not in known:
            draft.declare(point, POINT, "offline", "none")
            text = _TEXTS["clear_offline"].format(name=name_of(point))
            files = (f"{point}/{POINT}",)
            yield Action("clear_offline", curve, text, draft.level(point), "none", 0, files, "offline")
    start = len(draft.journal)
    if draft.declare_c_max(frame.c_max):
        change = "" if c_max in (None, frame.c_max) else f" instead of {c_max}"
        text = f"Declare C_max {frame.c_max}{change} (max_supported_concurrency, at every point)"
        yield Action("set_c_max", curve, text, value=frame.c_max, files=_edited(draft, start), field=C_MAX)
    start = len(draft.journal)
    override = frame.c_min if frame.override else None
    if draft.declare_override(override):
        text = f"Declare c_min_override: {override} in" if override else "Take c_min_override out of"
        text, files = f"{text} every {DESCRIPTION}", _edited(draft, start)
        yield Action("set_c_min_override", curve, text, value=override, files=files, field=OVERRIDE)


def _edited(draft: Draft, since: int) -> tuple[str, ...]:
    return tuple(edit.path for edit in draft.journal[since:])


def _apply(draft: Draft, step: RepairStep, point: str) -> str | None:
    """Returns the folder of a point that is to be run."""
    match step.action:
        case "run_point":
            return draft.add_point(step.level)
        case "run_offline":
            return draft.add_point(step.level, "dedicated")
        case "rerun_point":
            return draft.rerun_point(point)
        case "drop_point":
            draft.drop_point(point)
        case "drop_accuracy":
            draft.drop_accuracy(point)
        case "run_accuracy":
            draft.add_accuracy(point)
        case _:
            draft.declare(point, POINT, "offline", "elected" if step.action == "elect_offline" else "none")
    return None


def following(draft: Draft, followed: list[Edit]) -> Iterator[Action]:
    """The declarations that were brought into line, as actions."""
    for action, key in (("set_tps_utilization", UTILIZATION), ("set_region", "region")):
        files = tuple(edit.path for edit in followed if edit.key == key)
        values = {edit.path.split("/")[-2]: edit.value for edit in followed if edit.key == key}
        if values:
            listed = ", ".join(f"{point} {value}" for point, value in values.items())
            text = f"Set {key} in {name_of(files[0])}: {listed}"
            yield Action(action, short_name(draft.curve), text, value=values, files=files, field=key)
