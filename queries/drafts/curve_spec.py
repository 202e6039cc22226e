"""A curve as a what-if file or a case states it."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from ...engine.language.functions import NATIVE_LIMIT
from ...engine.policy.catalog import read_yaml
from ...engine.policy.cohorts import COHORT_NAME
from ...engine.policy.validation import validated
from ...facts import SelectionError
from .levels import OFFLINE_FORM, OFFLINE_PATTERN, read_level, read_levels

Level = Annotated[int, Field(ge=1, le=NATIVE_LIMIT)]


class CurveSpec(BaseModel):
    """A curve, as a what-if file states it. If ``accuracy`` is None, where those runs go is left open.

    ``offline`` is ``elected`` (the point at C_max), ``none``, ``dedicated`` (a run on top of ``points``, at
    the size of the dataset), or either of the two with a concurrency, as in ``dedicated:4388``.
    """

    model_config = ConfigDict(extra="forbid", defer_build=True)

    format: Literal[1] = 1
    model: str
    c_max: Level
    points: Annotated[list[Level], Field(min_length=1, max_length=256)]
    offline: Annotated[str, Field(pattern=OFFLINE_PATTERN)] = "none"
    accuracy: list[Level] | None = None
    c_min_override: int | None = None
    benchmark_type: Literal["single_turn", "agentic"] | None = None
    cohort: Annotated[str, Field(pattern=f"^{COHORT_NAME.pattern}$")] | None = None
    set: dict[str, Any] = {}

    @model_validator(mode="before")
    @classmethod
    def _keys_as_flags(cls, stated: Any) -> Any:
        """``c-max`` and ``C_max`` stand for ``c_max``."""
        if not isinstance(stated, dict):
            return stated
        plain = {
            _word(key) if _word(key) in cls.model_fields else key: value for key, value in stated.items()
        }
        return plain if len(plain) == len(stated) else stated

    @field_validator("points", "accuracy", mode="before")
    @classmethod
    def _levels(cls, stated: Any) -> Any:
        return None if stated is None else [] if is_none(stated) else read_levels(stated)

    @field_validator("c_max", mode="before")
    @classmethod
    def _level(cls, stated: Any) -> int:
        return read_level(stated)

    @field_validator("c_min_override", mode="before")
    @classmethod
    def _override(cls, stated: Any) -> int | None:
        return None if stated is None or is_none(stated) else read_level(stated, least=0) or None

    @field_validator("offline", mode="before")
    @classmethod
    def _offline(cls, stated: Any) -> Any:
        mode = "none" if stated is None or is_none(stated) else offline_mode(str(stated))
        if not re.fullmatch(OFFLINE_PATTERN, mode):
            raise ValueError(OFFLINE_FORM)
        return mode

    @field_validator("benchmark_type", mode="before")
    @classmethod
    def _type(cls, stated: Any) -> Any:
        return stated and _word(stated)

    @field_validator("cohort", mode="before")
    @classmethod
    def _cohort(cls, stated: Any) -> Any:
        name = None if stated is None else str(stated).strip().upper()
        if name is not None and not COHORT_NAME.fullmatch(name):
            raise ValueError("a cohort is named like 2026-10-C1")
        return name


def is_none(stated: object) -> bool:
    """YAML reads a bare `no` as false."""
    only = stated[0] if isinstance(stated, list) and len(stated) == 1 else stated
    return only is False or (isinstance(only, str) and _word(only) == "none")


def offline_mode(text: str) -> str:
    return "".join(text.lower().split())


def _word(stated: object) -> str:
    return str(stated).strip().lower().replace("-", "_")


def curve_spec(stated: dict[str, Any], where: object) -> CurveSpec:
    """Raises ``SelectionError`` with the key at fault."""
    return validated(CurveSpec, stated, str(where), SelectionError)


def curve_with(levels: list[int], modes: dict[int, str], c_max: int, **more: Any) -> CurveSpec:
    """Return the curve with runs at these levels. ``modes`` holds the Offline mode of those that have one."""
    offline = (mode if (at, mode) == (c_max, "elected") else f"{mode}:{at}" for at, mode in modes.items())
    points = [level for level in levels if modes.get(level) != "dedicated"]
    return CurveSpec(c_max=c_max, points=points, offline=next(offline, "none"), **more)


def read_curve(path: Path) -> CurveSpec:
    return curve_spec(read_yaml(path), path)
