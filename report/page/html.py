"""The HTML report: one file that loads nothing. Importing this imports slow libraries."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from importlib.metadata import version

from markupsafe import Markup

from ..check.summary import total_line
from .part import PagePart
from .round_view import index_rows, model_views
from .templating import TEMPLATES, render


def html_page(parts: Sequence[PagePart], notes: Iterable[str]) -> str:
    """Failed submissions come first."""
    parts = sorted(parts, key=lambda part: part.verdict.passed)
    first, many = parts[0].verdict, len(parts) > 1
    rows = list(index_rows(parts)) if many else []
    # The page's own policy lets no script run but the one with this digest.
    script = (TEMPLATES / "sort.js").read_text(encoding="utf-8") if many else ""
    return render(
        "page.html",
        title=total_line([part.verdict for part in parts]) if many else f"{first.word}: {first.path}",
        parts=parts,
        rows=rows,
        notes=list(notes),
        models=list(model_views(rows)),
        script=Markup(script),
        digest=Markup(base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()),
        version=version("endpoints-lint"),
    )
