"""A whole submission as facts: its folders, then the fields of each file."""

from collections.abc import Iterator
from itertools import islice
from pathlib import PurePosixPath

from .credentials import masked
from .fields import ITEMS_OF, FieldFacts, Sought
from .kinds import KINDS
from .read import limits
from .read.containers import Bulk
from .read.documents import Document
from .read.limits import PastLimit, RefusalCause, Refused, abridge, as_cause
from .shapes import ANYTHING, Shape, shape_of
from .sources.extent import count_points, data_files, data_path
from .submission import ROOT, Submission, folder_number, name_of, parent_of
from .terms import Term, fact, number, quote, render
from .texts import text_facts

_SCORES = "accuracy_scores"
# A fact with long keys or texts counts as several.
_CHARACTERS_PER_FACT = 200
_FOLDER_FIELDS = ("shared_src", "shared_docs")


def submission_facts(submission: Submission, sought: Sought | None = None) -> list[str]:
    """Return the facts of a submission as clingo text, one fact to an element."""
    try:
        return _within_limits(submission, sought or {})
    except Refused as refusal:
        return _within_limits(Submission(submission.path, refused={ROOT: refusal.cause}), {})


def _within_limits(submission: Submission, sought: Sought) -> list[str]:
    most = limits.FIELDS_PER_SUBMISSION + limits.FIELDS_PER_POINT * count_points(submission)
    facts = list(islice(_layout(submission), most + 1))
    if len(facts) > most:
        raise PastLimit(f"the names of its files and folders pass the limit of {most:,} fields")
    subkeys: set[tuple[str, str]] = set()
    characters = 0
    for kind, folder in data_files(submission):
        added = _file_facts(submission, kind, folder, sought, subkeys)
        facts += added
        characters += sum(map(len, added))
        if max(len(facts), characters // _CHARACTERS_PER_FACT) > most:
            raise PastLimit(f"at {data_path(kind, folder)}, its files pass the limit of {most:,} fields")
    for parent, name in sorted(subkeys):
        facts.append(fact("subkey", parent, name, f"{parent}.{name}" if parent else name))
    return [*facts, *text_facts(submission), *submission.stated]


def _layout(submission: Submission) -> Iterator[str]:
    listed = {ROOT, *submission.subfolders(ROOT), *submission.subfolders("src"), *submission.systems}
    listed.update(submission.subfolders("docs"))
    for system in submission.systems:
        yield fact("system", system)
        for curve in submission.subfolders(system):
            points = submission.points(curve)
            listed.update([curve, *submission.subfolders(curve)])
            yield fact("model_folder", system, curve, name_of(curve))
            for position, point in enumerate(points):
                yield fact("point", curve, point)
                yield fact("position", curve, position, point)
                yield fact("folder_number", point, number(folder_number(point) or 0))
    for folder in sorted(listed & submission.folders):
        yield fact("folder", folder)
        if folder != ROOT:
            yield fact("subfolder", parent_of(folder), name_of(folder), folder)
    for path, file in sorted(submission.files.items()):
        if parent_of(path) in listed:
            yield fact("file", parent_of(path), name_of(path), number(file.size))
    yield from _refusals(submission)
    yield from (fact("planned", folder) for folder in sorted(submission.planned))


def _refusals(submission: Submission) -> Iterator[str]:
    """A refused data file is left out here, as it is stated to be ``unreadable``."""
    parsed = {data_path(kind, folder) for kind, folder in data_files(submission) if kind != "results"}
    causes = ((path, as_cause(cause)) for path, cause in sorted(submission.refused.items()))
    others = ((path, cause) for path, cause in causes if path not in parsed or cause.kind == "dangling")
    for count, (path, cause) in enumerate(others):
        if count < limits.LISTED or cause.official_may_read:
            yield fact("refused", path, cause)
        if cause.official_may_read:
            yield fact("unexamined", path, Term("file" if cause.kind == "unopened_file" else "anything"))


def _file_facts(
    submission: Submission, kind: str, folder: str, sought: Sought, subkeys: set[tuple[str, str]]
) -> list[str]:
    node = Term(kind, (folder,))
    path = data_path(kind, folder)
    facts = [fact("document", folder, Term(kind), node)]
    if path in submission.refused and (cause := as_cause(submission.refused[path])).kind != "dangling":
        return [*facts, *_unreadable(node, cause)]
    if path in submission.folders:
        return [*facts, fact("unreadable", node, "it is a folder, not a file")]
    if path not in submission.files:
        return facts if folder in submission.planned else [*facts, fact("missing", node)]
    document = submission.files[path].document
    if document.encoding != "utf-8":
        facts.append(fact("encoding", node, document.encoding))
    try:
        if (name := (render(node), sought.get(kind), sought.get(ITEMS_OF + kind))) not in document.stated:
            document.stated[name] = _field_facts(kind, render(node), document, sought)
    except Refused as refusal:
        return [*facts, *_unreadable(node, refusal.cause)]
    facts += document.stated[name][0]
    subkeys |= document.stated[name][1]
    facts.append(fact("partial" if document.partial else "readable", node))
    if kind == "point_yaml":
        named = (key for key in _FOLDER_FIELDS if _names_folder(submission, document.data.get(key)))
        facts += [fact("names_folder", node, key) for key in named]
    return facts


def _unreadable(node: Term, cause: RefusalCause) -> list[str]:
    facts = [fact("unreadable", node, cause)]
    if cause.kind in ("unopened", "unopened_file", "not_a_file"):
        facts.append(fact("unopened", node))
    elif cause.kind == "limit":
        facts.append(fact("past_limit", node))
    return facts


def _field_facts(
    kind: str, node: str, document: Document, sought: Sought
) -> tuple[list[str], set[tuple[str, str]]]:
    if document.problem is not None:
        raise Refused(document.problem)
    if isinstance(document.data, Bulk):
        raise limits.too_many_items("", document.data.length)
    walk = FieldFacts(node, document.partial, sought.get(ITEMS_OF + kind, ()))
    try:
        _walk(walk, kind, masked(document.data))
    except RecursionError:
        raise limits.too_deep() from None
    walk.seek(node, document.data, sought.get(kind, ()))
    return walk.facts, walk.subkeys


def _walk(walk: FieldFacts, kind: str, data: object) -> None:
    if kind == "accuracy" and isinstance(data, list):
        _datasets(walk, "", data)
    elif not isinstance(data, dict):
        raise Refused("it does not hold a mapping of keys to values")
    elif kind not in ("accuracy", "results"):
        walk.mapping(walk.file, "", data, shape_of(KINDS[kind].model))
    elif kind == "accuracy" and _SCORES not in data:
        _datasets(walk, "", data)
    else:
        walk.mapping(walk.file, "", {key: value for key, value in data.items() if key != _SCORES}, ANYTHING)
        scores = data.get(_SCORES)
        if isinstance(scores, dict | list):
            _datasets(walk, _SCORES, scores)
        elif kind == "accuracy" or scores is not None:
            walk.mapping(walk.file, "", {_SCORES: scores}, shape_of(KINDS[kind].model))


def _datasets(walk: FieldFacts, key: str, scores: dict[str, object] | list[object]) -> None:
    """Each dataset's entry is a node, whichever of the two forms the file has."""
    if len(scores) > limits.ITEMS:
        raise limits.too_many_items(key, len(scores))
    listed = isinstance(scores, list)
    shape = shape_of("NamedScore" if listed else "Score")
    entries = enumerate(scores) if isinstance(scores, list) else scores.items()
    walk.facts.append(f"datasets({walk.file},{quote(key)},{len(scores)},{'list' if listed else 'map'}).")
    for position, (index, entry) in enumerate(entries):
        assert isinstance(index, int | str)
        index = walk.name(index) if isinstance(index, str) else index
        node = walk.child(walk.file, key, index, entry, shape)
        name = entry.get("dataset_name") if listed and isinstance(entry, dict) else index
        if isinstance(name, str) and isinstance(entry, dict):
            walk.facts.append(f"dataset({walk.file},{position},{quote(abridge(name))},{node}).")
            walk.facts += _metric_order(walk, node, entry, shape)


def _metric_order(walk: FieldFacts, node: str, entry: dict[str, object], shape: Shape) -> Iterator[str]:
    """The metrics stand under `score` or, in the oldest files, in the entry itself."""
    score = entry.get("score")
    prefix, metrics, shape = ("", entry, shape) if score is None else ("score.", score, ANYTHING)
    if isinstance(metrics, dict) and len(metrics) <= limits.ITEMS:
        for position, name in enumerate(metrics):
            key = prefix + walk.key_in(metrics, name, prefix, shape)
            yield f"key_position({node},{quote(key)},{position})."


def _names_folder(submission: Submission, value: object) -> bool:
    if not isinstance(value, str):
        return False
    path = str(PurePosixPath(value.strip().replace("\\", "/")))
    return path != ROOT and not path.startswith("~") and path in submission.folders
