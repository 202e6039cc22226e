"""system_power.json: the power descriptor of Appendix E."""

from typing import Any, Literal

from pydantic import ConfigDict

from .base import Amount, Count, Model, PositiveCount, Text


class Figure(Model):
    """A power or energy figure and where it comes from."""

    model_config = ConfigDict(extra="forbid")

    value_w: Amount | None = None
    value_kw: Amount | None = None
    value_pj: Amount | None = None
    source_type: str
    source: Text
    """A public link, or the table of Appendix D for an mlc_default."""


class Processor(Model):
    model: str | None = None
    count_per_node: Count
    tdp_per_unit: Figure | None = None
    """Rated power. Leave it out only if Appendix D has a default for this part."""


class PoweredAccelerator(Processor):
    below_rated_tdp: dict[str, Any] | None = None


class ScaleUp(Model):
    method: Literal["declared_tdp", "bandwidth_estimate", "none"]
    """declared_tdp needs switch_count, and bandwidth_estimate needs aggregate_bandwidth_tbps."""
    switch_count: Count | None = None
    tdp_per_switch: Figure | None = None
    aggregate_bandwidth_tbps: Amount | None = None
    energy_per_bit_pj: Figure | None = None


class Components(Model):
    cpu: Processor | None = None
    accelerator: PoweredAccelerator | None = None
    combined_cpu_accelerator: Figure | None = None
    scale_up_network: ScaleUp | None = None


class NodeSet(Model):
    node_set_id: int
    system_node_ensemble_id: int
    """That of a node type in system_desc.json."""
    nodes_provisioned: PositiveCount
    power_method: Literal["component_sum", "published_system", "node_scaling"]
    """component_sum needs components; the other two need published_power."""
    published_power: Figure | None = None
    """The published power of one node or, for node_scaling, of a rack."""
    nodes_in_published_rack: int | None = None
    components: Components | None = None


class Nics(Model):
    count_per_node: Count
    bandwidth_per_nic_gbps: Amount
    counted: bool
    tdp_per_nic: Figure | None = None
    excluded_from_published_power: str | None = None


class Switch(Model):
    model: str
    count: PositiveCount
    bandwidth_tbps: Amount
    power_per_switch: Figure | None = None


class ScaleOut(Model):
    present: bool
    """Whether a network joins the nodes. If so, give cabling, required_bandwidth_tbps, nics and switches."""
    cabling: Literal["passive", "active_optical"] | None = None
    required_bandwidth_tbps: Amount | None = None
    nics: Nics | None = None
    switches: list[Switch] | None = None
    """A list. Each gives model, count, bandwidth_tbps and, if Appendix D has none, power_per_switch."""


class ComputedPower(Model):
    major_components_w: float | None = None
    overhead_fraction: float | None = None
    other_components_w: float | None = None
    published_node_power_w: float | None = None
    scale_out_switch_power_w: float | None = None
    total_system_power_w: float | None = None


class PowerFile(Model):
    system_desc_id: Text
    """The name of the system's folder: its system_name, with _ for each space."""
    cooling: str
    node_sets: list[NodeSet]
    """One entry for each set of identical nodes."""
    scale_out: ScaleOut
    declared_provisioned_power: Figure | None = None
    computed: ComputedPower | None = None
    provisioned_power_kw: float | None = None
    mlc_estimated_power: bool | None = None
    notes: str | None = None
