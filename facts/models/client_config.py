"""config.yaml: the configuration that the client ran."""

from typing import Any

from .base import Model


class ModelParams(Model):
    name: str | None = None
    seed: int | None = None
    # A bare `on` is a boolean to YAML, and the client takes both.
    streaming: str | bool | None = None
    temperature: float | None = None
    top_p: float | None = None
    top_k: float | None = None
    repetition_penalty: float | None = None
    presence_penalty: float | None = None
    max_new_tokens: float | None = None


class AgenticInference(Model):
    enable_salt: bool | None = None
    inject_tool_delay: bool | None = None
    stop_issuing_on_first_user_complete: bool | None = None
    num_trajectories_to_issue: float | None = None


class AccuracyConfig(Model):
    eval_method: str | None = None
    num_repeats: float | None = None
    extras: dict[str, Any] | None = None


class Dataset(Model):
    name: str | None = None
    type: str | None = None
    accuracy_config: AccuracyConfig | None = None
    agentic_inference: AgenticInference | None = None


class Runtime(Model):
    scheduler_random_seed: int | None = None
    dataloader_random_seed: int | None = None


class LoadPattern(Model):
    type: str | None = None
    target_concurrency: float | None = None


class ClientWarmup(Model):
    enabled: bool | None = None
    salt: bool | None = None


class Settings(Model):
    runtime: Runtime | None = None
    load_pattern: LoadPattern | None = None
    warmup: ClientWarmup | None = None


class ConfigFile(Model):
    type: str | None = None
    model_params: ModelParams | None = None
    datasets: list[Dataset] | None = None
    settings: Settings | None = None
