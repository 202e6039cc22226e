amendments:
  about: What `compare` says of each kind of change to a submission in review. The standing is allowed,
    ask (the review committee decides) or forbidden (it needs a new submission).
  clause: Submission Rules §6.3, §8.1
  value:
    documents: {standing: allowed, clause: Submission Rules §8.1, why: documents and code may be corrected}
    description:
      {standing: allowed, clause: Submission Rules §8.1, why: the system's description may be updated}
    settings:
      {standing: allowed, clause: Submission Rules §8.1, why: settings may be corrected to what the run did}
    withdrawal: {standing: allowed, clause: Submission Rules §8.1, why: faulty results may be withdrawn}
    failing_withdrawal:
      {standing: ask, clause: Submission Rules §8.1,
       why: "a point may be withdrawn, but the official checker rejects what is left"}
    artifact:
      {standing: ask, clause: Submission Rules §6.3, why: a run's files change only if the committee asks}
    claim:
      {standing: ask, clause: Submission Rules §6.3,
       why: "this changes what the result claims, which takes a request from the committee"}
    reclassification:
      {standing: ask, clause: Submission Rules §6.8, why: the committee may allow another division or status}
    improvement:
      {standing: ask, clause: Submission Rules §6.3, why: a better metric must be justified to the committee}
    unread: {standing: ask, clause: Submission Rules §6.3, why: what cannot be read must be compared by hand}
    result: {standing: forbidden, clause: Submission Rules §8.1, why: results may not change in review}
    addition:
      {standing: forbidden, clause: Submission Rules §8.1,
       why: "results may not change in review, and the official tool cannot add a point"}
    seed_set: {standing: forbidden, clause: Submission Rules §4.6, why: a submission keeps its seed set}
    seeds: {standing: forbidden, clause: Submission Rules §4.6, why: a run keeps the seeds of its set}
    c_min: {standing: forbidden, clause: §5.4, why: c_min_override is fixed once review starts}
    promotion:
      {standing: forbidden, clause: "Submission Rules §7.2.5, §7.3.7",
       why: a Preview or RDI result moves up only as a new submission}
claim_fields:
  about: Declared fields that identify a result, or from which the regions are computed.
  clause: §5.4, §8.5
  value:
    [concurrency, offline, model_name, max_supported_concurrency, steady_state, dataset, dataset_name, target_cohort]
