cases:
  - name: the example gives no lead
    expect:
      plausible-curve: pass
      ttft-follows-load: pass
      steady-output-length: pass
      real-load: pass
      natural-distributions: pass
      distinct-summaries: pass
      plausible-power: not_applicable
  - name: one run took three times as long as its requests did
    set: {"r96/result_summary.json:duration_ns": 4500000000000}
    expect: {plausible-curve/dip@r96: fail, plausible-curve/superlinear@r128: fail, real-load/in_flight@r96: fail}
  - name: users get faster under load
    set: {"r96/result_summary.json:tpot.percentiles": {"90.0": 5000000}}
    passed: true
    expect: {plausible-curve/faster_under_load@r96: fail}
  - name: users get faster on another deployment
    set: {"r96/result_summary.json:tpot.percentiles": {"90.0": 5000000}, "r96/system_desc.json:batch": 4096}
    expect: {plausible-curve: pass}
  - name: the time to first token ignores the load
    set: {"result_summary.json:ttft": {std_dev: 10, percentiles: {"50.0": 31000000, "90.0": 30000000}}}
    passed: true
    expect: {ttft-follows-load: fail, natural-distributions/even: fail, natural-distributions/unordered: fail}
  - name: one run's answers are padded
    set: {"r64/result_summary.json:output_sequence_lengths.total": 15000000}
    expect: {steady-output-length/odd@r64: fail}
