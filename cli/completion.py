"""Values that the shell offers on Tab."""

from ..engine.load import load_policy


def rule_ids(incomplete: str) -> list[str]:
    """Completes the last of a list with commas."""
    before = incomplete[: incomplete.rfind(",") + 1]
    return [before + rule for rule in sorted(load_policy().rules) if (before + rule).startswith(incomplete)]
