"""An ``.lp`` file as named parts, with the ``%!`` notes that give its rules their identity and wording."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ...facts.spelling import did_you_mean
from ..errors import PolicyError

SEVERITIES = ("error", "warning", "info")
# Who states the facts that a part declares. A search chooses those of the shape; files give them otherwise.
INPUTS = ("submission", "policy", "shape")
SOURCES = ("checker", "rules", "review", "proposal")
# What a finding cites where no clause of the Rules asks for its check.
OURS = "endpoints-lint's own check"
# As wording, this says that a reader needs neither the atom nor anything below it.
SILENT = "-"
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
TEST_PLACEHOLDERS = ("found", "bound", "low", "high", "tolerance", "margin", "choices")
PLACE_PLACEHOLDERS = ("key", "file")
REFUSED = {
    "#script": "#script is not allowed: a policy runs no code of its own",
    "#include": "#include may name only an .lp file of the policy's own folder",
    "#program": "a part begins with `#program NAME.` at the start of a line, and takes no parameters",
}

# In the name of a piece, this follows the name of the part that it belongs to.
JOINT = "__"
_BEGINS_RULE = re.compile(r"^%! ?(?:rule|checks)\s", re.MULTILINE)
_INCLUDE = re.compile(r'^#include[ \t]*"([^"\n\0]{1,200})"[ \t]*\.', re.MULTILINE)
# These two must begin a line. Looking behind for that is several times as quick as a leading ^.
_PROGRAM = re.compile(r"#program(?<!.#program)[ \t]+(\w+)[ \t]*\.")
_NOTE = re.compile(r"%!(?<!.%!) ?(\S+)[ \t]*(.*(?:\n%!  .*)*)")
_CONTINUATION = re.compile(r"\s*\n%!\s+")
_RULE = re.compile(r"([\w-]+) per (\w+): *(.+)")
_CHECK = re.compile(r"([\w-]+)(?:\(([^)]*)\))?: *(.+)")
_READING = re.compile(r'(\breading\(\s*")([^"\n]*)"')
_DECLARATION = r"(?m)((?:^%.*\n)*)^#defined (\w+)/(\d+)\.[ \t]*(?:% *(.*))?"
_NAME = re.compile(r"([a-z]\w*)")
_PREDICATES = re.compile(r"((?:[a-z]\w*(?:/\d{1,3})?\b[ ,]*)+)")
_MEANING = re.compile(r"(\w+)((?:\(.*?\))?): +(.+)")


@dataclass(frozen=True)
class OtherFix:
    """The fix where ``diagnosis(Where, name(arguments))`` holds."""

    name: str
    arguments: tuple[str, ...]
    text: str


@dataclass
class Check:
    """One way in which a rule can fail. ``doubt`` marks an error that leaves the upload gate unknown.

    ``clause`` is what it cites, if not its rule's.
    """

    name: str
    arguments: tuple[str, ...]
    severity: str
    says: str
    fix: str = ""
    stricter: str = ""
    doubt: bool = False
    clause: str = ""
    instead: tuple[OtherFix, ...] = ()
    # Where the note that words it stands.
    path: Path | None = field(default=None, compare=False)
    line: int = field(default=0, compare=False)


@dataclass
class Rule:
    id: str
    per: str
    title: str
    part: "Part"
    source: str = ""
    clause: str = ""
    why: str = ""
    stricter: str = ""
    first: bool = False
    checks: dict[str, Check] = field(default_factory=dict)
    borrows: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Meaning:
    """A line of wording for the atoms that fit ``pattern``: when they hold, or when they do not.

    With no ``pattern``, it is for all atoms of the name.
    """

    name: str
    pattern: str
    text: str
    holds: bool


@dataclass(eq=False)
class Part:
    """``line`` is that of the ``#program`` directive, on which ``text`` starts.

    The ``pieces`` that follow it in its file, named PART__PIECE, are in its text and its rule too.
    ``replaces`` names the predicates whose inherited definitions give way to its own, and ``cut_by`` the
    parts to which some of its own have.
    """

    name: str
    path: Path
    line: int
    text: str
    layer: str
    origin: str
    rules: list[Rule] = field(default_factory=list)
    check_sets: dict[str, Rule] = field(default_factory=dict)
    meanings: list[Meaning] = field(default_factory=list)
    words: dict[str, str] = field(default_factory=dict)
    inputs: str = ""
    pieces: dict[str, "Part"] = field(default_factory=dict)
    replaces: list[str] = field(default_factory=list)
    cut_by: list["Part"] = field(default_factory=list)

    @cached_property
    def piece_of(self) -> str:
        """The name of the part that it adds to. One that begins a rule of its own adds to none."""
        whole, joint, _ = self.name.rpartition(JOINT)
        return whole if joint and not _BEGINS_RULE.search(self.text) else ""

    @property
    def own_checks(self) -> dict[str, Check]:
        """Return the checks that a piece adds to the rule of its whole."""
        return self.check_sets[self.name].checks if self.piece_of and self.check_sets else {}

    @property
    def declarations(self) -> Iterator[tuple[str, int, str]]:
        """Give the name and arity of each ``#defined`` line, with the comment above and beside it."""
        for above, name, arity, beside in re.findall(_DECLARATION, self.text):
            lines = [line[1:].strip() for line in above.splitlines() if not line.startswith("%!")]
            yield name, int(arity), " ".join([*lines, beside]).strip()

    def number_readings(self, ids: Mapping[str, str]) -> None:
        """Put each reading's id for its name, so that all else has one key to know it by."""
        if "reading(" in self.text:
            self.text = _READING.sub(lambda match: f'{match[1]}{ids.get(match[2], match[2])}"', self.text)
            for piece in self.pieces.values():
                piece.number_readings(ids)

    def line_of(self, text: str) -> int:
        """The line on which a text first stands, or else the part's first."""
        return self.line + self.text.count("\n", 0, max(self.text.find(text), 0))


def read_parts(path: Path, layer: str, origin: str, folder: Path) -> list[Part]:
    """``folder`` is the policy's. All its files are read, so including one of them adds nothing."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise PolicyError(f"{path}: cannot be read as UTF-8 text: {error}") from error
    if "#include" in text:
        text = _INCLUDE.sub(lambda match: "" if _is_own(path.parent / match[1], folder) else match[0], text)
    above, *named = _PROGRAM.split(text)
    if stray := re.search(r"^[ \t]*(#\w+|[^%\s]|%!)", above, re.MULTILINE):
        line = 1 + text.count("\n", 0, stray.start())
        cause = REFUSED.get(stray[1], "rules and notes must follow a `#program NAME.` line")
        raise PolicyError(f"{path}:{line}: {cause}")
    parts: list[Part] = []
    line = 1 + above.count("\n")
    for name, body in zip(named[::2], named[1::2], strict=True):
        part = Part(name, path, line, body, layer, origin)
        _read_notes(part)
        if parts and part.piece_of == parts[-1].name and name not in parts[-1].pieces:
            _take_in(parts[-1], part)
        else:
            parts.append(part)
        line += body.count("\n")
    return parts


def _take_in(whole: Part, piece: Part) -> None:
    add_checks(whole, piece)
    whole.pieces[piece.name] = piece
    whole.text += piece.text
    whole.meanings += piece.meanings
    whole.words |= piece.words
    whole.replaces += piece.replaces


def add_checks(whole: Part | None, piece: Part) -> None:
    """Give a piece's checks to the rule of its whole."""
    if not piece.own_checks:
        return
    where = f"{piece.path}:{piece.line}"
    if whole is None or not whole.rules:
        raise PolicyError(f"{where}: there is no part {piece.piece_of} with a rule to add these checks to")
    rule = whole.rules[-1]
    if taken := [name for name in piece.own_checks if name in rule.checks]:
        home = next((name for name, each in whole.pieces.items() if taken[0] in each.own_checks), None)
        hint = f"to replace it, name this part `{home}`" if home else "give this one another name"
        raise PolicyError(f"{where}: {rule.id} has a check {taken[0]} already; {hint}")
    rule.checks |= piece.own_checks


def take_out(whole: Part, piece: Part) -> None:
    """Leave a whole without one of its pieces. Its other lines keep their numbers."""
    for name in piece.own_checks:
        del whole.rules[-1].checks[name]
    if whole.pieces.pop(piece.name, None):
        lines = whole.text.split("\n")
        first, count = piece.line - whole.line, piece.text.count("\n")
        last = first + count + (not piece.text.endswith("\n"))
        whole.text = "\n".join([*lines[:first], *[""] * (last - first), *lines[last:]])
        whole.meanings = [each for each in whole.meanings if not any(each is own for own in piece.meanings)]
        whole.words = {name: word for name, word in whole.words.items() if name not in piece.words}


def _is_own(path: Path, folder: Path) -> bool:
    return path.suffix == ".lp" and path.is_file() and path.resolve().is_relative_to(folder.resolve())


def _read_notes(part: Part) -> None:
    rule = own = Rule(part.name, "", "", part) if part.piece_of else None
    for note in _NOTE.finditer(part.text):
        line = part.line + part.text.count("\n", 0, note.start())
        text = _CONTINUATION.sub(" ", note[2]) if "\n" in note[2] else note[2]
        try:
            rule = _read_note(part, rule, note[1], text.strip(), line)
        except ValueError as error:
            raise PolicyError(f"{part.path}:{line}: {error}") from error
    if own and own.checks:
        part.check_sets[part.name] = own


def _read_note(part: Part, rule: Rule | None, word: str, text: str, line: int) -> Rule | None:
    """Returns the rule that the notes after this one belong to."""
    if word == "rule":
        name, per, title = _split(_RULE, text, "rule ID per SUBJECT: TITLE")
        part.rules.append(Rule(name, per, title, part))
        return part.rules[-1]
    if word == "checks":
        return part.check_sets.setdefault(text, Rule(text, "", "", part))
    if word in ("means", "unless"):
        name, arguments, wording = _split(_MEANING, text, f"{word} PREDICATE(ARGUMENTS): WORDING")
        part.meanings.append(Meaning(name, name + arguments, wording, word == "means"))
    elif word == "hide":
        (name,) = _split(_NAME, text, "hide PREDICATE")
        part.meanings.append(Meaning(name, "", SILENT, False))
    elif word == "word":
        name, _, wording = _split(_CHECK, text, "word NAME: WORDING")
        part.words[name] = wording
    elif word == "replaces":
        part.replaces += _split(_PREDICATES, text, "replaces PREDICATE/ARITY")[0].replace(",", " ").split()
    elif word == "inputs":
        if text not in INPUTS:
            raise ValueError(f"the inputs must be one of {', '.join(INPUTS)}")
        part.inputs = text
    elif word not in _RULE_NOTES:
        known = [*_RULE_NOTES, "rule", "checks", "means", "unless", "hide", "word", "inputs", "replaces"]
        raise ValueError(f"there is no note `%! {word}`{did_you_mean(word, known)}")
    elif rule is None or (part.piece_of and word not in _CHECK_NOTES):
        raise ValueError(f"`%! {word}` must follow a `%! rule` line")
    else:
        _describe(rule, word, text, line)
    return rule


SEVERITY_OF = dict(zip(SEVERITIES, SEVERITIES, strict=True)) | {"doubt": "error", "gate": "warning"}
_CHECK_NOTES = (*SEVERITY_OF, "fix", "instead", "stricter", "ours")
_RULE_NOTES = (*_CHECK_NOTES, "source", "clause", "why", "first", "with")


def _describe(rule: Rule, word: str, text: str, line: int) -> None:
    if word in SEVERITY_OF:
        name, arguments, says = _split(_CHECK, text, f"{word} CHECK(ARGUMENTS): MESSAGE")
        names = tuple(re.findall(r"\w+", arguments or ""))
        rule.checks[name] = Check(
            name, names, SEVERITY_OF[word], says, doubt=word == "doubt", path=rule.part.path, line=line
        )
    elif word == "fix":
        for check in rule.checks.values():
            check.fix = check.fix or text
    elif word == "instead":
        name, arguments, says = _split(_CHECK, text, "instead DIAGNOSIS(ARGUMENTS): FIX")
        fixes = [check.fix for check in rule.checks.values()]
        if not fixes or not fixes[-1]:
            raise ValueError("`%! instead` must follow a `%! fix` line")
        for check in rule.checks.values():
            if check.fix == fixes[-1]:
                check.instead += (OtherFix(name, tuple(re.findall(r"\w+", arguments or "")), says),)
    elif word == "stricter" and rule.checks:
        next(reversed(rule.checks.values())).stricter = text
    elif word == "ours":
        (next(reversed(rule.checks.values())) if rule.checks else rule).clause = OURS
    elif word == "with":
        rule.borrows.append(text)
    elif word == "source" and text not in SOURCES:
        raise ValueError(f"the source must be one of {', '.join(SOURCES)}")
    else:
        setattr(rule, word, True if word == "first" else text)


def _split(pattern: re.Pattern[str], text: str, form: str) -> tuple[str, ...]:
    match = pattern.fullmatch(text)
    if match is None:
        raise ValueError(f"this note must have the form `%! {form}`")
    return match.groups()
