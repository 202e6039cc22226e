"""How much input is read. docs/input.md lists these for users."""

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

NOT_A_FILE = "it is a pipe, socket or device, not a regular file"
LINK_OUTSIDE = "it is a link that leads outside the submission"
LINK_TO_OUTSIDE_FILE = "it is a link to a file outside the submission"
LINK_UPWARDS = "it is a link that loops back to a folder above it"
LINK_LOOP = "it is a link that loops"
LINK_BROKEN = "it is a link that leads nowhere"
NO_ACCESS = "permission denied"
# Other programs follow these links, and take the others for missing files.
UNFOLLOWED = (LINK_OUTSIDE, LINK_TO_OUTSIDE_FILE, LINK_UPWARDS)
DANGLING = (LINK_LOOP, LINK_BROKEN)


class Refused(Exception):
    """Input that cannot be read, or is past a limit. The message is the cause, for a user."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


class TooManyEntries(Refused):
    """Ends the reading of the whole submission."""


def is_own(cause: str) -> bool:
    """Whether a refusal is this tool's choice, and says nothing of what the official checker would do."""
    return cause in (*UNFOLLOWED, NO_ACCESS) or "the limit of " in cause or "the limit is " in cause


def bound_entries(entries: int, links: int) -> None:
    if entries > ENTRIES:
        raise TooManyEntries(f"it holds more than the limit of {ENTRIES:,} files and folders")
    if links > LINKS:
        raise TooManyEntries(f"it holds, or leads through, more than the limit of {LINKS:,} links")


def too_many_items(key: str, count: int) -> Refused:
    return Refused(f"{key or 'it'} has {count:,} items, more than the limit of {ITEMS}")


def too_large(size: int, limit: int) -> Refused:
    return Refused(f"it holds {size / MB:,.1f} MB, and the limit is {limit // MB:,} MB")


def too_deep() -> Refused:
    return Refused(f"it nests deeper than the limit of {NESTING} levels")


def too_many_fields() -> Refused:
    return Refused(f"it expands to more than the limit of {FIELDS_PER_FILE:,} fields")


def key_too_long() -> Refused:
    return Refused(f"a key, with those above it, is longer than the limit of {KEY_LENGTH:,} characters")


def file_bytes(name: str) -> int:
    return JSON_BYTES if name.endswith(".json") else YAML_BYTES


def number_too_long(text: str) -> Refused:
    shown = text if len(text) < 20 else text[:16] + "…"
    return Refused(f"the number {shown} is past the limit of {DIGITS} digits")


def abridge(text: str) -> str:
    """The start of a long text, with a digest so that different texts stay different."""
    if len(text) <= TEXT_LENGTH:
        return text
    import hashlib  # slow to import, and seldom needed

    ending = f"… (sha256 {hashlib.sha256(text.encode('utf-8', 'surrogatepass')).hexdigest()})"
    return text[: TEXT_LENGTH - len(ending)] + ending
