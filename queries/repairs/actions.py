"""Carry out the steps of a repair on a draft. The policy says how each action reads and what it does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...engine import PolicyError
from ...engine.solve.grounding import Solution
from ...facts import edits
from ...facts.changes import Edit, Removal
from ...facts.submission import name_of, parent_of, short_name
from ...facts.terms import Term, Value, render, to_python
from ..curves.frames import Frame
from ..curves.sizing import Size
from ..drafts.draft import C_MAX, DESCRIPTION, OVERRIDE, POINT, Draft


@dataclass(frozen=True)
class Action:
    """``value`` is what a declaration becomes. If it differs by point, it maps each point to its value.

    ``files`` and ``field`` say what is edited. ``samples`` is the count that a new run should issue, which on
    an agentic curve is of trajectories. Unless ``hours_known``, it may bring runs that have no price yet.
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
    hours_known: bool = True


@dataclass(frozen=True)
class RepairStep:
    """One choice of the search. ``point`` is the folder that it concerns, which may be yet to come."""

    action: str
    point: str
    level: int
    hours: float
    size: Size | None = None


def carry_out(draft: Draft, steps: Sequence[RepairStep], advice: Solution, runs: bool = True) -> list[Action]:
    """Apply the steps in the policy's order. Without ``runs``, a step that needs a run is refused."""
    known = {render(name): (order, text) for name, order, text in advice.action}
    if unknown := sorted({step.action for step in steps} - known.keys()):
        raise PolicyError(f"the policy offers the action {unknown[0]}, but action/3 does not describe it")
    actions, folders = [], {step.point: step.point for step in steps}
    for step in sorted(steps, key=lambda step: (known[step.action][0], step.level)):
        point = folders[step.point]
        text = known[step.action][1].replace("{point}", name_of(point)).replace("{level}", str(step.level))
        action = Action(step.action, short_name(draft.curve), text, step.level, hours=step.hours)
        if step.size:
            text += f", with {step.size.count:,} {step.size.noun}"
            action = replace(action, text=text, samples=step.size.count)
        effects = [effect for name, effect in advice.effect if render(name) == step.action]
        # An accuracy run goes into the folder that a performance run leaves.
        for effect in sorted(effects, key=lambda effect: effect.name == "new_accuracy_run"):
            if runs and (planned := _plan_run(draft, effect, folders[step.point], step.level)):
                folders[step.point] = planned
            else:
                action = _change_files(draft, effect, folders[step.point], action)
        actions.append(action)
    return actions


def _plan_run(draft: Draft, effect: Value, point: str, level: int) -> str | None:
    """Return the folder of the run, or None if the effect is no run."""
    match effect:
        case Term("new_point", (str(mode),)):
            return draft.add_point(level, mode)
        case Term("new_run", ()):
            return draft.rerun_point(point)
        case Term("new_accuracy_run", ()):
            draft.add_accuracy(point)
            return point
    return None


def _change_files(draft: Draft, effect: Value, point: str, action: Action) -> Action:
    """Return the action with the file and the field that the effect changes."""
    match effect:
        case Term("remove_point", ()):
            draft.drop_point(point)
            return action
        case Term("remove_accuracy", ()):
            draft.drop_accuracy(point)
            return action
        case Term("remove", (str(file),)):
            if f"{point}/{file}" in draft.submission.files:
                draft.apply(Removal(f"{point}/{file}"))
        case Term("set", (str(file), str(key), value)):
            draft.declare([point], file, key, to_python(value))
            action = replace(action, field=key, value=to_python(value))
        case Term("unset", (str(file), str(key))):
            draft.declare([point], file, key, edits.REMOVED)
            action = replace(action, field=key)
        case _:
            raise PolicyError(f"the action {action.action} cannot have the effect {render(effect)} here")
    return replace(action, files=(*action.files, f"{point}/{file}"))


def declare_frame(draft: Draft, frame: Frame, declared_c_max: int | None, advice: Solution) -> list[Action]:
    """Declare the C_min and C_max that the search assumed, and clear each offline mode that is not known."""
    known = (edits.REMOVED, edits.UNKNOWN, None, *draft.policy.values.offline_modes)
    unknown = [point for point in draft.points if draft.stated(point, POINT, "offline") not in known]
    actions = carry_out(draft, [RepairStep("clear_offline", p, draft.level(p), 0) for p in unknown], advice)
    if made := draft.declare_c_max(frame.c_max):
        change = "" if declared_c_max in (None, frame.c_max) else f" instead of {declared_c_max}"
        text = f"Declare C_max {frame.c_max}{change} ({C_MAX}, at every point)"
        actions.append(_declaration(draft, "set_c_max", text, frame.c_max, made))
    override = frame.c_min if frame.override else None
    if made := draft.declare_override(override):
        text = f"Declare {OVERRIDE}: {override} in" if override else f"Take {OVERRIDE} out of"
        actions.append(_declaration(draft, f"set_{OVERRIDE}", f"{text} every {DESCRIPTION}", override, made))
    return actions


def actions_for(draft: Draft, followed: list[Edit]) -> Iterator[Action]:
    """Give one action for each key whose figures followed the steps."""
    for key in dict.fromkeys(edit.key for edit in followed):
        made = [edit for edit in followed if edit.key == key]
        values = {name_of(parent_of(edit.path)): edit.value for edit in made}
        listed = ", ".join(f"{point} {value}" for point, value in values.items())
        text = f"Set {key} in {name_of(made[0].path)}: {listed}"
        yield _declaration(draft, f"set_{key}", text, values, made)


def _declaration(draft: Draft, name: str, text: str, value: object, made: list[Edit]) -> Action:
    files = tuple(edit.path for edit in made)
    return Action(name, short_name(draft.curve), text, value=value, files=files, field=made[0].key)
