"""A new policy folder, written from rules_asp/templates/."""

import json
import os
import re
from pathlib import Path
from string import Template

from ...engine import PolicyError
from ...engine.policy.catalog import SHIPPED
from ...engine.policy.cohorts import COHORT_NAME, find_folder, shipped_cohorts, shipped_proposals
from ...facts.write.files import destination, writing
from ...facts.write.new_folder import new_folder

_TEMPLATE = SHIPPED / "templates" / "proposal"


def write_policy(folder: Path, parent: str | None = None) -> list[Path]:
    """A folder named like a cohort becomes one. Nothing that exists is overwritten."""
    name = destination(folder).name
    if name in shipped_cohorts() | shipped_proposals():
        raise PolicyError(f"{name} is the name of a shipped policy; choose another, with --parent {name}")
    slug = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")
    slug = slug if slug[:1].isalpha() else f"policy-{slug}".strip("-")
    is_cohort = bool(COHORT_NAME.fullmatch(name))
    earlier = [cohort for cohort in shipped_cohorts() if cohort < name or not is_cohort]
    if not earlier:
        raise PolicyError(f"a new cohort must come after {min(shipped_cohorts())}")
    values = {
        "id": slug,
        "name": slug.replace("-", "_"),
        "cohort": f"cohort: {name}\n" if is_cohort else "",
        "parent": _parent_name(parent, folder) if parent else max(earlier),
    }
    sources = sorted(path for path in _TEMPLATE.rglob("*") if path.is_file())
    names = [source.relative_to(_TEMPLATE) for source in sources]
    with writing(folder):
        if folder.is_dir() and any(folder.glob("[!.]*")):
            raise PolicyError(f"{folder} exists and is not empty; choose another name")
    with new_folder(folder, may_hold_hidden=True) as root:
        for source, path in zip(sources, names, strict=True):
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(Template(source.read_text("utf-8")).substitute(values), "utf-8")
    return [folder / path for path in names]


def _parent_name(parent: str, folder: Path) -> str:
    """A shipped policy goes by its name, and any other by its path from the folder above the new one."""
    found = find_folder(parent)
    if found.is_shipped:
        return found.name
    return json.dumps(os.path.relpath(found.path.resolve(), folder.resolve().parent))
