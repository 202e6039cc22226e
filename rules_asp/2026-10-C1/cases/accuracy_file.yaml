cases:
  - name: an accuracy file holds no scores
    set: {"r24/accuracy_results.json:accuracy_scores": []}
    expect: {accuracy-valid/empty@r24: error, accuracy-coverage: blocked}
  - name: a dataset is listed twice
    set: {"r24/accuracy_results.json:accuracy_scores.1": {dataset_name: cnn_dailymail, score: 1}}
    expect: {accuracy-valid/name_twice@r24: error}
  - name: no point has accuracy results
    remove: [accuracy_results.json]
    expect: {accuracy-present: error}
  - name: a sample count has two names, and one of them is null
    set: {"r24/accuracy_results.json:accuracy_scores.0.num_samples": null}
    expect: {accuracy-valid/aliases_differ@r24: error}
  - name: a blank dataset name, and two inline scores
    example: agentic
    set:
      r16/accuracy_results.json:accuracy_scores.1.dataset_name: " "
      r24/accuracy_results.json:accuracy_scores.1.dataset_type: performance
    expect:
      agentic-accuracy-swebench/too_few: warning
      accuracy-valid/blank_name@r16: error
      accuracy-valid/inline_twice@r24: error
  - name: more metrics, and more output lengths, than are read
    example: agentic
    set:
      r64/accuracy_results.json:accuracy_scores.0.score: &many
        {k0, k1, k2, k3, k4, k5, k6, k7, k8, k9, k10, k11, k12, k13, k14, k15, k16,
         k17, k18, k19, k20, k21, k22, k23, k24, k25, k26, k27, k28, k29, k30, k31, k32, k33,
         k34, k35, k36, k37, k38, k39, k40, k41, k42, k43, k44, k45, k46, k47, k48, k49, k50,
         k51, k52, k53, k54, k55, k56, k57, k58, k59, k60, k61, k62, k63, k64, k65, k66, k67,
         k68, k69, k70, k71, k72, k73, k74, k75, k76, k77, k78, k79, k80, k81, k82, k83, k84,
         k85, k86, k87, k88, k89, k90, k91, k92, k93, k94, k95, k96, k97, k98, k99, k100, k101,
         k102, k103, k104, k105, k106, k107, k108, k109, k110, k111, k112, k113, k114, k115, k116, k117, k118,
         k119, k120, k121, k122, k123, k124, k125, k126, k127, k128}
      r96/result_summary.json:output_sequence_lengths_full_run: *many
    expect: {accuracy-valid/long_score@r64: error, agentic-osl-range/long_block@r96: error}
  - name: the only model is a link
    link: [results/acme_8x/llama3_1-8b]
    expect: {accuracy-present/linked: error}
