"""The one detector of keys, tokens and passwords, which goes by a value's name and by its look."""

from .detector import Secret, candidates, count_names, find_secrets
from .masking import map_secrets, masked, redact
from .signs import is_random

__all__ = [
    "Secret",
    "candidates",
    "count_names",
    "find_secrets",
    "is_random",
    "map_secrets",
    "masked",
    "redact",
]
