"""Bring the figures that a curve declares up to date after an edit. The policy says which ones follow."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from ...engine import Report
from ...engine.policy.catalog import dotted_values
from ...engine.solve.advice import advise
from ...engine.solve.grounding import Solution
from ...facts import edits
from ...facts.changes import Edit
from ...facts.kinds import KINDS
from ...facts.places import Place, place_of
from ...facts.submission import name_of, natural_order, parent_of
from ...facts.terms import Term, fact, number, to_python
from .draft import Draft

Figures = dict[Place, object]
_KIND_OF_FILE = {kind.file_name: name for name, kind in KINDS.items()}


def outdated_figures(advice: Solution) -> Figures:
    """Return the value that each outdated field should have, by file and then by concurrency."""
    found = {place: to_python(value) for where, value in advice.follows_edits if (place := place_of(where))}
    places = sorted(found, key=lambda at: (_KIND_OF_FILE.get(name_of(at.path), ""), natural_order(at.path)))
    return {place: found[place] for place in places}


def follow(draft: Draft, now: Figures, earlier: Figures, blamed_keys: Collection[object] = ()) -> list[Edit]:
    """Set the figures that were not outdated in this way ``earlier``, unless the draft sets them itself."""
    asked, followed = {Place(edit.path, edit.key) for edit in draft.edited}, []
    for place, value in now.items():
        if place.field and place not in asked and (earlier.get(place) != value or place.field in blamed_keys):
            old = edits.stated_at(draft.submission, place.path, place.field)
            if old is not edits.REMOVED and old != value:
                # A term does not tell 1.0 from 1, but the file does.
                new = float(value) if isinstance(old, float) and isinstance(value, int) else value
                followed.append(Edit(place.path, place.field, new, old))
    draft.apply(*followed)
    return followed


def follow_edits(draft: Draft, before: Report) -> list[Edit]:
    """Set the figures that follow from the edited numbers alone, which takes no new verdict."""
    if not (facts := list(_edited_numbers(draft.edited))):
        return []
    now = outdated_figures(advise(before.model, facts, about=("follows_edits",)))
    return follow(draft, now, outdated_in(before)) if now else []


def follow_verdict(draft: Draft, before: Report, after: Report) -> list[Edit]:
    """Set the figures that the verdict on the draft, ``after``, shows to be outdated."""
    now = outdated_in(after)
    return follow(draft, now, outdated_in(before)) if now else []


@lru_cache(maxsize=2)
def outdated_in(report: Report) -> Figures:
    """Return the outdated figures of a verdict, without the cost of the rest of the advice."""
    return outdated_figures(advise(report.model, about=("follows_edits",)))


def _edited_numbers(edited: Sequence[Edit]) -> Iterator[str]:
    latest = {(e.path, key): value for e in edited for key, value in dotted_values(e.key, e.value)}
    for (path, key), value in latest.items():
        if type(value) in (int, float) and (kind := _KIND_OF_FILE.get(name_of(path))):
            yield fact("edited", Term("at", (Term(kind, (parent_of(path),)), key)), number(value))
