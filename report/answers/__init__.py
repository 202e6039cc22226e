"""One printer for each command other than ``check`` and ``report``."""
