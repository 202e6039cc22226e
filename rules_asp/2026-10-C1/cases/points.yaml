cases:
  - name: a region label from v0.7
    set: {"r64/point.yaml:region": med_throughput}
    expect: {region-declared@r64: error}
  - name: offline has an unknown value
    set: {"r64/point.yaml:offline": "yes"}
    expect: {offline-declared@r64: error}
  - name: a point uses Poisson arrivals
    set: {"point.yaml:runtime_settings.load_pattern": poisson}
    expect: {load-pattern/pattern: error}
  - name: one point is agentic
    set: {"r64/point.yaml:runtime_settings.load_pattern": agentic_inference}
    expect: {benchmark-type-consistency@r64: error}
  - name: a concurrency of 0
    set: {"r16/point.yaml:concurrency": 0}
    expect: {load-pattern/concurrency@r16: error, region-computation/c_min: error}
