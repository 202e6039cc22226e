cases:
  - name: a duration is NaN
    set: {"r96/result_summary.json:duration_ns": .nan}
    expect: {tps-utilization/no_share@r96: error}
  - name: figures that cannot be used
    set:
      r16/result_summary.json:tpot.percentiles: {"90.0": 0}
      r24/system_desc.json:tps_utilization: .nan
    expect: {metric-consistency-tpot-p90/unusable@r16: error, tps-utilization/not_a_number@r24: error}
  - name: an interactivity that nothing gives
    example: agentic
    set: {"r16/result_summary.json:e2e_avg_interactivity": 20}
    unset: ["r16/result_summary.json:latency", "r16/result_summary.json:output_tokens_per_turn_total"]
    expect: {agentic-metric-consistency/underivable@r16: fail}
  - name: the run took no time
    set: {"r64/result_summary.json:duration_ns": 0}
    expect: {metric-consistency-duration@r64: error}
  - name: a sample is counted twice
    set: {"r64/result_summary.json:n_samples_failed": 1}
    expect: {metric-consistency-accounting@r64: error}
  - name: the count of tokens is negative
    set: {"r64/result_summary.json:output_sequence_lengths.total": -1}
    expect: {metric-consistency-output-tokens@r64: error}
  - name: the P90 time per token is missing
    unset: ["r64/result_summary.json:tpot.percentiles.90.0"]
    expect: {metric-consistency-tpot-p90/missing@r64: error}
  - name: the stored throughput is wrong
    set: {"r64/result_summary.json:system_tps": 9000}
    expect: {metric-consistency-system-tps@r64: error}
  - name: the stored throughput for each user is wrong
    set: {"r64/result_summary.json:tps_per_user": 120}
    expect: {metric-consistency-tps-per-user@r64: error}
  - name: the stored interactivity is wrong
    set: {"r64/result_summary.json:e2e_avg_interactivity": 140}
    expect: {agentic-metric-consistency/differs@r64: error}
  - name: stored metrics within 1%
    set:
      r64/result_summary.json:system_tps: 8200
      r64/result_summary.json:tps_per_user: 116
      r64/result_summary.json:e2e_avg_interactivity: 129
      r64/result_summary.json:system_tps_per_kw: 625
    passed: true
    expect:
      metric-consistency-system-tps: pass
      metric-consistency-tps-per-user: pass
      agentic-metric-consistency: pass
      metric-consistency-tps-per-kw: pass
  - name: tps_utilization is far off
    set: {"r64/system_desc.json:tps_utilization": 0.9}
    expect: {tps-utilization@r64: error}
