% The client and the checkpoint that a point ran. What the PR calls blocked is an error there, and so here.

#program pr532_client.
%! rule endpoints-client-sha per point: The client is an approved revision
%! clause PR 532
%! why Results can be compared only if one known client measured them.
%! error absent: the summary gives no git_sha
%! error malformed: git_sha is {found}, but must be 40 lowercase hex digits
%! fix Run the point with a client that records its whole commit
%! error unlisted: git_sha {found} is not an approved revision of the client
%! fix Run the point with an approved client. The list is empty so far: try --param
%!   'approved_client_revisions=[SHA]'
%! unless client_revision(Point, _): {Point} gives no git_sha as text
client_revision(Point, @concat(Sha)) :- field(summary(Point), "git_sha", Sha).
violation("endpoints-client-sha", Point, absent, at(summary(Point), "git_sha")) :-
    readable(summary(Point)),
    not client_revision(Point, _).
expect("endpoints-client-sha", Point, malformed, at(summary(Point), "git_sha"),
       matches(Sha, "^[0-9a-f]{40}\\Z")) :-
    client_revision(Point, Sha).
expect("endpoints-client-sha", Point, unlisted, at(summary(Point), "git_sha"),
       listed(Sha, "approved_client_revisions")) :-
    client_revision(Point, Sha),
    @matches(Sha, "^[0-9a-f]{40}\\Z") = true.
needs("endpoints-client-sha", Point, summary(Point)) :- point(_, Point).

#program pr532_checkpoint.
%! rule approved-checkpoint per point: The checkpoint is an approved one
%! clause PR 532
%! why A repository and a revision pin the weights that a result starts from.
%! error absent: {key} is not given
%! fix Add `checkpoint: {repository: ..., revision: ...}` to point.yaml. Rules §8.3 has no such field yet
%! error unlisted(Model, Repository, Revision): {Repository} at {Revision} is not an approved checkpoint of
%!   {Model}
%! fix Run an approved checkpoint; `endpoints-lint rule approved-checkpoint --policy pr-532` lists them
checkpoint_key("checkpoint.repository"; "checkpoint.revision").
%! means stated_checkpoint(Point, Model, Repository, Revision): {Point} runs {Repository} at {Revision}
stated_checkpoint(Point, Model, Repository, Revision) :-
    point(Curve, Point),
    benchmark(Curve, Model),
    field(point_yaml(Point), "checkpoint.repository", Repository),
    field(point_yaml(Point), "checkpoint.revision", Revision).
violation("approved-checkpoint", Point, absent, at(point_yaml(Point), Key)) :-
    checkpoint_key(Key),
    readable(point_yaml(Point)),
    not field(point_yaml(Point), Key, _).
satisfied("approved-checkpoint", Point, at(point_yaml(Point), "checkpoint")) :-
    stated_checkpoint(Point, Model, Repository, Revision),
    catalog("approved_checkpoints", Model, Repository, Revision).
violation("approved-checkpoint", Point, unlisted(Model, Repository, Revision),
          at(point_yaml(Point), "checkpoint")) :-
    stated_checkpoint(Point, Model, Repository, Revision),
    not catalog("approved_checkpoints", Model, Repository, Revision).
requires("approved-checkpoint", point_yaml, Key) :- checkpoint_key(Key).
uses("approved-checkpoint", benchmark).

#program pr532_accuracy_dataset.
%! rule accuracy-dataset-present per point: Each accuracy result includes the model's dataset
%! clause PR 532
%! why A score on another dataset says nothing against the reference. The PR has this inside accuracy-gate.
%! error absent(Name): no dataset here is named {Name}, alone or with a suffix after :: or _
%! fix Run accuracy on that dataset, under that name
wanted_dataset(Point, Name) :- score_gated(Point, Model), catalog("pr532_accuracy_datasets", Model, Name).
%! unless has_wanted_dataset(Point): no dataset of {Point} has that name
has_wanted_dataset(Point) :-
    wanted_dataset(Point, Name),
    scored(Point, _, Stated, _),
    @matches(Stated, @concat("^", Name, "($|::|_)")) = true.
satisfied("accuracy-dataset-present", Point, File) :- has_wanted_dataset(Point), accuracy_file(Point, File).
violation("accuracy-dataset-present", Point, absent(Name), File) :-
    wanted_dataset(Point, Name),
    accuracy_file(Point, File),
    readable(File),
    not has_wanted_dataset(Point),
    not accuracy_unclear(Point).
exempt("accuracy-dataset-present", Point, "it has no accuracy results") :-
    missing(accuracy(Point)),
    not accuracy_file(Point, _).
exempt("accuracy-dataset-present", Point, "its model is agentic") :-
    point(Curve, Point),
    benchmark(Curve, Model),
    catalog("models", Model, "type", "agentic").
needs("accuracy-dataset-present", Point, at(File, "")) :- accuracy_file(Point, File), accuracy_unclear(Point).
uses("accuracy-dataset-present", benchmark).
