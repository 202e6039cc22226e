"""Where the credentials stand in a text."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from . import signs
from .signs import Name, credential_name


class Secret(NamedTuple):
    """One that is not ``likely``, such as a placeholder, is masked to be safe, but raises no alarm."""

    start: int
    end: int
    kind: str
    likely: bool = True


# In these files, a value is what it says even with no quotes around it.
_SETTINGS_FILE = r"(?i)(\.(ya?ml|json|toml|ini|cfg|conf|properties)|(^|\.)env(\.\w+)?|rc|^credentials)$"
# These files are there to hold credentials.
_STORE = r"[._]netrc|\.(git-credentials|pgpass|htpasswd)|id_(rsa|dsa|ecdsa|ed25519)|.*\.(p12|pfx|jks|keytab)"
_VALUE = r"""(?:(?P<quote>\\?["'])(?P<quoted>[^"'\n].{0,4000}?)(?P=quote)|(?P<bare>[^\s"'`<\\]{1,4000}+))"""
_IN_A_NAME = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
_ASSIGNED = (
    r"""\\?["']?\]?"""
    r"""(?:(?P<colon>,?\s{0,80}"?value"?:|(?:: ?\w{1,9})?[ \t]{0,80}:?=>?|[ \t]{0,80}:-?(?!:)|>)"""
    r"""(?:[ \t]{0,80}(?:[&>|]\S{0,40}+)?\s{1,80}(?:- )?)?[ \t]{0,80}\[?|(?P<comma>, ?)|[ \t]{1,80})"""
    r"""(?:["']?(?P<scheme>(?i:bearer|basic|token) )|["']?\$\{\w{1,80}:-)?""" + _VALUE
)
_LOGIN = r"://(?P<user>[^\s/:@'\"]{0,200})(?::(?!\d{1,5}/)(?P<password>[^\s'\"]{1,500}))?@[\w\[$]"
_BARE_LOGIN = r":(?<=[a-z\d]:)([^\s/:@'\"]{8,200}+)@(?!sha\d)[\w.-]{1,200}+(?![^:/\s'\"])"
_QUERY_STRING = r"[?#](?<=[\w/].)[\w.-]{1,60}+[=&][^\s'\"]{1,8000}"
_QUERY = r"[?&;#](?P<name>[\w.-]{1,60})=(?P<value>[^\s&#'\"<>]{1,4000})"
_COMMANDS = (
    ("curl", r"curl .{0,400}?(?:-u|--user)[ =]['\"]?[^\s:'\"]{1,80}:([^\s'\"]{1,200})"),
    ("login", r"login .{0,200}?(?:(?<= )-p|password) +['\"]?([^\s'\"]{1,200})"),
    ("sshpass", r"sshpass +-p *['\"]?([^\s'\"]{1,200})"),
    ("mysql", r"mysql\w{0,9} .{0,200}?(?<= )-p['\"]?([^\s'\"]{1,200})"),
    ("auth", r"auth ?= ?\w{0,20}\([^,()]{1,80}, ?['\"]([^\s'\"]{1,200})"),
)
_PASSWORD = Name("password", True)


def find_secrets(text: str, file_name: str = "", known: Collection[str] = ()) -> list[Secret]:
    """Return the likely secrets in order. ``known`` are values that are credentials elsewhere."""
    found = [secret for secret in candidates(text, file_name, known) if secret.likely]
    if found or not text.strip():
        return found
    is_one_value = len(text) < 4000 and len(text.split()) == 1 and signs.is_random(text.strip())
    if re.fullmatch(_STORE, file_name) or (is_one_value and credential_name(file_name.removesuffix(".txt"))):
        return [Secret(0, len(text), "credential")]
    return []


def candidates(text: str, file_name: str = "", known: Collection[str] = ()) -> list[Secret]:
    """Return all that could be a secret, likely or not. None overlaps another."""
    plain = text.encode("ascii", "replace").decode()  # so that lower case keeps the offsets
    every = [*_issued(plain), *_named(plain, file_name), *_in_urls(plain), *_in_commands(plain)]
    for value in (value for value in known if value in text):
        uses = re.finditer(rf"(?<![A-Za-z0-9]){re.escape(value)}(?![A-Za-z0-9])", text)
        every += (Secret(*use.span(), "credential") for use in uses)
    found: list[Secret] = []
    for secret in sorted(every, key=lambda secret: secret.start):
        likely = secret.likely and not signs.is_placeholder(text[secret.start : secret.end])
        if found and secret.start < (last := found[-1]).end:
            found[-1] = last._replace(end=max(secret.end, last.end), likely=likely or last.likely)
        else:
            found.append(secret._replace(likely=likely))
    return found


def count_names(raw: bytes) -> int:
    """Count the words that could name a secret."""
    lowered = raw.lower()
    return sum(lowered.count(word.encode()) for word in signs.NAME_WORDS)


def _issued(text: str) -> Iterator[Secret]:
    for kind, prefix, rest in signs.ISSUED:
        if prefix in text:
            for match in re.finditer(f"{prefix}(?<![A-Za-z0-9]{prefix}){rest}", text):
                yield Secret(*match.span(), kind)


def _named(text: str, file_name: str) -> Iterator[Secret]:
    lowered = text.lower()
    for word in (word for word in signs.NAME_WORDS if word in lowered):
        for start in _positions(word, lowered):
            written, end = _name_at(text, start, start + len(word))
            if (name := credential_name(written)) and (match := re.compile(_ASSIGNED).match(text, end)):
                yield from _assigned(match, written, name, bool(re.search(_SETTINGS_FILE, file_name)))
    if re.fullmatch(r"(.*\.)?env|\.env\.\w+", file_name):
        # People keep their secrets here, under any name.
        for line in re.finditer(r"""(\w{1,80}+)=["']?([^\s"']+)""", text):
            name = credential_name(line[1])
            is_word = name and name.sure and line[2].isalpha() and not signs.is_stand_in(line[2])
            if is_word or signs.is_random(line[2]):
                yield Secret(*line.span(2), "secret")


def _positions(word: str, text: str) -> Iterator[int]:
    start = text.find(word)
    while start >= 0:
        yield start
        start = text.find(word, start + len(word))


def _name_at(text: str, start: int, end: int) -> tuple[str, int]:
    """Return the whole name around a word of it, and where that name ends."""
    after = text[end : end + 20]
    end += len(after) - len(after.lstrip(_IN_A_NAME))
    before = text[max(0, start - 60) : end]
    return before[len(before.rstrip(_IN_A_NAME)) :], end


def _assigned(match: re.Match[str], written: str, name: Name, is_settings: bool) -> Iterator[Secret]:
    group = "quoted" if match["quoted"] else "bare"
    value = match[group] if match["quoted"] else match[group].rstrip(",;)]}.")
    is_flag, is_header = written.startswith("--"), match["scheme"] or written.lower() == "bearer"
    if "\n" in match[0] and value.endswith(":"):  # the first key of a mapping
        return
    # After a comma stands a variable's default, as in getenv("API_KEY", "…"), or just the next name.
    is_variable = written.isupper() and (not match["comma"] or (match["quoted"] and signs.is_random(value)))
    if not (match["colon"] or is_flag or is_header or is_variable):
        return
    in_shell = (
        match["colon"] == "=" and (is_flag or written.isupper()) and match.start(group) == match.end("colon")
    )
    literal = bool(match["colon"] and (match["quoted"] or is_settings or in_shell))
    if signs.could_be_secret(name, value, literal or bool(is_flag and re.search(r"\d", value))):
        likely = signs.is_random(value) or (name.sure and bool(match["colon"] or is_flag or is_header))
        yield Secret(match.start(group), match.start(group) + len(value), name.kind, likely)


def _in_urls(text: str) -> Iterator[Secret]:
    for match in re.finditer(_LOGIN, text) if "@" in text else ():
        if match["password"] and not signs.is_stand_in(match["password"]):
            yield Secret(*match.span("password"), "password", len(match["password"]) > 3)
        if signs.is_random(match["user"]) and len(match["user"]) >= (20 if match["password"] else 8):
            yield Secret(*match.span("user"), "token")
    for match in re.finditer(_BARE_LOGIN, text) if "@" in text else ():
        if signs.is_random(match[1]):
            yield Secret(*match.span(1), "password")
    for url in re.finditer(_QUERY_STRING, text) if "?" in text or "#" in text else ():
        for match in re.compile(_QUERY).finditer(text, *url.span()):
            name, value = match["name"].lower(), match["value"]
            if signs.is_stand_in(value) or name.endswith("version"):
                continue
            is_named = name.rpartition("-")[2] in signs.QUERY_NAMES or credential_name(match["name"])
            if is_named or signs.could_be_secret(Name("token", False), value, True):
                yield Secret(*match.span("value"), "token", bool(is_named) and len(value) >= 8)


def _in_commands(text: str) -> Iterator[Secret]:
    for word, pattern in _COMMANDS:
        for match in re.finditer(pattern, text) if word in text else ():
            if signs.could_be_secret(_PASSWORD, match[1], not match[1].isalpha()):
                yield Secret(*match.span(1), "password")
