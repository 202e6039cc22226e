cases:
  - name: Low has no accuracy run
    remove: [r24/accuracy_results.json]
    expect: {accuracy-coverage/missing: error}
  - name: Medium has two accuracy runs, and the Offline point none
    copy: {r96/accuracy_results.json: r64/accuracy_results.json}
    remove: [r1024/accuracy_results.json]
    expect: {accuracy-coverage/extra@r96: error, accuracy-coverage/offline: error}
  - name: the elected point's run may stand for High too
    remove: [r256/accuracy_results.json]
    expect: {accuracy-coverage: pass}
  - name: an accuracy run in no band
    copy: {r4096: r64}
    set: {"r4096/point.yaml:concurrency": 4096}
    expect: {accuracy-coverage/no_band: error}
