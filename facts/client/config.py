"""A config as the load generator reads it. Its defaults are the policy's to state, and are not filled in."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any

from ..credentials import redact
from ..edits import field_at, with_field
from ..kinds import KINDS
from ..read import limits
from ..read.containers import RepeatedKeys, mark_repeats
from ..read.documents import Document
from ..shapes import ANYTHING, Mistyped, Shape, shape_of
from ..sources.disk import file_at
from ..submission import File

_SECTIONS = ("model_params", "datasets", "settings", "endpoint_config", "submission_ref")
_VARIABLE = re.compile(
    r"\$(?:(?P<dollar>\$)|(?P<bare>[A-Za-z_]\w*)|\{(?P<name>[A-Za-z_]\w*)(?::-(?P<or>[^}]*))?\})"
)
_DURATION = re.compile(r"(\d{1,20}(?:\.\d{1,20}(?! *ms))?) *(ms|s|m)")
_MILLISECONDS = {"ms": 1, "s": 1000, "m": 60_000}
_NUMBER = re.compile(rf"[-+]?\d{{1,{limits.DIGITS}}}(\.\d{{0,{limits.DIGITS}}})?")
# An option of a dataset that is given as text. There, a parser may fill only these two columns.
_OPTION = re.compile(r"(parser\.(prompt|system)|(?!parser\.)[^=]*)=")
_DATASET_TAGS = {"perf": "performance", "acc": "accuracy"}


@dataclass(frozen=True)
class ClientConfig:
    """``file`` has the resolved data and the written lines. ``unset`` gives a key's unset variable."""

    path: Path
    file: File
    unset: Mapping[str, str] = field(default_factory=dict)

    @property
    def problem(self) -> limits.RefusalCause | None:
        """The reason why it cannot be read as a config at all."""
        document = self.file.document
        if document.problem is None and self.file.mapping.keys().isdisjoint(_SECTIONS):
            return limits.RefusalCause(
                f"it holds no config for the client, as it has none of {', '.join(_SECTIONS)}"
            )
        return document.problem

    def get(self, key: str) -> Any:
        """Return the value at a dotted key, or None."""
        return field_at(self.file.mapping, key)

    def gives(self, key: str) -> bool:
        """Return whether the key is there, if only with a null."""
        parent, _, name = key.rpartition(".")
        return (
            isinstance(mapping := self.get(parent) if parent else self.file.mapping, dict) and name in mapping
        )

    @property
    def model(self) -> str | None:
        """The model as the config spells it, which may be a served name or a path."""
        names = (self.get("submission_ref.model"), self.get("model_params.name"))
        return next((name for name in names if isinstance(name, str) and name.strip()), None)

    @property
    def is_single_stream(self) -> bool:
        """Whether it has the one connection to which `--mode acc` holds the client."""
        return bool(self.get("settings.client.max_connections") == 1 and self.datasets("accuracy"))

    def datasets(self, kind: str) -> list[dict[str, Any]]:
        """Return the entries of one type: ``performance`` or ``accuracy``."""
        listed = self.get("datasets")
        entries = [entry for entry in listed if isinstance(entry, dict)] if isinstance(listed, list) else []
        return [entry for entry in entries if (entry.get("type") or "performance") == kind]


def read_config(path: Path) -> ClientConfig:
    """Read a config that has not run yet. A fault shows in its ``problem`` or ``unset``."""
    return config_of(path, file_at(path), os.environ)


def config_of(path: Path, file: File, environ: Mapping[str, str] | None = None) -> ClientConfig:
    """Resolve a config's file. Variables are expanded only if there is an ``environ``."""
    if not isinstance(file.document.data, dict):
        return ClientConfig(path, file)
    resolver = _Resolver(environ)
    data = resolver.resolved("", file.document.data, shape_of(KINDS["config"].model))
    return ClientConfig(path, replace(file, edited=Document(data)), resolver.unset)


class _Resolver:
    def __init__(self, environ: Mapping[str, str] | None) -> None:
        self.environ = environ
        self.unset: dict[str, str] = {}

    def resolved(self, key: str, value: object, shape: Shape) -> Any:
        prefix = f"{key}." if key else ""
        if isinstance(value, dict):
            mapping = {
                name: self.resolved(f"{prefix}{name}", inner, shape.at(str(name)) or ANYTHING)
                for name, inner in value.items()
            }
            return mark_repeats(mapping, value.repeated * 2) if isinstance(value, RepeatedKeys) else mapping
        if isinstance(value, list):
            each = shape.items or ANYTHING
            items = [self.resolved(f"{prefix}{index}", item, each) for index, item in enumerate(value)]
            return [_dataset(item, each) for item in items] if key == "datasets" else items
        return _typed(key, self._expanded(key, value), shape) if isinstance(value, str) else value

    def _expanded(self, key: str, text: str) -> str:
        if (environ := self.environ) is None:
            return text

        def value_of(match: re.Match[str]) -> str:
            name = match["bare"] or match["name"]
            # Unlike a shell, the client takes an empty variable as set.
            value = match["dollar"] or environ.get(name, match["or"])
            if value is None:
                self.unset.setdefault(key, name)
            return match[0] if value is None else redact(value, name or "")

        return _VARIABLE.sub(value_of, text)


def _typed(key: str, text: str, shape: Shape) -> object:
    """A variable gives text, which the client reads as the number or truth value that belongs there."""
    plain = text.strip()
    if str in shape.types:
        return text
    if key.endswith("_ms") and (duration := _DURATION.fullmatch(plain)):
        return int(float(duration[1]) * _MILLISECONDS[duration[2]])
    if shape is not ANYTHING:
        with suppress(Mistyped):
            return shape.validate(text) if len(text) <= limits.DIGITS else text
        return text
    if number := _NUMBER.fullmatch(plain):
        return float(plain) if number[1] else int(plain)
    return {"true": True, "false": False}.get(plain.lower(), text)


def _dataset(entry: object, shape: Shape) -> object:
    """An entry may be the text ``[perf:|acc:]path[,key=value]...``, and its name is its path's stem."""
    if isinstance(entry, str) and all(map(_OPTION.match, entry.split(",")[1:])):
        where, *options = entry.split(",")
        tag, _, rest = where.partition(":")
        entry = {"type": _DATASET_TAGS[tag], "path": rest} if tag in _DATASET_TAGS else {"path": where}
        for key, _, value in (option.partition("=") for option in options):
            if key.count(".") < limits.NESTING:
                entry = with_field(entry, key, _typed(key, value, shape.at(key) or ANYTHING))
    if isinstance(entry, dict) and entry.get("name", "") == "" and isinstance(entry.get("path"), str):
        entry["name"] = PurePosixPath(entry["path"]).stem
    return entry
