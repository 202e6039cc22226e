seed_sets:
  about: The published seed sets. Each gives the cohort it was `published` for, or lists its `cohorts`.
  clause: Submission Rules §4.6
  unit: seed
  range: [0, 18446744073709551615]
  value:
    A:
      published: 2026-10-C1
      scheduler_rng_seed: 10487924139932647040
      sample_index_rng_seed: 586478644936801402
      model_seed: 9315206023656308754
seed_adoption_cohorts:
  about: The number of cohorts for which a seed set can be adopted, counting the one it was published for.
  clause: §9.1, Submission Rules §4.6
  unit: cohorts
  range: [0, 240]
  value: 4
legacy_seed:
  about: The seed of the v0.7 round.
  clause: Submission Rules §4.6
  unit: seed
  range: [0, 18446744073709551615]
  value: 42
drafter_lead_cohorts:
  about: The fewest cohorts between a drafter's approval and its first use.
  clause: §2.9.4
  unit: cohorts
  range: [0, 240]
  value: 2
drafter_disclosures:
  about: What speculative_decoding must disclose. The Rules name no keys, so each item has a pattern for its key.
  clause: §2.9.4, §8.3
  value:
    name: name|^drafter$|(model|drafter)(_id)?$|repo
    version: version|revision|checksum|commit
    source: source|url|link|repo|model_id
    algorithm: algorithm|method
    precision: precision|dtype|quant
    release date: release|published|(^|_)date($|_)
    model card: card|report|paper
    tokenizer notes: tokeni[sz]er
    settings: config|setting|(^|_)(num|max|k|topk|depth|steps|tokens|length|len)($|_)
approved_drafters:
  about: The approved drafters, by weight_checksum, or by target_checksum and a configuration as JSON text.
  clause: §2.9.4
  value:
    RadixArk/Kimi-K3-DSpark:
      benchmark: kimi-k3
      approved_cohort: 2026-09-C1
      weight_checksum: git-sha1:3c5bac301d9cf392706189d82ed947feca6c2f0f
    Inferact/Kimi-K3-DSpark:
      benchmark: kimi-k3
      approved_cohort: 2026-09-C1
      weight_checksum: git-sha1:cf6b8244620e7ea4b0651d214f28e89eac75bed6
    deepseek-ai/DeepSeek-V4.1-Flash:
      benchmark: deepseek-v4_1-flash
      approved_cohort: 2026-09-C1
      weight_checksum: git-sha1:dba1be0a40aa45a94ad051997016db3960a90277
    Qwen/Qwen3.6-35B-A3B:
      benchmark: qwen3_6-35b-a3b
      approved_cohort: 2026-09-C1
      weight_checksum: git-sha1:995ad96eacd98c81ed38be0c5b274b04031597b0
    Qwen/Qwen3.6-35B-A3B-FP8:
      benchmark: qwen3_6-35b-a3b
      approved_cohort: 2026-09-C1
      weight_checksum: git-sha1:95a723d08a9490559dae23d0cff1d9466213d989
    nvidia/Qwen3.6-35B-A3B-NVFP4:
      benchmark: qwen3_6-35b-a3b
      approved_cohort: 2026-09-C1
      weight_checksum: git-sha1:1355db6a052410cfd62085d94b58866fd0f2c3c5
    deepseek-ai/DeepSeek-R1:
      benchmark: deepseek-r1
      approved_cohort: 2026-09-C1
      weight_checksum: git-sha1:56d4cbbb4d29f4355bab4b9a39ccb717a14ad5ad
    centml/DeepSeek-R1-NVFP4-v2-mlpinf:
      benchmark: deepseek-r1
      approved_cohort: 2026-09-C1
      weight_checksum: git-sha1:93947a0d7bd04f73ff98636f6b18ff5839e7aaf9
    nvidia/gpt-oss-120b-Eagle3-long-context:
      benchmark: gpt-oss-120b
      approved_cohort: 2026-09-C1
      weight_checksum: git-sha1:633caf45f31288cbb70ee237f7c939db707ecc94
