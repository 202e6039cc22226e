"""point.yaml: what the submitter declares about one measurement point."""

from typing import Any

from .base import Amount, Count, Model, Text


class Seeds(Model):
    scheduler_rng_seed: int | None = None
    sample_index_rng_seed: int | None = None
    model_seed: int | None = None
    scheduler_random_seed: int | None = None
    dataloader_random_seed: int | None = None


class WarmupSalt(Model):
    salt: bool | None = None


class RuntimeSettings(Model):
    load_pattern: str = ""
    min_duration_ms: int = 0
    min_sample_count: int | None = None
    stream_all_chunks: bool = False
    runtime: Seeds
    warmup: WarmupSalt | None = None


class Warmup(Model):
    duration_s: Amount
    requests_issued: Count
    requests_completed: Count
    data_source: Text
    """The prompts that the warmup used."""
    concurrency: Count
    initialization_steps: list[str] = []
    """What was done before measuring began, such as loading the weights; [] for nothing."""
    logs_retained: bool | None = None
    """If there was a warmup: whether you keep its logs."""
    link_logs: str | None = None


class Window(Model):
    super_pass_start: int | None = None
    super_pass_end: int | None = None
    super_pass_size: int | None = None
    n_samples: int | None = None
    duration_s: float | None = None


class SteadyState(Model):
    status: str | None = None
    verdict: str | None = None
    window: Window = None  # type: ignore[assignment]  # may be left out, but not null
    state: dict[str, str] = {}


class NodesUsed(Model):
    system_node_ensemble_id: int
    nodes: int


class DpShortfall(Model):
    dp_actual: int
    dp_formula: int
    reason: Text


class PointFile(Model):
    concurrency: int
    """The number of concurrent users. A dedicated Offline run gives the size of its dataset."""
    region: str | None = None
    offline: str | None = None
    """Whether this point is the curve's Offline result."""
    dataset: str = ""
    """The short name of the performance dataset, such as cnn_dailymail."""
    runtime_settings: RuntimeSettings
    warmup: Warmup | None = None
    """What ran before the measurement, in the client or outside it."""
    steady_state: SteadyState | None = None
    division: str | None = None
    """The division that you submit to."""
    max_supported_concurrency: int | None = None
    """C_max: the highest concurrency that you claim."""
    model_name: str | None = None
    """The benchmark's name for the model, not the served one."""
    model_precision: str | None = None
    """The precision of the weights, such as bfloat16 or NVFP4."""
    link_to_model: str | None = None
    """A link to the checkpoint that was served, at its revision."""
    link_to_model_transformation: str | None = None
    """If the weights were quantised or otherwise transformed: where that is described."""
    model_notes: str | None = None
    dataset_name: str | None = None
    """The dataset's published name."""
    dataset_type: str | None = None
    """What the dataset is used for."""
    dataset_link: str | None = None
    """Where the dataset can be had."""
    speculative_decoding: dict[str, Any] | None = None
    """If a drafter was used: its model_id, weight_checksum, algorithm, precision and configuration."""
    nodes_used: list[NodesUsed] | None = None
    """If a point engages only some nodes: each system_node_ensemble_id, with its number of nodes."""
    dp_shortfall: DpShortfall | None = None
    shared_src: str | None = None
    """The implementation that ran, as src/NAME."""
    shared_docs: str | None = None
    seed_set: str | None = None
    target_cohort: str | None = None
    """The cohort that you aim for, as YYYY-MM-C0 or YYYY-MM-C1."""
