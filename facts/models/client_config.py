"""config.yaml: the type and the range that the client asks of each value.

Which keys it knows or needs, and which words it takes, differ by generation, and are the policy's to say.
"""

from typing import Annotated, Any

from pydantic import Field

from .base import Amount, Count, Model, PositiveCount

Wait = Annotated[float, Field(gt=0)]
# -1 leaves the number to the client.
CountOrAuto = Annotated[int, Field(ge=-1)]


class SubmissionRef(Model):
    model: str | None = None
    ruleset: str | None = None


class OutputLengths(Model):
    type: str = ""
    min: int = 0
    max: int = 0
    mean: int | None = None
    std: int | None = None


class ModelParams(Model):
    name: str = ""
    tokenizer_name: str | None = None
    seed: int | None = None
    # A bare `on` is a boolean to YAML. It has a message of its own.
    streaming: str | bool = ""
    temperature: float | None = None
    top_p: float | None = None
    top_k: int | None = None
    repetition_penalty: float | None = None
    presence_penalty: float | None = None
    frequency_penalty: float | None = None
    max_new_tokens: int = 0
    min_new_tokens: Count = 0
    skip_special_tokens: bool = False
    chat_template_kwargs: dict[str, Any] | None = None
    osl_distribution: OutputLengths | None = None


class AgenticInference(Model):
    enable_salt: bool = False
    inject_tool_delay: bool = False
    stop_issuing_on_first_user_complete: bool = False
    num_trajectories_to_issue: PositiveCount | None = None
    turn_timeout_s: Wait = 0
    routing_headers: list[str] = []


class ScorerExtras(Model):
    swebench_service_url: str | None = None
    swebench_service_auth_token: str | float | None = None
    num_instances: PositiveCount | None = None
    workers: PositiveCount | None = None
    max_eval_workers: PositiveCount | None = None
    service_timeout_s: Wait | None = None
    poll_interval_s: Wait | None = None


class AccuracyConfig(Model):
    eval_method: str | None = None
    extractor: str | None = None
    ground_truth: str | None = None
    num_repeats: PositiveCount = 0
    extras: ScorerExtras | None = None


class Dataset(Model):
    name: str = ""
    type: str = ""
    path: str | None = None
    format: str | None = None
    samples: PositiveCount | None = None
    eval_method: str | None = None
    parser: dict[str, str] | None = None
    generate_params: dict[str, Any] | None = None
    generation_config_override: ModelParams | None = None
    accuracy_config: AccuracyConfig | None = None
    agentic_inference: AgenticInference | None = None


class Runtime(Model):
    n_samples_to_issue: PositiveCount | None = None
    scheduler_random_seed: int = 0
    dataloader_random_seed: int = 0
    min_duration_ms: Count = 0
    max_duration_ms: Count = 0
    min_issue_duration_ms: Count | None = None
    max_issue_duration_ms: Count | None = None


class LoadPattern(Model):
    type: str = ""
    target_concurrency: float | None = None
    target_qps: Wait | None = None
    use_legacy_loadgen_qps_metrics: bool = False


class ClientWarmup(Model):
    enabled: bool = False
    salt: bool = False
    drain: bool = False
    n_requests: PositiveCount | None = None
    warmup_random_seed: int = 0


class Transport(Model):
    type: str = ""
    io_threads: PositiveCount = 0
    worker_io_threads: PositiveCount = 0
    send_buffer_size: PositiveCount = 0
    recv_buffer_size: PositiveCount = 0
    high_water_mark: Count = 0
    linger: int = 0
    immediate: Annotated[int, Field(ge=0, le=1)] = 0


class Connections(Model):
    num_workers: CountOrAuto = 0
    max_connections: CountOrAuto = 0
    warmup_connections: CountOrAuto = 0
    min_required_connections: int = 0
    max_concurrent_warmup_connects: PositiveCount = 0
    auto_warmup_budget_fraction: Annotated[float, Field(gt=0, le=1)] = 0
    max_idle_time: float = 0
    worker_initialization_timeout: float = 0
    worker_graceful_shutdown_wait: float = 0
    worker_force_kill_timeout: float = 0
    worker_gc_mode: str = ""
    log_level: str = ""
    stream_all_chunks: bool = False
    insecure: bool = False
    transport: Transport = Transport()


class Drain(Model):
    warmup_timeout_s: Wait | None = None
    performance_timeout_s: Wait | None = None
    accuracy_timeout_s: Wait | None = None
    metrics_drain_timeout_s: Amount = 0
    metrics_tokenizer_workers: Count = 0


class Profiling(Model):
    engine: str | None = None
    urls: list[str] | None = None


class Toggle(Model):
    enabled: bool = False


class Settings(Model):
    runtime: Runtime = Runtime()
    load_pattern: LoadPattern = LoadPattern()
    warmup: ClientWarmup = ClientWarmup()
    client: Connections = Connections()
    drain: Drain = Drain()
    timeouts: dict[str, Amount | None] = {}
    profiling: Profiling = Profiling()
    early_stopping: Toggle = Toggle()
    steady_state: Toggle = Toggle()
    service_ready_timeout_s: Amount = 0
    metrics_tokenizer_workers: Count = 0
    metrics_isl: bool = False


class Endpoints(Model):
    endpoints: list[str] | None = None
    api_type: str = ""
    api_key: str | None = None


class Audit(Model):
    test: str | None = None
    only: bool = False
    samples: PositiveCount | None = None
    audit_samples: PositiveCount | None = None
    sample_index: Count = 0
    threshold: Annotated[float, Field(gt=0, lt=1)] = 0


class ConfigFile(Model):
    name: str = ""
    version: str = ""
    type: str | None = None
    benchmark_mode: str | None = None
    submission_ref: SubmissionRef | None = None
    model_params: ModelParams = ModelParams()
    datasets: list[Dataset] = []
    settings: Settings = Settings()
    endpoint_config: Endpoints | None = None
    audit: Audit | None = None
    report_dir: str | None = None
    timeout: float | None = None
    verbose: bool = False
    enable_cpu_affinity: bool = False
