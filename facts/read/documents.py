"""Bytes of a JSON or YAML file to data, or to the reason why they hold none."""

import json
from dataclasses import dataclass, field
from typing import Any

from . import limits
from .containers import RepeatedKeys
from .json_text import json_effort, load_json
from .limits import RefusalCause, Refused
from .yaml_text import load_yaml, yaml_effort

__all__ = ["Document", "RepeatedKeys", "decode", "parse_document"]

EMPTY = RefusalCause("the file is empty")


@dataclass(frozen=True)
class Document:
    """A parsed file, or the reason why it could not be parsed.

    A partial document describes a run not yet made: a key that it lacks is unknown, not omitted.
    """

    data: Any = None
    problem: RefusalCause | None = None
    problem_line: int | None = None
    encoding: str = "utf-8"
    partial: bool = False
    effort: int = 0
    # Its facts and subkeys by node. An edited copy of a submission shares most documents with the original.
    stated: dict[object, tuple[list[str], set[tuple[str, str]]]] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )


def decode(raw: bytes, errors: str = "strict") -> str:
    return raw.decode(json.detect_encoding(raw), errors)


def parse_document(name: str, raw: bytes, shipped: bool = False) -> Document:
    """Parse by the file's suffix. Never raises on bad content."""
    encoding: str = json.detect_encoding(raw)
    effort, is_json = len(raw), name.endswith(".json")
    try:
        # YAML allows a byte-order mark, so that is left to its parser.
        text = raw.decode("utf-8" if encoding == "utf-8-sig" and not is_json else encoding)
        del raw  # a large file should not be held twice
        if not text or text.isspace():
            raise Refused(EMPTY)
        effort = json_effort(text) if is_json else yaml_effort(text)
        data = load_json(text) if is_json else load_yaml(text, shipped)
        return Document(data, encoding=encoding, effort=effort)
    except Refused as refusal:
        problem, line = refusal.cause, refusal.line
    except RecursionError:
        problem, line = limits.too_deep().cause, None
    except UnicodeDecodeError as error:
        problem, encoding = RefusalCause("it is not UTF-8 text; save it as UTF-8"), "unknown"
        line = error.object.count(b"\n", 0, error.start) + 1
    return Document(problem=problem, problem_line=line, encoding=encoding, effort=effort)
