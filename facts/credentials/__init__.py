"""The one detector of keys, tokens and passwords, which goes by a value's name and by its look."""

from .detector import find_secrets
from .masking import masked, redact

__all__ = ["find_secrets", "masked", "redact"]
