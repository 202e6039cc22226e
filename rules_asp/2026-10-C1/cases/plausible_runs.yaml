cases:
  - name: answers far from the reference length
    copy: {results/acme_8x/deepseek-r1: results/acme_8x/llama3_1-8b}
    remove: [results/acme_8x/llama3_1-8b]
    set:
      point.yaml:model_name: deepseek-r1
      r16/result_summary.json:n_samples_completed: 1000
      r16/result_summary.json:output_sequence_lengths: {total: 8000000, avg: 8000}
      r24/result_summary.json:n_samples_completed: 1000
      r24/result_summary.json:output_sequence_lengths: {total: 3800000, avg: 3800}
    expect: {reference-length/far@r16: fail, reference-length@r24: pass}
  - name: a score just above its gate
    set: {"r16/accuracy_results.json:accuracy_scores.0.score.rouge1": 38.4}
    passed: true
    expect: {accuracy-margin/thin: fail}
  - name: scores well above their gates
    expect: {accuracy-margin: pass}
  - name: a declared power far below the components
    set: {"system_power.json:declared_provisioned_power": {value_kw: 10, source_type: vendor_spec, source: "https://example.com"}}
    passed: true
    expect: {plausible-power: fail}
  - name: a declared power near the components
    set: {"system_power.json:declared_provisioned_power": {value_kw: 12, source_type: vendor_spec, source: "https://example.com"}}
    expect: {plausible-power: pass}
  - name: agentic users who wait for their tools half of the time
    example: agentic
    set:
      r16/result_summary.json:duration_ns: 3000000000000
      r16/result_summary.json:n_samples_completed: 15000
      r16/result_summary.json:latency.total: 24000000000000
      r24/result_summary.json:duration_ns: 3000000000000
      r24/result_summary.json:n_samples_completed: 3000
      r24/result_summary.json:latency.total: 24000000000000
    expect: {real-load@r16: pass, real-load/in_flight@r24: fail}
