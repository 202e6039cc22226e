"""What runs, or an earlier submission, show of the statements that `assemble --init` asks for."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...engine import PolicyOptions
from ...engine.load import load_policy
from ...facts import SelectionError, Submission, edits, read_submission
from ...facts.client.discovery import found_at
from ...facts.kinds import KINDS
from ...facts.read.documents import decode
from ...facts.sources.disk import file_at
from ...facts.sources.extent import data_files, data_path
from ...facts.submission import ROOT, File, is_within
from ...facts.write.as_typed import as_typed, load_json, load_yaml, plain
from ..runs.assembly.runs import finished_runs
from ..runs.assembly.shown import shown_by
from ..runs.assembly.statements import DESCRIPTION, POINT, POWER, Stated, statements_of
from ..runs.next_cohort import aimed_cohort


@dataclass
class KnownValues:
    """``stated`` holds, by kind of file, what all the points agree on. ``documents`` are docs/ and src/."""

    stated: dict[str, Stated] = field(default_factory=dict)
    documents: dict[str, File] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    earlier: list[Path] = field(default_factory=list)


def known_values(paths: Sequence[Path], left_out: Sequence[Path], options: PolicyOptions) -> KnownValues:
    """What the runs show comes before what an earlier submission states."""
    known, policy = KnownValues(), load_policy(options)
    earlier = known.earlier = [path for path in paths if os.path.lexists(path) and found_at(path).submissions]
    if earlier[1:]:
        raise SelectionError(f"{earlier[0]} and {earlier[1]} are both submissions; name one")
    files: dict[str, list[File]] = {POINT: [], DESCRIPTION: [], POWER: []}
    for submission in map(_readable, earlier):
        for kind, folder in data_files(submission):
            if kind in files and (file := submission.files.get(data_path(kind, folder))):
                files[kind].append(_sound(file, submission.path / data_path(kind, folder)))
        trees = policy.values.shared_run_folders.values()
        known.documents = {
            p: f for p, f in submission.files.items() if any(is_within(p, top) for top in trees)
        }
    named = [path for path in paths if path not in earlier]
    runs, known.notes = finished_runs(named, left_out) if named or left_out else ([], [])
    for kind, found in files.items():
        found = found or [file_at(run.files[kind]) for run in runs if kind in run.files]
        stated = [_own(file, kind, policy.values.recorded_statements) for file in found]
        known.stated[kind] = _common(stated, differing := list[str]())
        if differing:
            where = f"in a {KINDS[kind].file_name} in each run's folder"
            known.notes.append(f"the points differ in {', '.join(differing)}, so state that {where}")
    for key in (
        known.stated[POINT].keys() & known.stated[DESCRIPTION].keys() & {*policy.values.shared_statements}
    ):
        del known.stated[DESCRIPTION][key]
    if runs:
        shown = dict(shown_by(runs, options, known.notes))
        known.stated[POINT] = known.stated[POINT] | shown if earlier else shown | known.stated[POINT]
    if options.cohort:
        known.stated[POINT]["target_cohort"] = options.cohort
    elif str(target := known.stated[POINT].get("target_cohort", "~")) < (aimed := aimed_cohort(options)):
        known.notes.append(f"target_cohort is {target}, but today's submissions reach {aimed}")
    return known


def _readable(path: Path) -> Submission:
    submission = read_submission(path)
    if not submission.curves:
        raise SelectionError(f"{path} holds no curve: {submission.refused.get(ROOT, 'results/ is empty')}")
    for name, cause in submission.refused.items():
        raise SelectionError(f"{submission.path / name} cannot be read: {cause}")
    return submission


def _sound(file: File, path: Path) -> File:
    if file.document.problem or not file.mapping:
        raise SelectionError(f"{path} cannot be read: {file.document.problem or 'it holds no mapping'}")
    return file


def _own(file: File, kind: str, recorded: dict[str, list[str]]) -> Stated:
    """Return a file's statements as they were typed, without what belongs to its run."""
    data = statements_of(file.mapping, Path(file.name))
    for key in recorded[KINDS[kind].file_name]:
        data = edits.with_field(data, key, edits.REMOVED)
    typed: Stated = as_typed(data, (load_yaml if kind == POINT else load_json)(decode(file.read())))
    return typed


def _common(mappings: list[Stated], differing: list[str], above: str = "") -> Stated:
    common = {}
    for name in dict.fromkeys(name for mapping in mappings for name in mapping):
        values = [mapping[name] for mapping in mappings if name in mapping]
        if all(isinstance(value, dict) for value in values):
            common[name] = _common(
                [mapping.get(name, {}) for mapping in mappings], differing, f"{above}{name}."
            )
        elif len(values) == len(mappings) and all(plain(value) == plain(values[0]) for value in values):
            common[name] = values[0]
        else:
            differing.append(f"{above}{name}")
    return common
