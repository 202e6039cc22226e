"""The client's warmup, from the head of a run's event log."""

from ...facts.client.run_folder import RunFolder


def logged_warmup(run: RunFolder) -> dict[str, float]:
    return {}
