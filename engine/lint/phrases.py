"""Terms and sorts as a complaint words them."""

from ...facts.kinds import KINDS
from ...facts.terms import render
from ..language.clauses import Compound, Computed, Pattern, Variable
from ..sorts.lattice import Sort, is_open

_MOST_LISTED = 8
_KINDS = {"anything": "anything", "number": "an exact number", "count": "a native integer", "text": "text"}


def show(pattern: Pattern) -> str:
    if isinstance(pattern, Variable):
        return pattern.name if pattern.name[0].isalpha() else "_" if pattern.name[0] == "_" else "…"
    if isinstance(pattern, Computed):
        return f"@{pattern.name}(…)" if pattern.name.isidentifier() else "…"
    if isinstance(pattern, Compound):
        return f"{pattern.name}({', '.join(map(show, pattern.args))})" if pattern.args else pattern.name
    return render(pattern)


def called(pattern: Pattern) -> str:
    """Word a term as the subject of a sentence."""
    return "the value" if show(pattern) == "…" else show(pattern)


def describe(sort: Sort) -> str:
    """Word a sort, as in "P is a point"."""
    kinds = sort.kinds - ({"folder"} if "text" in sort.kinds else set())
    said = [_KINDS.get(kind) or _with_article(kind) for kind in sorted(kinds)]
    forms = sorted(form.name for form in sort.forms)
    if set(forms) >= KINDS.keys():
        said, forms = [*said, "a file"], [name for name in forms if name not in KINDS]
    said += [f"{name}(…)" for name in forms]
    listed = sorted(render(name) for name in sort.names if not (isinstance(name, str) and is_open(sort)))
    said += listed if len(listed) <= _MOST_LISTED else [f"one of {len(listed)} names, such as {listed[0]}"]
    return either(said or ["nothing"])


def either(options: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(options[:-1]), options[-1])))


def _with_article(kind: str) -> str:
    return kind if kind.endswith("text") else f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"
