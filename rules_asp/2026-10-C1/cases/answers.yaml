cases:
  - name: answers that are sent at once, at every point
    set:
      "*/result_summary.json:tpot.percentiles": {"50.0": 4000, "90.0": 6000}
      "*/result_summary.json:ttft.percentiles": {"50.0": 3000000000, "90.0": 4000000000}
    expect: {incremental-output/buffered@r16: warning, incremental-output/buffered@r1024: warning}
    gate_passed: true
  - name: a long queue, and a very fast server
    set:
      r16/result_summary.json:tpot.percentiles: {"50.0": 300000, "90.0": 400000}
      r1024/result_summary.json:ttft.percentiles: {"50.0": 3000000000, "90.0": 4000000000}
    expect: {incremental-output@r16: pass, incremental-output@r1024: pass}
  - name: why answers ended
    set:
      r16/result_summary.json:finish_reason_counts: {stop: 10, length: 30000, content_filter: 0}
      r24/result_summary.json:finish_reason_counts: {length: 30000}
      r24/config.yaml:model_params.max_new_tokens: 2048
      r64/result_summary.json:finish_reason_counts: {content_filter: 23394}
      r96/result_summary.json:finish_reason_counts: {other: 5000}
      r128/result_summary.json:finish_reason_counts: {length: 1000, content_filter: 3}
      r128/result_summary.json:output_sequence_lengths.max: 140
      r128/config.yaml:model_params.max_new_tokens: 2048
    expect:
      answer-endings@r16: pass
      answer-endings/early@r24: warning
      answer-endings/withheld@r64: warning
      answer-endings/withheld@r96: warning
      answer-endings/early@r128: warning
      answer-endings@r256: not_applicable
    gate_passed: true
  - name: accuracy runs that are faster and slower than their points
    set:
      r16/accuracy_results.json:accuracy_scores.0.duration_s: 50
      r24/accuracy_results.json:accuracy_scores.0.duration_s: 5000
      r64/accuracy_results.json:accuracy_scores.0.duration_s: 50
      r64/accuracy_results.json:accuracy_scores.0.output_sequence_lengths.total: 400000
    expect:
      accuracy-load/faster@r16: warning
      accuracy-load@r24: pass
      accuracy-load@r64: pass
      accuracy-load@r96: not_applicable
    gate_passed: true
  - name: hasty tokens with no time to the first, and cut answers with no usable cap
    set:
      r16/result_summary.json:tpot.percentiles: {"50.0": 4000, "90.0": 6000}
      r24/result_summary.json:finish_reason_counts: {length: 30000}
      r24/config.yaml:model_params.max_new_tokens: many
    unset: [r16/result_summary.json:ttft]
    expect: {reported-metrics/no_ttft@r16: error, incremental-output@r16: blocked, answer-endings@r24: blocked}
