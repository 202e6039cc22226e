"""The form of a policy's YAML files. Each field's description completes "it must be ...".

pydantic would add a fifth to the time of `check`, so a shipped policy is validated only by `policy lint`.
"""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictFloat, StrictInt, StrictStr

from ..errors import PolicyError
from .validation import validated

# YAML reads the clause 5.3 as a number, and the choice `no` as false. Each is taken as its text.
Text = StrictStr | bool | float | date
Filled = Annotated[StrictStr, Field(min_length=1)]


def _ascending(ends: tuple[float, float]) -> tuple[float, float]:
    if not ends[0] <= ends[1]:
        raise ValueError("the lowest comes first")
    return ends


_Range = Annotated[tuple[StrictFloat, StrictFloat], AfterValidator(_ascending)]


class _Form(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)
    usage: ClassVar[str] = ""


class _Exception(_Form):
    rule: Filled
    model: Filled
    reason: Filled


class Manifest(_Form):
    """``policy.yaml``."""

    format: StrictInt = Field(1, description="a whole number")
    about: StrictStr = Field("", description="text")
    cohort: StrictStr = Field("", description="a name such as 2027-01-C0")
    parent: StrictStr = Field("", description="the name of a cohort or a proposal")
    sources_read: Text = Field("", description="a date")
    official_checker: StrictStr = Field("", description="the name of a release")
    based_on: dict[StrictStr, StrictStr] = Field({}, description="a mapping of names to digests, as text")
    severity: dict[Text, Literal["error", "warning", "info"]] = Field(
        {}, description="a mapping of rule ids to error, warning or info"
    )
    withdraw: list[Text] = Field([], description="a list of rule ids or part names")
    exceptions: list[_Exception] = Field(
        [], description="a list of mappings, each with a `rule`, a `model` and a `reason`, as text"
    )


class CatalogEntry(_Form):
    usage = "write it as `NAME: {value: ...}`, and if it is new, with `about` and `clause`"

    value: Any
    about: Text | None = Field(None, description="text")
    clause: Text | None = Field(None, description="text")
    numbers: Literal["whole", "amounts", "any"] | None = Field(None, description="whole, amounts or any")
    unit: StrictStr | dict[Text, StrictStr] | None = Field(
        None, description="text, or a mapping of keys to it"
    )
    range: _Range | dict[Text, _Range] | None = Field(
        None, description="[LOWEST, HIGHEST], or a mapping of keys to that"
    )


class OpenReading(_Form):
    """A child gives only what changes, so no key is needed in any one file."""

    model_config = ConfigDict(extra="ignore")
    usage = "it needs a `question`, a `clause`, `choices` and a `default`"

    name: Text = Field("", description="text")
    question: Text = Field("", description="text")
    clause: Text = Field("", description="text")
    choices: dict[Text | None, Text | None] = Field({}, description="a mapping of each choice to its meaning")
    default: Text | None = Field(None, description="one of the choices")


def validate_manifest(stated: Mapping[Any, Any], path: Path) -> None:
    if "catalog" in stated:
        raise PolicyError(f"{path}: there is no key `catalog`; values go into catalog.yaml")
    validated(Manifest, stated, str(path))


def validate_entries(model: type[BaseModel], stated: Mapping[Any, Any], path: Path) -> None:
    for name, entry in stated.items():
        validated(model, entry, f"{path}: {name}")
