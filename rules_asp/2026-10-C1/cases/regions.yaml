cases:
  - name: C_max is 32
    set: {"system_desc.json:max_supported_concurrency": 32}
    expect: {region-computation/c_max: error}
  - name: a point lies beyond the margin
    curve: {model: kimi-k3, c_max: 100, points: [1, 4, 16, 64, 100, 111, 112]}
    expect: {concurrency-in-range@r112: error, concurrency-in-range@r111: pass}
  - name: a point is labelled with the wrong region
    set: {"r64/point.yaml:region": high_concurrency, "r96/point.yaml:region": med_concurrency}
    expect: {region-placement@r64: warning, region-placement@r96: pass}
  - name: "O11: the margin of 100 ends at 110"
    curve: {model: kimi-k3, c_max: 100, points: [1, 4, 16, 64, 100, 110, 111]}
    readings: [O11=exact]
    gate_passed: true
    expect: {concurrency-in-range@r111: error, concurrency-in-range@r110: pass}
