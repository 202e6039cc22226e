"""Policy folders: the cohorts and proposals that exist, and the ones that judge a submission."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ...facts.kinds import KINDS
from ...facts.spelling import did_you_mean
from ...facts.submission import Submission
from ..errors import PolicyError
from .catalog import SHIPPED, read_yaml

EXAMPLES = SHIPPED.parent / "examples"
COHORT_NAME = re.compile(r"\d{4}-(0[1-9]|1[0-2])-C[01]")
FORMAT = 1
# As a target, this selects the newest cohort.
LATEST = "9999-12-C1"


@dataclass(frozen=True)
class PolicyFolder:
    """A folder with a ``policy.yaml``. It is a cohort if that names one, and otherwise a proposal."""

    path: Path
    manifest: dict[str, Any]

    @property
    def name(self) -> str:
        return str(self.manifest.get("cohort") or self.path.resolve().name)

    @property
    def is_cohort(self) -> bool:
        return "cohort" in self.manifest

    @property
    def is_shipped(self) -> bool:
        return self.path.resolve().is_relative_to(SHIPPED)

    def files(self, *patterns: str) -> list[Path]:
        """Return the files that match, without hidden ones such as an editor's."""
        found = {path for pattern in patterns for path in self.path.glob(pattern) if path.is_file()}
        return sorted(p for p in found if not any(n[0] == "." for n in p.relative_to(self.path).parts))

    @property
    def catalog_files(self) -> list[Path]:
        return self.files("catalog.yaml", "catalog/*.yaml")

    @property
    def reading_files(self) -> list[Path]:
        return self.files("readings.yaml", "readings/*.yaml")

    def validate(self) -> None:
        """Raises if one of its YAML files is not of its form."""
        from .forms import CatalogEntry, OpenReading, validate_entries, validate_manifest

        validate_manifest(self.manifest, self.path / "policy.yaml")
        for path in self.catalog_files:
            validate_entries(CatalogEntry, read_yaml(path), path)
        for path in self.reading_files:
            validate_entries(OpenReading, read_yaml(path), path)

    def digest(self) -> str:
        """Return a text that changes when a file does. Shipped files do not change while a process runs."""
        if self.is_shipped:
            return ""
        import hashlib  # slow to import

        digest = hashlib.sha256()
        for path in self.files("**/*.lp", "*.y*ml", "*/*.y*ml"):
            try:
                digest.update(repr((str(path), path.read_bytes())).encode())
            except OSError as error:
                raise PolicyError(f"{path}: {error.strerror}") from error
        return digest.hexdigest()


def open_folder(path: Path) -> PolicyFolder:
    where = path / "policy.yaml"
    folder = PolicyFolder(path, {key: value for key, value in read_yaml(where).items() if value is not None})
    stated = folder.manifest.get("format")
    if isinstance(stated, int) and stated > FORMAT:  # before its keys, which a later format may add to
        raise PolicyError(f"{where}: format {stated} needs a newer endpoints-lint")
    if not folder.is_shipped:
        from .forms import validate_manifest

        validate_manifest(folder.manifest, where)
    if folder.is_cohort and not COHORT_NAME.fullmatch(folder.manifest["cohort"]):
        raise PolicyError(f"{where}: `cohort` must be a name such as 2027-01-C0")
    return folder


@cache
def shipped_cohorts() -> dict[str, PolicyFolder]:
    return _folders_in(SHIPPED)


@cache
def shipped_proposals() -> dict[str, PolicyFolder]:
    return _folders_in(SHIPPED / "proposals")


def shipped_examples() -> list[str]:
    return sorted(path.parent.name for path in EXAMPLES.glob("*/results"))


def _folders_in(parent: Path) -> dict[str, PolicyFolder]:
    folders = (open_folder(path.parent) for path in sorted(parent.glob("*/policy.yaml")))
    return {folder.name: folder for folder in folders}


def find_folder(name: str) -> PolicyFolder:
    """A folder by its path, or a shipped cohort or proposal by its name."""
    if (Path(name) / "policy.yaml").is_file():
        return open_folder(Path(name))
    shipped = shipped_cohorts() | shipped_proposals()
    if name in shipped:
        return shipped[name]
    if Path(name).is_dir():
        raise PolicyError(f"{name} holds no policy.yaml; `endpoints-lint policy new` writes one")
    raise PolicyError(f"{name} is neither a policy folder nor a shipped policy{did_you_mean(name, shipped)}")


def target_cohort(submission: Submission) -> str | None:
    """The earliest well-formed cohort that a point names."""
    points = (point for curve in submission.curves for point in submission.points(curve))
    named = (submission.data(f"{p}/{KINDS['point_yaml'].file_name}").get("target_cohort") for p in points)
    return min(
        (name for name in named if isinstance(name, str) and COHORT_NAME.fullmatch(name)), default=None
    )


def lineage(target: str | None, added: list[PolicyFolder]) -> list[PolicyFolder]:
    """The folders to apply, oldest first: the cohort for ``target`` and its parents, then the proposals."""
    cohorts = shipped_cohorts() | {folder.name: folder for folder in added if folder.is_cohort}
    known = cohorts | shipped_proposals() | {folder.name: folder for folder in added}
    chosen = max((name for name in cohorts if target and name <= target), default=min(cohorts))
    folders = ancestry(cohorts[chosen], known)
    for proposal in added:
        if not proposal.is_cohort:
            # A proposal written against a later cohort brings that cohort's changes with it.
            applied = {folder.path.resolve() for folder in folders}
            folders += [
                folder for folder in ancestry(proposal, known) if folder.path.resolve() not in applied
            ]
    cohorts_first = sorted((folder for folder in folders if folder.is_cohort), key=lambda folder: folder.name)
    return [*cohorts_first, *(folder for folder in folders if not folder.is_cohort)]


def ancestry(folder: PolicyFolder, known: dict[str, PolicyFolder]) -> list[PolicyFolder]:
    """Return the folder after its parents, the oldest first."""
    line = [folder]
    while parent := line[0].manifest.get("parent"):
        where = line[0].path / "policy.yaml"
        found = known.get(parent)
        if found is line[0]:
            found = shipped_cohorts().get(parent, found)
        if found is None and (line[0].path.resolve().parent / parent / "policy.yaml").is_file():
            found = open_folder(line[0].path.resolve().parent / parent)
        if found is None:
            raise PolicyError(
                f"{where}: its parent {parent} is not a known policy{did_you_mean(parent, known)}"
            )
        if found.path.resolve() in (earlier.path.resolve() for earlier in line):
            raise PolicyError(f"{where}: {parent} is its own ancestor")
        if line[0].is_cohort and not (found.is_cohort and found.name <= line[0].name):
            raise PolicyError(f"{where}: a cohort's parent must be an earlier cohort, and {parent} is not")
        line.insert(0, found)
    if not line[0].is_shipped:
        raise PolicyError(f"{line[0].path / 'policy.yaml'}: it must name its `parent`")
    return line
