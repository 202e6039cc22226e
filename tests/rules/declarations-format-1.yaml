# Every key and form of format 1. Each later release must open this file, so lines are only ever added to it.
format: 1
division: Standardized
scenario: cop
publication_status: available
model: equivalent
code_disclosed: true
auditable: yes
response_caching: no
public_service: false
service_disclosed:
public_endpoint: true
network_documented: true
priced: true
shipped: true
public_evidence: true
reasonably_available: true
vendor_ga: true
software: available
commercial_weights: true
endpoint_kept: true
production_endpoint: true
benchmarking_permitted: true
preview_commitment: false
components_named: false
target_availability_date:
rdi_published: never
preview_results:
  - {concurrency: 64, system_tps: 8200, tps_per_user: 116.5, curve: acme_8x/llama3_1-8b}
reruns:
  - {concurrency: 64, system_tps: 8100, tps_per_user: 115, curve: acme_8x/llama3_1-8b, same_system: true}
submitted: 2026-10-26
checks_passed: "2026-10-27"
publication_mode: B
embargo: 2026-12-09T02:00:00Z
country: "DE-BY"
holidays: [2026-11-11]
objections:
  - {filed: 2026-11-05, answered: 2026-11-06, fixed: 2026-11-09, resolved: 2026-11-10, contested: false, cosmetic: false}
as_of: 2027-03-02
finalized: 2026-11-17
first_published: 2026-12-08
audit_votes: [2026-12-01, 2027-03-01]
audit_nominated: 2027-01-04
audit_selected: 2027-03-01
