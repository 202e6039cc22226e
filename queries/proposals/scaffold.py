"""A new policy folder, written from rules_asp/templates/."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...engine import PolicyError, PolicyOptions
from ...engine.load import load_policy
from ...engine.policy.cohorts import (
    COHORT_NAME,
    PolicyFolder,
    find_folder,
    open_folder,
    shipped_cohorts,
    shipped_proposals,
)
from ...facts.submission import File
from ...facts.write.as_typed import dump_yaml
from ...facts.write.files import destination, write_tree, writing
from ...facts.write.new_folder import new_folder
from .cases import Case, CaseResult, CaseSpec
from .drafting import TEMPLATES, DraftedChange, FieldRule, fill, replacement, slug_of
from .workbench import options_with

_EXAMPLE = TEMPLATES / "proposal"


@dataclass(frozen=True)
class Wanted:
    """The options of `policy new`. With none, the folder holds an example."""

    require: Sequence[str] = ()
    bound: str | None = None
    at_least: str | None = None
    at_most: str | None = None
    replace: Sequence[str] = ()
    clause: str = "no clause yet"

    def __post_init__(self) -> None:
        if (self.bound is None) != (self.at_least is None and self.at_most is None):
            raise PolicyError("--bound FILE:KEY goes with --at-least N, --at-most N or both")


def write_policy(folder: Path, parent: str | None, wanted: Wanted) -> list[Path]:
    """A folder named like a cohort becomes one. Nothing that exists is overwritten."""
    name = destination(folder).name
    if name in shipped_cohorts() | shipped_proposals():
        raise PolicyError(f"{name} is the name of a shipped policy; choose another, with --parent {name}")
    is_cohort = bool(COHORT_NAME.fullmatch(name))
    earlier = [cohort for cohort in shipped_cohorts() if cohort < name or not is_cohort]
    if not earlier:
        raise PolicyError(f"a new cohort must come after {min(shipped_cohorts())}")
    with writing(folder):
        if folder.is_dir() and any(folder.glob("[!.]*")):
            raise PolicyError(f"{folder} exists and is not empty; choose another name")
    base, slug = find_folder(parent or max(earlier)), slug_of(name)
    # A shipped policy goes by its name, and any other by its path from the folder above the new one.
    named = os.path.relpath(base.path.resolve(), folder.resolve().parent)
    words = {"id": slug, "name": slug.replace("-", "_"), "cohort": f"cohort: {name}\n" if is_cohort else ""}
    words |= {"parent": base.name if base.is_shipped else json.dumps(named)}
    words |= {"about": "about: Say in one sentence what this changes.\n"}
    if drafts := list(_drafts(base, slug, wanted)):
        stated = {"about": " ".join(each.about for each in drafts)}
        based_on = {name: digest for each in drafts for name, digest in each.based_on.items()}
        words["about"] = dump_yaml(stated | ({"based_on": based_on} if based_on else {}))
        texts = {"policy.yaml": fill("proposal/policy.yaml", words)} | _texts(base, drafts)
    else:
        paths = sorted(path.relative_to(_EXAMPLE) for path in _EXAMPLE.rglob("*") if path.is_file())
        texts = {path.as_posix(): fill(f"proposal/{path}", words) for path in paths}
    with new_folder(folder, may_hold_hidden=True) as root:
        _write(root, texts)
    return [folder / path for path in texts]


def _drafts(base: PolicyFolder, slug: str, wanted: Wanted) -> Iterator[DraftedChange]:
    parent = load_policy(options_with(base, PolicyOptions(), as_of_it=True))
    required, replaced = dict.fromkeys(wanted.require), dict.fromkeys(wanted.replace)
    several = len(required) + len(replaced) + (wanted.bound is not None) > 1

    def own(word: str) -> str:
        return slug_of(f"{slug} {word}") if several else slug

    keys = [target.partition(":")[2] for target in required]
    for target, key in zip(required, keys, strict=True):
        yield FieldRule(
            parent, own(key if keys.count(key) == 1 else target), target, wanted.clause
        ).required()
    if wanted.bound is not None:
        yield FieldRule(parent, own("bound"), wanted.bound, wanted.clause).bounded(
            wanted.at_least, wanted.at_most
        )
    for name in replaced:
        part_name = own(name).replace("-", "_")
        yield replacement(parent, f"new_{part_name}" if part_name in parent.parts else part_name, name)


def _texts(base: PolicyFolder, drafts: list[DraftedChange]) -> dict[str, str]:
    texts = {"rules.lp": "\n".join(each.rules.rstrip() + "\n" for each in drafts)}
    if catalog := {name: entry for each in drafts for name, entry in each.catalog.items()}:
        texts["catalog.yaml"] = dump_yaml(catalog)
    with TemporaryDirectory() as scratch:
        parent = base.name if base.is_shipped else str(base.path.resolve())
        _write(Path(scratch), texts | {"policy.yaml": dump_yaml({"parent": parent})})
        options = options_with(open_folder(Path(scratch)), PolicyOptions())
        try:
            load_policy(options)
        except PolicyError as error:
            raise PolicyError(f"nothing was written: {str(error).replace(scratch + os.sep, '')}") from None
        cases = [_first_that_holds(ways, options) for each in drafts for ways in each.cases]
    return texts | {"cases/cases.yaml": dump_yaml({"cases": cases})}


def _first_that_holds(ways: list[dict[str, Any]], options: PolicyOptions) -> dict[str, Any]:
    for way in ways:
        result = Case(Path(), CaseSpec.model_validate(way)).run(options)
        if isinstance(result, CaseResult) and not result.mismatches:
            return way
    raise PolicyError(
        f"the rule was not written, as it failed its own case, {ways[0]['name']!r}. The key may "
        "lie in a list, which takes a rule written by hand, or the file's own form may ask as much already"
    )


def _write(root: Path, texts: dict[str, str]) -> None:
    write_tree(root, {path: File.holding(path, text.encode()) for path, text in texts.items()})
