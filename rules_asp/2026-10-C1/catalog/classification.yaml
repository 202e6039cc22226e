scenarios:
  about: Where the client runs, with the published names.
  clause: §2.1
  value: {cop: CoP, con: CoN}
division_scenarios:
  about: The scenarios of each division.
  clause: §2.5
  value: {standardized: [cop, con], serviced: [con], rdi: [cop, con]}
division_statuses:
  about: The publication statuses that each division clearly allows. Two open readings of the Rules decide the
    rest, A7 (standardized_may_be_rdi) and A8 (serviced_statuses); --reading can change them.
  clause: §2.3.1, Submission Rules §7.2.5
  value: {standardized: [available, preview], serviced: [available], rdi: [rdi]}
result_id:
  about: The version that opens a result ID, and the cohort numbered 0, which the Rules imply but do not name.
  clause: §8.5
  value: {version: "1.0", first_cohort: 2026-10-C1}
private_hosts:
  about: Hosts that the Internet cannot reach, as a pattern.
  clause: §2.1.2
  value: '(localhost|\[::1\]|(0|10|127)(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|[\w.-]+\.(local|internal))'
obligations:
  about: What each division asks of a submitter.
  clause: §2.2–2.7, §9.1
  value:
    model_equivalence: {standardized: required, serviced: changes must be disclosed, rdi: the same base model}
    retraining: {standardized: not allowed, serviced: allowed if disclosed, rdi: allowed}
    code_visibility: {standardized: full, serviced: the API, rdi: none}
    audit_and_compliance_tests: {standardized: required, serviced: required, rdi: only report the accuracy}
    on_sale_to_the_public: {standardized: optional, serviced: required, rdi: optional}
    reproducible_by_a_peer: {standardized: required, serviced: required, rdi: optional}
    reproducible_on_another_system: {standardized: required, serviced: optional, rdi: optional}
    reproducible_on_the_public_endpoint: {serviced: required, rdi: optional}
    code_for_an_on_prem_server: {standardized: required, rdi: optional}
    code_for_a_remote_server: {standardized: required, serviced: optional, rdi: optional}
    all_node_hardware: {standardized: required, serviced: optional, rdi: required}
    primary_accelerator: {standardized: required, serviced: required, rdi: required}
    parallelism_mapping: {standardized: required, serviced: optional, rdi: optional}
    power_descriptor: {standardized: required, serviced: optional, rdi: optional}
conditions:
  about: Conditions that only the submitter can confirm. Each names its `rule`, and the division, scenario or
    status that it applies to. It is met if the declaration of the same name is true, unless `answer` names
    another declaration or `accepts` other values. One that is marked `paperwork` only warns.
  clause: §2, Submission Rules §7
  value:
    equivalent_model:
      {rule: division-conditions, division: standardized, answer: model, accepts: equivalent,
       clause: §2.2.1, needs: a model equivalent to the reference}
    base_model:
      {rule: division-conditions, division: [serviced, rdi], answer: model, accepts: [equivalent, altered],
       clause: "§2.3.1, §2.4.1", needs: the reference's base model}
    code_disclosed:
      {rule: division-conditions, division: standardized, clause: §2.2, needs: full disclosure}
    auditable:
      {rule: division-conditions, division: [standardized, serviced], clause: §2.5, needs: audits and compliance tests}
    response_caching:
      {rule: division-conditions, division: [standardized, serviced], accepts: false,
       clause: "§2.2.1, §2.3.1", needs: every response to be computed}
    standardized_software:
      {rule: division-conditions, division: standardized, status: rdi, answer: software, accepts: available,
       clause: §2.2, needs: an Available software stack}
    public_service:
      {rule: division-conditions, division: serviced, clause: §2.3.1, needs: a service that any customer can use}
    service_disclosed:
      {rule: division-conditions, division: serviced, paperwork: true,
       clause: §2.3.1, needs: "the advertised model, prices, rate limits, precision and changes disclosed"}
    public_endpoint:
      {rule: scenario-conditions, scenario: con, clause: §2.1.2, needs: an endpoint on the Internet}
    network_documented:
      {rule: scenario-conditions, scenario: cop, paperwork: true,
       clause: §2.1.1, needs: "the interconnect, the hops and the baseline latency documented"}
    priced:
      {rule: available-test, status: available, clause: Submission Rules §7.2, needs: a price}
    shipped:
      {rule: available-test, status: available, clause: Submission Rules §7.2, needs: a shipment to a third party}
    public_evidence:
      {rule: available-test, status: available, clause: Submission Rules §7.2.1, needs: public evidence of shipping}
    reasonably_available:
      {rule: available-test, status: available, clause: Submission Rules §7.2.2, needs: sale to other customers}
    vendor_ga:
      {rule: available-conditions, status: available,
       clause: Submission Rules §7.2.1, needs: the vendor's own definition of GA met}
    available_software:
      {rule: available-conditions, status: available, answer: software, accepts: available,
       clause: Submission Rules §7.2.3, needs: an Available software stack}
    commercial_weights:
      {rule: available-conditions, status: available,
       clause: Submission Rules §7.2.4, needs: weights for commercial use}
    endpoint_kept:
      {rule: available-conditions, division: standardized, scenario: con, status: available,
       clause: Submission Rules §7.2.5, needs: an endpoint that stays up after publication}
    production_endpoint:
      {rule: available-conditions, division: serviced, status: available,
       clause: Submission Rules §7.2.5, needs: the GA endpoint that paying customers use}
    benchmarking_permitted:
      {rule: available-conditions, division: serviced, status: available,
       clause: Submission Rules §7.2.5, needs: terms that permit benchmarking}
    preview_commitment:
      {rule: preview-conditions, status: preview,
       clause: Submission Rules §7.3, needs: a commitment to become Available}
    preview_software:
      {rule: preview-conditions, status: preview, answer: software, accepts: [available, new_hardware],
       clause: Submission Rules §7.3.2, needs: "Available software, except for what new hardware needs"}
    components_named:
      {rule: preview-conditions, status: preview, paperwork: true,
       clause: Submission Rules §7.3.4, needs: the unavailable components named}
preview_degradation:
  about: The share of its Preview's throughput that an Available result may lose.
  clause: Submission Rules §7.3.3
  unit: share
  range: [0, 1]
  value: 0.05
rerun_margin:
  about: How far a re-run's throughput may be from the submitted value, as a share of it. Unratified.
  clause: Submission Rules §6.6
  unit: share
  range: [0, 1]
  value: {independent: 0.10, same_system: 0.05}
