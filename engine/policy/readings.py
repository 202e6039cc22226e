"""Open readings: places where the Rules allow more than one meaning, as choices in the policy."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from ...facts.spelling import did_you_mean
from ..errors import PolicyError
from .catalog import read_yaml


@dataclass(frozen=True)
class Reading:
    """Rules see the ``chosen`` one of the ``choices`` as ``reading(Id, Choice)``.

    The ``name`` may stand wherever the ``id`` does.
    """

    id: str
    question: str
    clause: str
    choices: dict[str, str]
    default: str
    chosen: str
    name: str = ""


Readings = dict[str, Reading]


def apply_file(readings: Readings, path: Path) -> None:
    """Add a file's readings. For one that a parent has, a child may give only what changes."""
    for key, stated in read_yaml(path).items():
        name = key if key in readings else ids_by_name(readings).get(key, key)
        merged = (vars(readings[name]) if name in readings else {}) | stated
        if not all(map(merged.get, ("question", "clause", "choices"))):
            raise PolicyError(f"{path}: {name} needs a `question`, a `clause`, `choices` and a `default`")
        choices = {str(choice): str(text) for choice, text in merged["choices"].items()}
        default = str(merged.get("default"))
        if default not in choices:
            raise PolicyError(f"{path}: the default of {name} must be one of {', '.join(choices)}")
        called = str(merged.get("name") or "")
        other = called if called in readings else ids_by_name(readings).get(called, name)
        if other != name:
            raise PolicyError(f"{path}: {name} cannot be named {called}, which stands for {other}")
        question, clause = str(merged["question"]), str(merged["clause"])
        readings[name] = Reading(name, question, clause, choices, default, default, called)


def ids_by_name(readings: Readings) -> dict[str, str]:
    return {reading.name: reading.id for reading in readings.values() if reading.name}


def choose(readings: Readings, picks: Iterable[str]) -> None:
    """Apply picks of the form ``ID=CHOICE`` or ``NAME=CHOICE``."""
    ids = {key.lower(): known for key, known in ids_by_name(readings).items()}
    ids |= {known.lower(): known for known in readings}
    for pick in picks:
        typed, _, choice = (piece.strip() for piece in pick.partition("="))
        if (name := ids.get(typed.lower())) is None:
            hint = did_you_mean(typed, [*readings, *ids_by_name(readings)])
            raise PolicyError(f"--reading {pick}: there is no reading {typed}{hint}")
        if choice not in readings[name].choices:
            raise PolicyError(f"--reading {pick}: {typed} is one of {', '.join(readings[name].choices)}")
        readings[name] = replace(readings[name], chosen=choice)
