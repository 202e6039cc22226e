format: 1
parent: 2026-10-C1
based_on: {drafter_identity: sha-63a3e96c, approved_drafter: sha-8eab8a00}
about: The checks that mlcommons/endpoints PR 532 adds, and its severities.
# As of its commit 131fe1b, which predates the official checker 1.4.0.0. Where it merely lags behind that
# checker (the drafter list, the accuracy count, the agentic duration), the cohort's rule stands.
severity:
  point-duration: error
  point-dirname-concurrency: error
  agentic-accuracy-inline/missing: warning
