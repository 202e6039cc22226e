"""The keys that a policy needs stated as ``omitted`` beyond those of the files' models.

Finding them takes as long as a whole check, so those of the shipped policies are stored, by a digest of what
they rest on. Any other policy has its keys found in the same way when it is loaded, wherever it lies.
"""

import hashlib
import json
from collections.abc import Iterator
from functools import cache

from ..facts.fields import Sought
from .policy.catalog import SHIPPED
from .policy.cohorts import lineage, shipped_cohorts, shipped_proposals
from .policy.in_effect import Policy, PolicyOptions
from .policy.overlay import build_policy

STORE = SHIPPED / "sought_keys.json"


def sought_keys(policy: Policy) -> Sought:
    if (digest := _digest(policy)) not in _known():
        from .sorts.omissions import find_sought_keys

        _known()[digest] = find_sought_keys(policy)
    return _known()[digest]


@cache
def _known() -> dict[str, Sought]:
    stored = json.loads(STORE.read_bytes())
    return {digest: {holder: tuple(keys) for holder, keys in stored[digest].items()} for digest in stored}


def _digest(policy: Policy) -> str:
    """A number of the catalog is no key, so a change of one leaves the digest as it is."""
    values = {name: entry.value for name, entry in policy.catalog.items()}
    texts = [*(part.text for part in policy.parts.values()), *_texts(values)]
    return hashlib.sha256("\0".join(texts).encode("utf-8", "replace")).hexdigest()[:32]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in [*map(str, value), *value.values()] if isinstance(value, dict) else value:
            yield from _texts(inner)


def store_text() -> str:
    from .sorts.omissions import find_sought_keys

    lineages = [lineage(name, []) for name in shipped_cohorts()]
    lineages += [lineage(None, [folder]) for folder in shipped_proposals().values()]
    policies = {_digest(p): p for p in (build_policy(folders, PolicyOptions()) for folders in lineages)}
    lines = (f'"{digest}": {json.dumps(find_sought_keys(policy))}' for digest, policy in policies.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
