"""The answer of each command other than ``check`` and ``report``."""
