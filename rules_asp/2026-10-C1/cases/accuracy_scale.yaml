cases:
  - name: the example raises none of these
    expect:
      accuracy-plausible@r16: pass
      distinct-accuracy-runs@r16: pass
      reference-tokenizer: not_applicable
      nodes-borne-out: not_applicable
  - name: ROUGE as fractions, above 100, and far above the reference
    set:
      r16/accuracy_results.json:accuracy_scores.0.score.rouge1: 0.9
      r24/accuracy_results.json:accuracy_scores.0.score.rouge1: 7391
      r64/accuracy_results.json:accuracy_scores.0.score.rouge1: 90
    gate_passed: true
    expect:
      accuracy-plausible/fraction@r16: warning
      accuracy-plausible/impossible@r24: error
      accuracy-plausible/far_above@r64: warning
  - name: a score that its subsets cannot give
    copy: {results/acme_8x/deepseek-r1: results/acme_8x/llama3_1-8b}
    remove: [results/acme_8x/llama3_1-8b]
    set:
      point.yaml:model_name: deepseek-r1
      r16/accuracy_results.json:accuracy_scores.0.score: 80.8
      r16/accuracy_results.json:accuracy_scores.0.breakdown: {subset_scores: {gpqa: 40, math500: 40}}
      r24/accuracy_results.json:accuracy_scores.0.score: 82
      r24/accuracy_results.json:accuracy_scores.0.breakdown: {subset_scores: {gpqa: 0.7, math500: 0.94}}
    expect: {accuracy-gate/unnamed: warning, accuracy-plausible/subsets@r16: error, accuracy-plausible@r24: pass}
