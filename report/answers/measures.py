"""The keys of a classification in words, with their units."""

from collections.abc import Mapping

_MEASURES = {
    "result_id": ("Result ID", ""),
    "result_name": ("Published as", ""),
    "c_min": ("Lowest concurrency", "C_min"),
    "c_max": ("Highest supported concurrency", "C_max"),
    "benchmark_type": ("Load pattern", ""),
    "offline": ("Offline run", ""),
    "offline_mode": ("Offline point", ""),
    "provisioned_power_kw": ("Provisioned power", "kW"),
    "estimated_power": ("Power is estimated", ""),
    "accuracy_band": ("Accuracy run", ""),
    "duration_s": ("Duration", "s"),
    "system_tps": ("Throughput", "tokens/s"),
    "tps_per_user": ("Per user", "tokens/s"),
    "ttft_p90_ms": ("First token", "P90, ms"),
    "e2e_avg_interactivity": ("End to end", "tokens/s per user"),
    "tps_utilization": ("Share of peak", ""),
    "power_kw": ("Power", "kW"),
    "system_tps_per_kw": ("Efficiency", "tokens/s per kW"),
}


def measure(key: str, words: Mapping[str, str]) -> tuple[str, str]:
    """A name and a unit. A key that a proposal adds is named by its ``word``, or else as it is spelled."""
    return _MEASURES.get(key) or (words.get(key) or key.replace("_", " ").capitalize(), "")


def measure_label(key: str, words: Mapping[str, str]) -> str:
    name, unit = measure(key, words)
    return f"{name} ({unit})" if unit else name
