"""The files that become facts. ``point_yaml(Point)`` is the node for a point's point.yaml, and so on."""

from typing import NamedTuple


class Kind(NamedTuple):
    """``model`` names a class in facts/models/."""

    file_name: str
    model: str


POINT_KINDS = {
    "point_yaml": Kind("point.yaml", "PointFile"),
    "config": Kind("config.yaml", "ConfigFile"),
    "desc": Kind("system_desc.json", "DescriptionFile"),
    "summary": Kind("result_summary.json", "SummaryFile"),
    "accuracy": Kind("accuracy_results.json", "AccuracyFile"),
    # Older clients left the scores in results.json.
    "results": Kind("results.json", "AccuracyFile"),
}
SYSTEM_KINDS = {"power": Kind("system_power.json", "PowerFile")}
KINDS = POINT_KINDS | SYSTEM_KINDS
KIND_OF = {kind.file_name: name for name, kind in KINDS.items()}

YAML_SUFFIXES = (".yaml", ".yml")
EVENTS = "events.jsonl"
EVENT_LOGS = (EVENTS, f"{EVENTS}.gz")
# Any of these makes a folder a run.
LEFT_BY_THE_CLIENT = (
    "metrics/.ready",
    *EVENT_LOGS,
    "performance/result_summary.json",
    "accuracy/accuracy_results.json",
)
