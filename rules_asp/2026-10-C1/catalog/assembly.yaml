# How the official builder lays a run folder into a bundle, which `assemble` follows.
bundled_run_files:
  about: What goes from a run folder into its point's folder, beside the config, the summary and the scores.
  clause: §8.1
  value:
    [report.txt, sample_idx_map.json, serving_config.json, metrics/final_snapshot.json, server_configs,
     mlperf-system-info-*.json]
shared_run_folders:
  about: Folders of a run that go to the root of the submission, with the name that they get there.
  clause: §8.1
  value: {src: src, documentation: docs}
bundled_response_bytes:
  about: How much of the `responses` in an accuracy result is kept.
  clause: §8.1
  value: 10240
per_point_declarations:
  about: Keys of point.yaml that cannot be stated once for all points.
  clause: §8.3
  value: [concurrency, region, offline, steady_state]
