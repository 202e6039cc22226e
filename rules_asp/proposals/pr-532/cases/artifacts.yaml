cases:
  - name: an approved client and checkpoint
    params: ["approved_client_revisions=[abcdef0123456789abcdef0123456789abcdef01]"]
    set:
      result_summary.json:git_sha: abcdef0123456789abcdef0123456789abcdef01
      point.yaml:checkpoint: &llama
        {repository: meta-llama/Llama-3.1-8B-Instruct, revision: 0e9e39f249a16976918f6564b8830bc894c89659}
    passed: true
    expect:
      endpoints-client-sha: pass
      approved-checkpoint: pass
      accuracy-dataset-present: pass
      system-description-across-curves: pass
      system-name-consistency: pass
      submission-flags: not_applicable
  - name: a client revision that is missing, cut short, or not on the empty list
    set:
      r16/result_summary.json:git_sha: null
      r24/result_summary.json:git_sha: abcdef0
      r64/result_summary.json:git_sha: abcdef0123456789abcdef0123456789abcdef01
    gate_passed: true
    expect:
      endpoints-client-sha/absent@r16: error
      endpoints-client-sha/malformed@r24: error
      endpoints-client-sha/unlisted@r64: error
  - name: a checkpoint that is missing, of another revision, or of another model
    set:
      r24/point.yaml:checkpoint: {<<: *llama, revision: main}
      r64/point.yaml:checkpoint: {repository: openai/gpt-oss-120b, revision: b5c939de8f754692c1647ca79fbf85e8c1e70f8a}
    expect:
      approved-checkpoint/absent@r16: error
      approved-checkpoint/unlisted@r24: error
      approved-checkpoint/unlisted@r64: error
  - name: the accuracy dataset may have a suffix, but no other name
    set:
      r16/accuracy_results.json:accuracy_scores.0.dataset_name: cnn_dailymail::llama3_8b
      r64/accuracy_results.json:accuracy_scores.0.dataset_name: cnn_dailymail2
    expect: {accuracy-dataset-present@r16: pass, accuracy-dataset-present@r64: error}
  - name: a short run and a misnamed folder are errors
    set: {"r64/point.yaml:steady_state.window.duration_s": 1199, "r96/point.yaml:concurrency": 97}
    expect: {point-duration@r64: error, point-dirname-concurrency@r96: error}
