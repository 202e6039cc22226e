"""system_desc.json: the system under test, as it was set up for one point."""

from typing import Annotated

from pydantic import Field, StrictFloat, StrictInt

from .base import Model


class Accelerator(Model):
    accelerator_model_name: str | None = None
    accelerators_per_node: int | None = None
    accelerator_memory_capacity: str | None = None
    accelerator_memory_type: str | None = None
    accelerator_interconnect: str | None = None
    accelerator_host_interconnect: str | None = None


class NodeType(Accelerator):
    """Older files put the accelerator's fields on the node itself."""

    system_node_ensemble_id: int | None = None
    """A number for this type of node, by which system_power.json refers to it."""
    number_of_nodes: int | None = None
    host_processor_model_name: str | None = None
    host_processors_per_node: int | None = None
    host_processor_core_count: int | None = None
    host_processor_vcpu_count: int | None = None
    """In a cloud, this may stand for host_processor_core_count."""
    host_memory_capacity: str | None = None
    host_memory_configuration: str
    """Such as 32 x 64 GB DDR5."""
    accelerator_info: list[Accelerator] | None = None
    """One entry for each type of accelerator; [] if there is none."""
    host_network_card_count: str
    """As text, such as 2x 400 GbE."""
    host_networking: str | None = None
    host_storage_capacity: str | None = None
    host_storage_type: str | None = None
    other_hardware: str | None = None
    hw_notes: str | None = None
    cooling: str | None = None
    """Air or liquid, as in system_power.json."""
    inference_backend: str | None = None
    """The accelerator library, with its version."""
    driver: str
    """With its version."""
    operating_system: str | None = None
    filesystem: str
    container_link: str | None = None
    other_software_stack: str | None = None
    sw_notes: str | None = None


class Deployment(Model):
    disaggregated: bool | None = None
    """Whether prefill and decode run apart. This and the parallelism may differ from point to point."""
    expert_parallel: int | None = None
    tensor_parallel: int | None = None
    pipeline_parallel: int | None = None
    data_parallel: int | None = None
    batch: int | None = None


class DatasetScores(Model):
    scores: dict[str, StrictFloat]


class DescriptionFile(Deployment):
    submitter_org_names: str | None = None
    submitter_contact: str | None = None
    submission_id: str | None = None
    submission_date: str | None = None
    publish_date: str | None = None
    system_name: str
    """It names the system's folder, with _ for each space."""
    shortened_system_name: str
    """A name of at most 20 characters for tables of results. `assemble` takes a system_name that fits."""
    system_category: str | None = None
    division: str
    system_availability_status: str | None = None
    """Whether the system can be had."""
    publication_status: str | None = None
    availability_status: str | None = None
    availability_url: str | None = None
    """Where an Available system can be ordered."""
    target_availability_date: str | None = None
    """For a Preview system: YYYY-MM-DD."""
    max_supported_concurrency: int
    c_min_override: StrictInt = 0
    """C_min, if it is not the lowest concurrency that was run."""
    system_size: str
    """Such as 8 accelerators."""
    system_node_ensemble_count: int
    """The number of entries in node_types."""
    system_node_ensemble_total: int
    """The number of nodes of all types."""
    serving_framework: str | None = None
    """With its version."""
    endpoint_url: str | None = None
    node_types: list[NodeType]
    node_config: str | None = None
    config_summary: Deployment | Annotated[str, Field(min_length=4)] | None = None
    config_summary_notes: str | None = None
    link_config: str | None = None
    tps_utilization: float | None = None
    """This point's throughput over the highest of its curve."""
    model_precision: str | None = None
    link_to_model: str | None = None
    link_to_model_transformation: str | None = None
    model_notes: str | None = None
    dataset_id: str | None = None
    dataset_name: str | None = None
    dataset_type: str | None = None
    dataset_link: str | None = None
    input_token_average: float | None = None
    output_token_average: float | None = None
    measured_accuracy_score: dict[str, DatasetScores] | str | float | None = None
