"""The page's templates. Whatever goes through them is text, unless it is ``Markup``."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...facts.quoting import printable
from ..answers.measures import rounded
from ..blocks import Table, plain
from ..check.grouping import citation
from ..phrases import count
from . import plots

TEMPLATES = Path(__file__).parent / "templates"


def _without_controls(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _breakable(name: str) -> Markup:
    """A long name wraps after a separator, where it can."""
    return Markup("<wbr>").join(re.split("(?<=[/_])", printable(name)))


def _with_code(text: str) -> Markup:
    """The policy's wording puts commands between backticks."""
    pieces = printable(text).split("`")
    if len(pieces) % 2 == 0:
        return Markup.escape(printable(text))
    return Markup().join(Markup("<code>{}</code>").format(p) if i % 2 else p for i, p in enumerate(pieces))


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    finalize=_without_controls,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.globals |= {"citation": citation, "count": count, "plots": plots}
_ENVIRONMENT.filters |= {"with_code": _with_code, "breakable": _breakable, "rounded": rounded, "plain": plain}
_ENVIRONMENT.tests["table"] = lambda block: isinstance(block, Table)


def render(template: str, **values: object) -> Markup:
    return Markup(_ENVIRONMENT.get_template(template).render(values))
