cases:
  - name: one ROUGE metric is missing
    unset: ["r64/accuracy_results.json:accuracy_scores.0.score.rougeL"]
    gate_passed: true
    expect: {accuracy-gate@r64: blocked, accuracy-complete@r64: error}
  - name: an accuracy run that says it lost data
    set:
      r16/accuracy_results.json:accuracy_scores.0.breakdown: {complete: false}
      r24/accuracy_results.json:accuracy_scores.0.response_counts: {issued: 13368, empty: 900}
    gate_passed: true
    expect: {accuracy-complete/part_incomplete@r16: error, accuracy-complete/empty@r24: warning}
  - name: single-turn scores that are no numbers
    set:
      r16/accuracy_results.json:accuracy_scores.0.score.rouge1: .nan
      r24/accuracy_results.json:accuracy_scores.0.score.rouge2: n/a
      r64/accuracy_results.json:accuracy_scores.0.score: null
      r256/accuracy_results.json:accuracy_scores.0.score: 0.01
      r1024/accuracy_results.json:accuracy_scores.0.score.rougeL: .inf
    gate_passed: true
    expect:
      accuracy-complete/not_a_number@r16: error
      accuracy-complete/not_a_number@r24: error
      accuracy-complete/no_score@r64: error
      accuracy-complete/no_metric@r256: error
      accuracy-complete/not_a_number@r1024: error
  - name: accuracy runs that did not finish, or lack a metric
    set:
      r16/accuracy_results.json:accuracy_scores.0.complete: false
      r24/accuracy_results.json:accuracy_scores.0.score.gen_num: 9147
      r256/accuracy_results.json:accuracy_scores.0.score.remark: a word that no gate reads
    unset: ["r64/accuracy_results.json:accuracy_scores.0.score.rougeL"]
    gate_passed: true
    expect:
      accuracy-complete/incomplete@r16: error
      accuracy-complete/short@r24: error
      accuracy-complete/no_metric@r64: error
      accuracy-complete@r256: pass
  - name: an unfinished SWE-bench run only understates its score
    example: agentic
    set:
      r16/accuracy_results.json:accuracy_scores.1.complete: false
      r24/accuracy_results.json:accuracy_scores.1.response_counts.missing: 3
    passed: true
    expect: {accuracy-complete/unfinished@r16: warning, accuracy-complete/unanswered@r24: warning}
  - name: SWE-bench under another name is still gated
    example: agentic
    set:
      r16/accuracy_results.json:accuracy_scores.1.dataset_name: SWE-bench Verified
      r16/accuracy_results.json:accuracy_scores.1.score: 0.2
    gate_passed: true
    expect: {swebench-runs/below: error}
  - name: a good score under a name that only config.yaml explains
    example: agentic
    set: {"r16/accuracy_results.json:accuracy_scores.1.dataset_name": coding, "r16/config.yaml:datasets.1.name": coding}
    passed: true
    expect: {swebench-runs: pass}
  - name: SWE-bench runs that are not the reference's
    example: agentic
    set:
      r16/accuracy_results.json:accuracy_scores.1.score: null
      r24/accuracy_results.json:accuracy_scores.1.unit_samples: 20
      r24/accuracy_results.json:accuracy_scores.0.complete: false
      r64/accuracy_results.json:accuracy_scores.1.num_repeats: 3
    unset: ["r256/config.yaml:datasets.1.accuracy_config.extras.swebench_template"]
    gate_passed: true
    expect:
      swebench-runs/no_score@r16: error
      swebench-runs/instances@r24: error
      swebench-runs/repeats@r64: warning
      swebench-runs/template@r256: warning
      accuracy-complete/inline_incomplete@r24: warning
