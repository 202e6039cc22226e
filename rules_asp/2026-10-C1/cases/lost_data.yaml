cases:
  - name: one accuracy run at two points
    copy: {r24/accuracy_results.json: r16/accuracy_results.json}
    expect: {distinct-accuracy-runs/copied@r24: warning, distinct-accuracy-runs@r16: pass}
  - name: the same, from a client that records no duration
    unset: ["r16/accuracy_results.json:accuracy_scores.0.duration_s", "r24/accuracy_results.json:accuracy_scores.0.duration_s"]
    expect: {distinct-accuracy-runs/same_scores@r24: warning}
  - name: a summary is another point's
    copy: {r96/result_summary.json: r64/result_summary.json}
    expect: {distinct-summaries@r96: fail, distinct-summaries@r64: pass}
