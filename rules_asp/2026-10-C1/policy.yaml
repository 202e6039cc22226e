format: 1
cohort: 2026-10-C1
about: MLPerf Endpoints v1.0, as the Rules and the official checker 1.5.3.0 define it.
official_checker: endpoints-submission-cli 1.5.3.0
# Later edits to the Rules are unknown to this policy.
sources_read: 2026-10-30
