"""What gives a credential away: the name that it stands under, and the look of its value."""

import re
from functools import lru_cache
from typing import NamedTuple

# Keys that their issuers mark with a prefix. Each pattern starts with plain text, which is quick to find.
ISSUED = (
    ("API key", "sk-", r"(?=[\w-]{0,80}[0-9A-Z])[\w-]{0,40}[A-Za-z0-9]{16}[\w-]*"),
    ("Hugging Face token", "hf_", r"[A-Za-z0-9]{30,}"),
    ("NVIDIA API key", "nvapi-", r"[\w-]{30,}"),
    ("GitHub token", "gh", r"[pousr]_[A-Za-z0-9]{30,}"),
    ("GitHub token", "github_pat_", r"\w{30,}"),
    ("GitLab token", "glpat-", r"[\w-]{20,}"),
    ("AWS access key", "AKIA", r"[A-Z0-9]{16}\b"),
    ("Google API key", "AIza", r"[\w-]{35}"),
    ("Slack token", "xox", r"[abps]-[A-Za-z0-9-]{20,}"),
    ("Slack token", "hooks.slack.com/services/", r"[\w/]{30,}"),
    ("JSON web token", "eyJ", r"[\w-]{10,500}\.eyJ[\w-]{10,4000}\.[\w-]{16,}"),
    (
        "private key",
        "PRIVATE KEY",
        r"(?: BLOCK)?-----(?:\s|\\n|[\w-]+: .{1,60}\n){1,80}[\w+/]{40}[\w+/=\s\\]*",
    ),
)
# Each name below holds one of these.
NAME_WORDS = ("key", "token", "secret", "pass", "pw", "auth", "bearer", "cred", "cookie", "jwt")

_NO_TOKEN = (
    "eos|bos|pad|unk|sep|cls|mask|stop|start|end|first|last|next|prev|per|max|min|new|input|output|special"
    "|image|video|audio|vision|think|draft|page|use_auth"
)
_NO_KEY = "cache|public|pub|sort|primary|foreign|partition|routing|idempotency|hash|gpg|host|object|prefix"
_KEY, _PASS, _TOKEN = ("key", "keys"), ("pass", "pw", "pwd"), ("token", "tokens")
# The kind, whether the name alone makes a credential, how the name ends, and the last letters of that.
# A pattern is compiled only for a name with those letters, as compiling them all slows each check.
_NAMES = (
    (
        "API key",
        True,
        "(api|access|secret|private|auth|licen[sc]e|subscription|account|signing|master)_?keys?",
        _KEY,
    ),
    ("password", True, "pass_?(words?|wd|phrase|code)", ("word", "words", "wd", "phrase", "code")),
    ("password", True, "^_pwd?|(db|user|admin|root|proxy|sql|ssh|key)_?p(ass|wd?)", _PASS),
    ("secret", True, "", ("secret", "secrets", "credential", "credentials", "_creds")),
    ("token", True, "", ("_auth", "authorization", "bearer", "cookie", "_jwt")),
    ("token", True, "(api|access|auth)_?tokens", _TOKEN),
    (None, False, f"_({_NO_TOKEN})_(\\w+_)?token", ("token",)),
    (None, False, f"_({_NO_KEY})_?key", _KEY),
    (None, False, "_(super|first|single|one|per)_pass", _PASS),
    ("token", True, "", ("token",)),
    ("API key", False, "", ("_key",)),
    ("password", False, "", ("_pass", "_pw", "_pwd")),
)
_AFTER_NAME = r"(_?\d+|_(value|data|header|string|old|new|backup))$"
# In a URL's query, these name a credential too.
QUERY_NAMES = ("key", "code", "sig", "signature", "pass", "pwd", "pw", "jwt", "sas")

# A variable, a template's slot, or a mask that is there already.
_STAND_IN = (
    r"(?is)(bearer |basic |token )?(\$\w+|\$\{\w+(:?[-?+]|:\?.*)?\}?|\$(\(|\{\{).*|\{\{.*|\{[\w.\[\]!]*\}?"
    r"|%\(?\w*\)?[s%]|<[^<>]*>|%3C\w+%3E|\[redacted.*|\*+\d*\**"
    r"|~|null|none|true|false|yes|no|on|off|empty|)"
)
_PLACEHOLDER = (
    r"(?i)(?<![a-z])(your|example|sample|placeholder|redacted|change.?me|replace|insert|dummy|fake|todo)"
    r"|token-abc123|\.\.\.|xxxx|(.)\2{7}|^(sha\d+|md5)"
    r"|^(my|no|not|some|test)[-_ ][a-z_ -]*(key|token|needed|used)$"
)
_NUMBER = r"[-+]?[\d._:-]+([eE][-+]?\d+)?[a-z]{0,2}"
_CODE = r"[&*!@-]*[A-Za-z_]\w*((\.|->|::)\w+)*([(\[<{|].*|[,:;)].*|=\W.*|=)?|[(\[{].*"
_PATH = r"[.~]{0,2}/[a-z0-9_.-]+(/[\w.-]*)*|\w+://.*"
# A comparison, a colour, a type, a dotted name, a call, or minified code.
_NEVER = r"=.*|#[0-9A-Fa-f]{6}|string|boolean|object|[a-z_]+(\.[a-z_]+)+|[\w.]+\(.*|![01][,)].*"
_RANDOM = (
    r"\d[A-Za-z]{1,40}\d{1,40}[A-Za-z]|[A-Za-z]\d{1,40}[A-Za-z]{1,40}\d|[A-Za-z]\d{6}|\d{6}[A-Za-z]"
    r"|([a-z][A-Z][A-Za-z]{0,2}?){5}|^[A-Za-z0-9+/]{16,}=+$|^(?=.*\d)(?=.*[A-Za-z])[\w.-]*[!@#%^&][\w!@#%^&*.-]*$"
)
_SHORTEST = 6


class Name(NamedTuple):
    """Under a name that is not ``sure``, such as "key", only a telling value is a credential."""

    kind: str
    sure: bool


@lru_cache(maxsize=8192)
def credential_name(text: str) -> Name | None:
    """Return the kind of credential that a key, flag or variable names, as apiKey or --api-key do."""
    if not any(word in text.lower() for word in NAME_WORDS):
        return None
    words = "_" + re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", "_", text[-80:]).lower()
    words = re.sub(_AFTER_NAME, "", words)
    for kind, sure, ending, last_letters in _NAMES:
        if words.endswith(last_letters) and re.search(f"({ending})$", words):
            # An environment's OPENAI_KEY or REGISTRY_PASS is meant as one.
            return (
                Name(kind, sure or (text.isupper() and kind == "password" and "_" in text)) if kind else None
            )
    return None


def is_stand_in(value: str) -> bool:
    return re.fullmatch(_STAND_IN, value.strip()) is not None


def is_placeholder(value: str) -> bool:
    return re.search(_PLACEHOLDER, value[:60]) is not None or (
        re.fullmatch(r"[A-Za-z_-]+", value) is not None and credential_name(value) is not None
    )


def is_number(value: str) -> bool:
    return re.fullmatch(_NUMBER, value) is not None


def is_random(value: str) -> bool:
    """Whether it looks generated, or like a password with digits and signs."""
    words = re.fullmatch(r"([A-Za-z]*\d{0,4}[A-Za-z]{0,2}\d?[_./-])+[A-Za-z]*\d{0,3}[A-Za-z]?", value[:200])
    return (
        len(value) >= 8 and not words and not is_number(value) and re.search(_RANDOM, value[:200]) is not None
    )


def could_be_secret(name: Name, value: str, literal: bool) -> bool:
    """Judge a value in running text, which may be prose or code unless it is known to be ``literal``."""
    if (
        len(value) < _SHORTEST
        or is_stand_in(value)
        or re.fullmatch(_PATH, value)
        or re.search(r"\$[{(]", value)
    ):
        return False
    if re.fullmatch(_NEVER, value):
        return False
    if is_number(value):
        return name.sure and name.kind != "token" and value.isdigit() and len(value) >= 8
    if not literal and re.fullmatch(_CODE, value):
        return value.rstrip("=").isalnum() and len(value) >= 12 and is_random(value)
    if is_random(value) or re.fullmatch(r"[A-Za-z0-9]+(-[A-Za-z0-9]+){2,}", value):
        return " " not in value
    if " " in value:
        return name == Name("password", True) and literal and value.islower() and value.count(" ") < 8
    has_digit = re.search(r"\d", value) is not None
    return name.sure and (
        has_digit or (literal and name.kind in ("password", "API key") and not value.isupper())
    )
