"""An example as a run of any model, and the few fields of it that one comparison rests on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from ....engine import Report
from ....engine.policy.in_effect import Policy
from ....explain.derivation import Derivation
from ....explain.leaves import place_in
from ....facts import Submission, edits
from ....facts.places import Place
from ....facts.submission import folder_number, name_of, parent_of
from ....facts.terms import Term
from ...drafts.curve_spec import CurveSpec, curve_with
from ...drafts.hypothetical import dedicated_level
from ..cases import shipped_example

EXAMPLE_OF_TYPE = {"single_turn": "passing", "agentic": "agentic"}
_Path = tuple[str | int, ...]


def specimen(model: str, kind: str, policies: Iterable[Policy]) -> Submission:
    """Return an example as a run of this model. It need not pass, only state what the rules read."""
    example = shipped_example(EXAMPLE_OF_TYPE[kind])
    (own,) = example.curves
    if name_of(own) == model:
        return example
    curve = f"{parent_of(own)}/{model}"
    renamed = edits.remove(edits.copy(example, own, curve), own)
    scores = {k: v for p in policies for k, v in p.values.accuracy_reference.get(model, {}).items()}
    for point in renamed.points(curve):
        renamed = edits.set_field(renamed, f"{point}/point.yaml", "model_name", model)
        if scores and (path := f"{point}/accuracy_results.json") in renamed.files:
            renamed = edits.set_field(renamed, path, "accuracy_scores.0.score", scores)
    return renamed


def with_dedicated_run(run: Submission, policy: Policy) -> Submission:
    """Add a copy of the elected point as a dedicated Offline run, which takes over its accuracy run."""
    elected = run.points(run.curves[0])[-1]
    level = dedicated_level(policy, name_of(run.curves[0]), (folder_number(elected) or 0) + 1, [])
    dedicated = f"{parent_of(elected)}/r{level}"
    run = edits.remove(edits.copy(run, elected, dedicated), f"{elected}/accuracy_results.json")
    run = edits.set_field(run, f"{elected}/point.yaml", "offline", "none")
    run = edits.set_field(run, f"{dedicated}/point.yaml", "offline", "dedicated")
    return edits.set_field(run, f"{dedicated}/point.yaml", "concurrency", level)


def shape_of(report: Report, model: str) -> CurveSpec:
    solution = report.model
    levels = dict(solution.level)
    modes = {levels[point]: mode for _, point, mode in solution.offline_point}
    c_max = max(level for level in levels.values() if modes.get(level) != "dedicated")
    accuracy = sorted(levels[point] for (point,) in solution.accuracy_run)
    return curve_with(sorted(levels.values()), modes, c_max, model=model, accuracy=accuracy)


def support(derivation: Derivation, atom: Term) -> list[Place]:
    """Return the fields at the leaves of an atom's proof."""
    seen, waiting, places = {atom}, [atom], []
    while waiting:
        proof = derivation.why(waiting.pop())
        if proof.clause is None and (place := place_in(proof.atom)) and place.field:
            places.append(place)
        premises = [p.atom for p in proof.premises if not p.literal.negated and p.atom not in seen]
        seen.update(premises)
        waiting += premises
    return list(dict.fromkeys(places))


def target_of(place: Place) -> str:
    """Return the place as ``--set`` names it."""
    folder, field = parent_of(place.path), f"{name_of(place.path)}:{place.field}"
    return f"{name_of(folder)}/{field}" if folder.count("/") == 3 else field


def stated_fields(submission: Submission, places: Iterable[Place]) -> dict[Place, Any]:
    """Return what to set in a curve with no files, so that it says the same at these places."""
    by_file = defaultdict(list)
    for place in places:
        by_file[place.path].append(edits.steps_to(submission.data(place.path), place.field or ""))
    kept = {path: _pruned(submission.data(path), paths) for path, paths in sorted(by_file.items())}
    return {Place(path, key): value for path, data in kept.items() for key, value in _dotted(data)}


def _pruned(data: Any, paths: list[_Path], named: bool = False) -> Any:
    """Keep only these paths, and the names and types by which rules tell a list's items apart."""
    below = defaultdict(list)
    for first, *rest in filter(None, paths):
        below[first].append(tuple(rest))
    if isinstance(data, list):
        return [_pruned(item, below[index], named=True) for index, item in enumerate(data)]
    if not isinstance(data, dict):
        return data
    names = [name for name in data if named and str(name).endswith(("name", "type"))]
    return {name: _pruned(data.get(name), below[name]) for name in (*names, *below)}


def _dotted(data: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in data.items():
        # A name with a dot in it, such as a percentile, is only safe as the last of a dotted key.
        if isinstance(value, dict) and value and "." not in name:
            yield from _dotted(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
