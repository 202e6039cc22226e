cases:
  - name: the single-turn example passes
    passed: true
    expect:
      {layout-version: pass, path-exists: pass, input-readable: pass, required-dir: pass, src-dir: pass,
       src-readme: pass, system-results-dir: pass, benchmark-model-dir: pass, point-dirs: pass,
       point-dirname-concurrency: pass, shared-path-resolution: pass, measurement-points-present: pass,
       point-config-valid: pass, point-rules-skipped: pass, config-file-present: pass,
       result-summary-present: pass, result-file-valid: pass, system-description-present: pass,
       field-types: pass, system-description-valid: pass, system-description-consistency: pass,
       max-concurrency-declared: pass, region-basis: pass, offline-declared: pass, region-declared: pass,
       load-pattern: pass, benchmark-type-consistency: pass, accuracy-valid: pass, accuracy-present: pass,
       region-computation: pass, concurrency-in-range: pass, point-count: pass, point-cap: pass,
       ultra-low-concurrency-coverage: pass, low-concurrency-coverage: pass, med-concurrency-coverage: pass,
       high-concurrency-coverage: pass, offline-point-present: pass, accuracy-coverage: pass,
       point-disclosure-complete: pass, model-name-valid: pass, model-name-consistency: pass,
       config-consistency-model: pass, config-consistency-dataset: pass, streaming-config: pass,
       point-duration: pass, min-query-count: pass, warmup-present: pass, steady-state-valid: pass,
       steady-state-consistency: pass, steady-state-basis: pass, metric-consistency-duration: pass,
       metric-consistency-accounting: pass, metric-consistency-output-tokens: pass,
       metric-consistency-tpot-p90: pass, tps-utilization: pass, accuracy-gate: pass,
       accuracy-sample-count: pass, target-cohort: pass, seed-set-registry: pass, seed-set-consistency: pass,
       seed-set-membership: pass, seed-runtime-match: pass, seed-set-adoption: pass, seed-config-legacy: pass,
       drafter-list-registry: pass, power-descriptor: pass, power-estimated: pass, maximal-engagement: pass,
       agentic-accuracy-inline: not_applicable}
  - name: the folder cannot be opened
    refuse: {.: permission denied}
    expect: {path-exists: error}
  - name: a link leads outside the submission
    refuse: {docs/notes.md: it is a link that leads outside the submission}
    passed: true
    expect: {input-readable/skipped: warning}
  - name: a link stands for a point
    refuse: {results/acme_8x/llama3_1-8b/r48: it is a link that leads outside the submission}
    gate_passed: false
    expect: {input-readable/unexamined: error}
  - name: a link for a point leads nowhere
    refuse: {results/acme_8x/llama3_1-8b/r48: it is a link that leads nowhere}
    gate_passed: true
    expect: {input-readable/refused: error}
  - name: the bundle is from the v0.7 round
    remove: [system_desc.json]
    write: {r16/run_metadata.json: "{}"}
    expect: {layout-version: error}
  - name: docs/ is missing
    remove: [docs]
    expect: {required-dir: error}
  - name: src/ holds no implementation
    remove: [src/server]
    expect: {src-dir: error}
  - name: an implementation has no README
    remove: [src/server/README.md]
    expect: {src-readme/missing: error}
  - name: results/ is empty
    remove: [results/acme_8x]
    expect: {system-results-dir: error, accuracy-present: blocked}
  - name: a system holds no model
    remove: [results/acme_8x/llama3_1-8b]
    expect: {benchmark-model-dir: error}
  - name: a folder beside the model holds no points
    write: {results/acme_8x/logs/server.log: started}
    expect: {point-dirs/empty: error}
  - name: macOS left its folder behind
    write: {src/__MACOSX/._server: x, results/__MACOSX/._acme: x, results/acme_8x/__MACOSX/._model: x}
    expect: {src-readme/stray: error, benchmark-model-dir/stray: error, point-dirs/stray: error}
  - name: a folder is named for another concurrency
    copy: {r95: r96}
    remove: [r96]
    expect: {point-dirname-concurrency@r95: warning}
  - name: shared_src leads out of the submission
    set: {"r64/point.yaml:shared_src": ../src}
    expect: {shared-path-resolution@r64: error}
  - name: a folder that is no point holds the first description
    copy: {results/acme_8x/llama3_1-8b/r0_old: r64}
    expect: {point-dirs/no_point: error}
