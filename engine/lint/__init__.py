"""Holds a policy to the small language in which every outcome is decided, and can be explained."""

from collections.abc import Sequence

from ..errors import PolicyError
from ..language.parts import Part
from ..policy.cohorts import PolicyFolder
from ..policy.in_effect import Policy
from ..sorts.inference import inference_of
from .breaches import contract_faults
from .catalog_keys import catalog_faults
from .definitions import definition_faults
from .faults import Fault
from .fields import field_faults
from .files import file_faults
from .language import language_faults
from .lookalikes import lookalike_faults
from .names import name_faults
from .notes import note_faults
from .numbers import number_faults
from .ranges import range_faults
from .recursion import recursion_faults
from .scope import Scope
from .shapes import shape_complaints, shape_faults
from .sorts import sort_faults

__all__ = ["Fault", "lint", "lint_parts", "refuse_errors", "refuse_misfit_params"]

_CHECKS = (
    name_faults,
    note_faults,
    catalog_faults,
    range_faults,
    field_faults,
    number_faults,
    recursion_faults,
    shape_faults,
    file_faults,
)
# One slip often trips several checks. Each of these speaks only of lines that those before it found sound.
_FINER_CHECKS = (sort_faults, contract_faults, definition_faults, lookalike_faults)


def lint(policy: Policy, folders: Sequence[PolicyFolder]) -> list[Fault]:
    """The faults of these folders of a policy, by file and line."""
    own = [p for p in policy.parts.values() if any(p.path.is_relative_to(f.path) for f in folders)]
    return lint_parts(policy, folders, own)


def lint_parts(policy: Policy, folders: Sequence[PolicyFolder], parts: Sequence[Part]) -> list[Fault]:
    faults = [fault for part in parts for fault in language_faults(part)]
    if not faults:  # the other checks read clauses, and only the small language gives those
        scope = Scope(policy, folders, parts)
        faults = [fault for check in _CHECKS for fault in check(scope)]
        for finer in _FINER_CHECKS:
            said = {(f.where, severity) for f in faults for severity in ("warning", f.severity)}
            faults += [fault for fault in finer(scope) if (fault.where, fault.severity) not in said]
    return sorted(set(faults))


def refuse_errors(policy: Policy) -> None:
    """Raises if a folder from outside the package has an error."""
    faults = lint(policy, [folder for folder in policy.folders if not folder.is_shipped])
    if errors := [fault for fault in faults if fault.severity == "error" and not fault.guessed]:
        raise PolicyError(*(f"{fault.where}: {fault.message}" for fault in errors))


def refuse_misfit_params(policy: Policy) -> None:
    for entry in (entry for entry in policy.catalog.values() if entry.origin == "--param"):
        for _, said in shape_complaints(inference_of(policy), entry):
            raise PolicyError(f"--param {said}")
