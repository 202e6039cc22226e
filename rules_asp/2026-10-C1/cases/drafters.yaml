cases:
  - name: a block that turns speculation off
    set: {"r64/point.yaml:speculative_decoding": {enabled: false}}
    expect: {approved-drafter/disabled@r64: error, drafter-disclosure: not_applicable}
  - name: two drafters on one curve
    example: agentic
    set:
      r16/point.yaml:speculative_decoding: {weight_checksum: "git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0"}
      r24/point.yaml:speculative_decoding: {weight_checksum: "git-sha1:95a723d08a9490559dae23d0cff1d9466213d989"}
    gate_passed: true
    expect: {drafter-disclosure/differs: error, drafter-disclosure/undisclosed: warning}
  - name: one drafter, disclosed in full and off at some points
    example: agentic
    set:
      r16/point.yaml:speculative_decoding:
        {weight_checksum: "git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0", method: MTP, params: {dtype: bfloat16},
         model_id: Qwen/Qwen3.6-35B-A3B, num_speculative_tokens: 3,
         release_date: "2026-04-01", model_card: "https://example.com", tokenizer_notes: the target's}
    expect: {drafter-disclosure: pass}
  - name: a drafter with no weights of its own, and a configuration that is not listed
    set:
      point.yaml:speculative_decoding: {target_checksum: "git-sha1:0e9e39f", configuration: {method: ngram}}
    expect: {approved-drafter/unlisted: error}
  - name: a flag is no release date, and one point gives no settings
    example: agentic
    set:
      point.yaml:speculative_decoding:
        {model_id: Qwen/Qwen3.6-35B-A3B, weight_checksum: "git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0",
         algorithm: mtp, precision: bf16, modelCard: README.md, tokenizer_notes: the target's, validate: true}
      r16/point.yaml:speculative_decoding.num_speculative_tokens: 3
    expect: {drafter-disclosure/undisclosed: warning, drafter-disclosure/unset: warning}
  - name: a drafter whose lead time cannot be counted
    example: agentic
    set:
      r16/point.yaml:speculative_decoding: {weight_checksum: "git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0"}
      r16/point.yaml:target_cohort: next
    expect: {drafter-approval-lead-time/undated@r16: warning}
  - name: "O13: RDI may use any drafter"
    set: {"system_desc.json:division": RDI, "r64/point.yaml:speculative_decoding": {weight_checksum: own}}
    readings: [O13=standardized]
    gate_passed: false
    expect: {approved-drafter: not_applicable}
  - name: the file of drafters does not exist
    approved_drafters: no-such-file.yaml
    expect: {drafter-list-registry: warning}
  - name: the drafter is not on the list
    set: {"r64/point.yaml:speculative_decoding": {weight_checksum: "sha256:00"}}
    expect: {approved-drafter@r64: error}
  - name: a drafter is used one cohort after its approval
    example: agentic
    set:
      point.yaml:speculative_decoding: {weight_checksum: "git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0"}
      r64/point.yaml:target_cohort: 2026-10-C0
    expect: {approved-drafter: pass, drafter-approval-lead-time@r64: error, drafter-approval-lead-time@r16: pass}
