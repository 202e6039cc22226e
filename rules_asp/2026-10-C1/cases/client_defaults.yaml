cases:
  - name: a ruleset sets the seeds that config.yaml leaves out
    set: {"config.yaml:submission_ref.ruleset": mlperf-endpoints-v1.0-2026-10-C1-A}
    unset: ["config.yaml:settings.runtime"]
    expect: {run-as-declared: pass}
