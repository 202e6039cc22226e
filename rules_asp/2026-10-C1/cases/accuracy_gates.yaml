cases:
  - name: one run's ROUGE-2 is too low
    set: {"r64/accuracy_results.json:accuracy_scores.0.score.rouge2": "15.7"}
    expect: {accuracy-gate/below@r64: error, accuracy-gate@r16: pass}
  - name: an accuracy run covers part of the set
    set: {"r64/accuracy_results.json:accuracy_scores.0.unit_samples": 9147}
    expect: {accuracy-sample-count@r64: error}
  - name: scores in the older mapping, in results.json
    remove: [r64/accuracy_results.json]
    write:
      r64/results.json: >-
        {"accuracy_scores": {"cnn_dailymail": {"num_samples": 13368, "score": {"rouge1": 38.9, "rouge2": 16,
        "rougeL": 24.5, "rougeLsum": 35.8, "gen_len": 5000000}}}}
    expect: {accuracy-coverage: pass, accuracy-gate/outside@r64: error}
  - name: a count of repeats is quoted with a decimal point
    set:
      r24/accuracy_results.json:accuracy_scores.0.unit_samples: 6684
      r24/accuracy_results.json:accuracy_scores.0.num_repeats: "2.0"
    expect: {accuracy-sample-count/too_few@r24: error}
  - name: "O8: repeats weigh in"
    set:
      r64/accuracy_results.json:accuracy_scores:
        - {dataset_name: a, unit_samples: 13000, num_repeats: 1, score: &rouge {rouge1: 39, rouge2: 16, rougeL: 25, rougeLsum: 36, gen_len: 8170000}}
        - {dataset_name: b, unit_samples: 100, num_repeats: 50, score: {<<: *rouge, rouge1: 30}}
    readings: [O8=issued]
    gate_passed: true
    expect: {accuracy-gate/below@r64: error}
  - name: "O8b: RDI only reports its accuracy"
    set: {"system_desc.json:division": RDI, "r64/accuracy_results.json:accuracy_scores.0.score.rouge2": 3}
    readings: [O8b=reported]
    gate_passed: false
    expect: {accuracy-gate: not_applicable}
