"""How much input is read, and why some is refused. docs/input.md lists the limits for users."""

import errno
from typing import Literal

MB = 2**20

JSON_BYTES = 100 * MB
YAML_BYTES = 1 * MB
JSON_VALUES = 2_000_000
FIELDS_PER_FILE = 10_000
# All data files together get an allowance, and more for each point.
FIELDS_PER_SUBMISSION = 10_000
FIELDS_PER_POINT = 3_000
# The effort of parsing, in bytes of plain JSON text that take as long.
EFFORT = 500 * MB
EFFORT_PER_POINT = 2 * MB
EFFORT_PER_ESCAPE = 8
EFFORT_PER_JSON_VALUE = 70
EFFORT_PER_YAML_VALUE = 2_000
NESTING = 100
DIGITS = 100
LARGEST = 10**DIGITS
KEY_LENGTH = 1_000
TEXT_LENGTH = 4_096
# A longer container that no model names is bulk output, and gives its length only.
# One that a model names is refused, as rules compare its items with each other.
ITEMS = 128
BYTES_WITH_LINES = 8 * MB
ENTRIES = 200_000
LINKS = 10_000
ARCHIVE_MEMBERS = 20_000
ARCHIVE_BYTES = 1024 * MB
# For one file that goes into a bundle: any file is streamed, but scores are parsed whole.
BUNDLED_BYTES = 8192 * MB
BUNDLED_SCORES_BYTES = 1024 * MB
# Of one kind of fault, such as refused links, only so many are reported.
LISTED = 500
POINTS_PER_CURVE = 128
RESULT_FOLDERS = 1_500
SEARCHED_BYTES_PER_FILE = 1 * MB
SEARCHED_BYTES = 32 * MB

# A refusal's kind says what the official checker does with the same input.
RefusalKind = Literal[
    "fault",  # It fails too.
    "not_a_file",  # It may wait for ever on the pipe or device.
    "dangling",  # It takes the link for a missing file.
    "limit",  # It has no such limit.
    "unopened",  # It follows the link, or may run with other permissions.
    "unopened_file",  # The same, where the link is known to lead to a file.
]


class RefusalCause(str):
    """The reason for a refusal, worded for a user. Verdicts go by its ``kind``, never by its words."""

    kind: RefusalKind

    def __new__(cls, text: str, kind: RefusalKind = "fault") -> "RefusalCause":
        cause = super().__new__(cls, text)
        cause.kind = kind
        return cause

    @property
    def official_may_read(self) -> bool:
        return self.kind in ("limit", "unopened", "unopened_file")


NOT_A_FILE = RefusalCause("it is a pipe, socket or device, not a regular file", "not_a_file")
LINK_OUTSIDE = RefusalCause("it is a link that leads outside the submission", "unopened")
LINK_TO_OUTSIDE_FILE = RefusalCause("it is a link to a file outside the submission", "unopened_file")
LINK_UPWARDS = RefusalCause("it is a link that loops back to a folder above it", "unopened")
LINK_LOOP = RefusalCause("it is a link that loops", "dangling")
LINK_BROKEN = RefusalCause("it is a link that leads nowhere", "dangling")
NO_ACCESS = RefusalCause("permission denied", "unopened")
# A stored case gives a cause as plain text, and names one of these by quoting it whole.
_STANDARD = (NOT_A_FILE, LINK_OUTSIDE, LINK_TO_OUTSIDE_FILE, LINK_UPWARDS, LINK_LOOP, LINK_BROKEN, NO_ACCESS)


def as_cause(text: str) -> RefusalCause:
    """Return the cause that a text stands for. Plain text is a fault, unless it is a standard cause."""
    return (
        text
        if isinstance(text, RefusalCause)
        else next((c for c in _STANDARD if c == text), RefusalCause(text))
    )


def cause_of(error: OSError) -> RefusalCause:
    return NO_ACCESS if error.errno == errno.EACCES else RefusalCause(str(error.strerror).lower())


class Refused(Exception):
    """The input cannot be read."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause if isinstance(cause, RefusalCause) else RefusalCause(cause)
        self.line = line


class PastLimit(Refused):
    """The input may be sound, but is past one of this tool's limits."""

    def __init__(self, text: str, line: int | None = None) -> None:
        super().__init__(RefusalCause(text, "limit"), line)


class TooManyEntries(PastLimit):
    """This ends the reading of the whole submission."""


def too_many_items(key: str, count: int) -> PastLimit:
    return PastLimit(f"{key or 'it'} has {count:,} items, more than the limit of {ITEMS}")


def too_large(size: int, limit: int) -> PastLimit:
    return PastLimit(f"it holds {size / MB:,.1f} MB, and the limit is {limit // MB:,} MB")


def too_deep() -> PastLimit:
    return PastLimit(f"it nests deeper than the limit of {NESTING} levels")


def too_many_fields() -> PastLimit:
    return PastLimit(f"it expands to more than the limit of {FIELDS_PER_FILE:,} fields")


def key_too_long() -> PastLimit:
    return PastLimit(f"a key, with those above it, is longer than the limit of {KEY_LENGTH:,} characters")


def number_too_long(text: str) -> PastLimit:
    shown = text if len(text) < 20 else text[:16] + "…"
    return PastLimit(f"the number {shown} is past the limit of {DIGITS} digits")


def abridge(text: str) -> str:
    """Return the start of a long text, with a digest so that different texts stay different."""
    if len(text) <= TEXT_LENGTH:
        return text
    import hashlib  # slow to import, and seldom needed

    ending = f"… (sha256 {hashlib.sha256(text.encode('utf-8', 'surrogatepass')).hexdigest()})"
    return text[: TEXT_LENGTH - len(ending)] + ending
