cases:
  - name: the agentic example passes
    example: agentic
    passed: true
    expect:
      {agentic-accuracy: pass, agentic-accuracy-inline: pass, agentic-accuracy-swebench: pass,
       agentic-osl-range: pass, accuracy-gate: not_applicable}
  - name: a single-turn model is run as agentic
    set: {"point.yaml:runtime_settings.load_pattern": agentic_inference}
    expect: {agentic-accuracy: warning}
  - name: one inline score is too low
    example: agentic
    set: {"r96/accuracy_results.json:accuracy_scores.0.score": 0.55}
    expect: {agentic-accuracy-inline/below@r96: error}
  - name: an inline score is missing, and another is a percentage
    example: agentic
    remove: [r96/accuracy_results.json]
    set: {"r128/accuracy_results.json:accuracy_scores.0.score": 57}
    expect: {agentic-accuracy-inline/missing@r96: error, agentic-accuracy-inline/not_a_fraction@r128: error}
  - name: one SWE-bench run pulls the mean down
    example: agentic
    set: {"r64/accuracy_results.json:accuracy_scores.1.score": 0.59}
    expect: {agentic-accuracy-swebench/below: error}
  - name: one low SWE-bench run is carried by the others
    example: agentic
    set: {"r64/accuracy_results.json:accuracy_scores.1.score": 0.61}
    expect: {agentic-accuracy-swebench: pass}
  - name: the turns are too short
    example: agentic
    set: {"r64/result_summary.json:output_sequence_lengths_full_run.output_sequence_lengths.avg": 343}
    expect: {agentic-osl-range/outside@r64: error}
  - name: two SWE-bench scores in one band
    example: agentic
    copy: {r96/accuracy_results.json: r64/accuracy_results.json}
    expect: {agentic-accuracy-swebench/several: warning}
  - name: output lengths that are no number, or are missing
    example: agentic
    set: {"r16/result_summary.json:output_sequence_lengths_full_run.output_sequence_lengths.avg": .nan}
    unset: ["r24/result_summary.json:output_sequence_lengths_full_run"]
    expect: {agentic-osl-range/not_a_number@r16: error, agentic-osl-range/missing@r24: warning}
