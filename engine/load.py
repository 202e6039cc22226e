"""The policy for a call: its folders chosen, laid over each other, and linted if they come from outside."""

from functools import lru_cache
from pathlib import Path

from .errors import PolicyError
from .policy.catalog import brings_new_text
from .policy.cohorts import COHORT_NAME, PolicyFolder, find_folder, lineage, open_folder
from .policy.in_effect import Policy, PolicyOptions
from .policy.overlay import build_policy
from .sought_keys import sought_keys

_Texts = tuple[str, ...]
_State = tuple[tuple[Path, str], ...]


def load_policy(options: PolicyOptions | None = None, target: str | None = None) -> Policy:
    """The policy for a submission that targets this cohort. ``options.cohort`` overrides the target."""
    options = options or PolicyOptions()
    folders = policy_folders(options, target)
    state = tuple((folder.path, folder.digest()) for folder in folders)
    if not all(folder.is_shipped for folder in folders):
        _build_once(state, (), (), ())  # a fault of the folders comes before one of the options
    if options.seed_sets or options.approved_drafters or options.declarations:
        return _build(folders, options)  # these files may change, so they are read each time
    return _build_once(state, tuple(options.params), tuple(options.readings), tuple(options.declare))


def policy_folders(options: PolicyOptions, target: str | None = None) -> list[PolicyFolder]:
    if options.cohort is not None and not COHORT_NAME.fullmatch(options.cohort):
        raise PolicyError(f"--cohort {options.cohort}: a cohort is named like 2026-10-C1")
    return lineage(options.cohort or target, [find_folder(str(name)) for name in options.policies])


@lru_cache(maxsize=64)
def _build_once(state: _State, params: _Texts, readings: _Texts, declare: _Texts) -> Policy:
    options = PolicyOptions(params=params, readings=readings, declare=declare)
    return _build([open_folder(path) for path, _ in state], options)


def _build(folders: list[PolicyFolder], options: PolicyOptions) -> Policy:
    policy = build_policy(folders, options)
    if options == PolicyOptions() and not all(f.is_shipped for f in folders):
        from .lint import refuse_errors  # a shipped policy needs none of it

        refuse_errors(policy)
    if any(entry.origin == "--param" and brings_new_text(entry) for entry in policy.catalog.values()):
        from .lint import refuse_misfit_params

        refuse_misfit_params(policy)
    policy.sought = sought_keys(policy)
    return policy
