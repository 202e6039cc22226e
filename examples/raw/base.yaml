# The config that the pilots ran with. `plan --pilot` sets the load and the count for each point.
type: online
model_params: {name: llama3_1-8b, seed: 9315206023656308754, streaming: "on", temperature: 0.0, top_p: 1.0,
  max_new_tokens: 128}
datasets:
- {name: cnn_dailymail, type: performance}
- {name: cnn_dailymail, type: accuracy, accuracy_config: {eval_method: rouge, extractor: identity_extractor,
    ground_truth: highlights}}
settings:
  runtime:
    # Seed set A.
    scheduler_random_seed: 10487924139932647040
    dataloader_random_seed: 586478644936801402
    n_samples_to_issue: 93576
  load_pattern: {type: concurrency, target_concurrency: 64}
  steady_state: {enabled: false}
endpoint_config:
  endpoints: ["${ENDPOINT:-http://localhost:8000}"]
