% A drafter's identity. Both parts replace the cohort's; the PR calls the rule approved-spec-decode-head.

#program drafter_identity.
% The first of these that is not null counts, even if it is an empty mapping.
drafter_block_name(1, "speculative_decoding"; 2, "spec_decode_head"; 3, "drafter").
stated_block(Point, Rank, Block) :- drafter_block_name(Rank, Block), field(point_yaml(Point), Block, _).
%! means drafter_block(Point, Block): {Point} declares a drafter under {Block}
drafter_block(Point, Block) :-
    stated_block(Point, Rank, Block),
    Rank = #min { Any : stated_block(Point, Any, _) }.
speculates(Point) :- drafter_block(Point, _).
plain_decoding(Point) :- omitted(point_yaml(Point), "speculative_decoding"), not speculates(Point).

drafter_field_name("repository"; "revision"; "weight_checksum"; "target_checksum"; "configuration").
drafter_field_key(Block, Name, @concat(Block, ".", Name)) :-
    drafter_block_name(_, Block),
    drafter_field_name(Name).
%! unless drafter_field(Point, Name, _): the drafter has no {Name}
drafter_field(Point, Name, Value) :-
    drafter_block(Point, Block),
    drafter_field_key(Block, Name, Key),
    field(point_yaml(Point), Key, Value).

drafter_model(Curve, Model) :- naming_point(Curve, Point), model_name(Point, Model).
drafter_model(Curve, Model) :- model_folder(_, Curve, Model), not naming_point(Curve, _).
%! unless listed_for(Point, _): no drafter is approved for this model
listed_for(Point, Drafter) :-
    point(Curve, Point),
    speculates(Point),
    drafter_model(Curve, Model),
    catalog("approved_drafters", Drafter, "benchmark", Model).
listed_repository(Drafter, Repository) :- catalog("approved_drafters", Drafter, "model_id", Repository).
listed_repository(Drafter, Drafter) :-
    catalog("approved_drafters", Drafter),
    not catalog("approved_drafters", Drafter, "model_id", _).

% By weights: a repository with a revision, or a checksum. Whichever of the three are given must all fit.
by_weights(Point) :- drafter_field(Point, ("repository"; "revision"; "weight_checksum"), _).
names_weights(Point) :- drafter_field(Point, "weight_checksum", _).
names_weights(Point) :- drafter_field(Point, "repository", _), drafter_field(Point, "revision", _).
listed_weights(Drafter, "weight_checksum", Checksum) :-
    catalog("approved_drafters", Drafter, "weight_checksum", Checksum).
listed_weights(Drafter, "revision", @capture(Checksum, "^git-sha1:(.+)")) :-
    listed_weights(Drafter, "weight_checksum", Checksum).
listed_weights(Drafter, "repository", Repository) :- listed_repository(Drafter, Repository).
%! means weights_differ(Point, Drafter): the weights are not those of {Drafter}
%! unless weights_differ(Point, Drafter): the weights are those of {Drafter}
weights_differ(Point, Drafter) :-
    listed_for(Point, Drafter),
    Name = ("repository"; "revision"; "weight_checksum"),
    drafter_field(Point, Name, Value),
    not listed_weights(Drafter, Name, Value).
%! means mixed_identity(Point): the drafter is named both by its weights and by its target
mixed_identity(Point) :- by_weights(Point), drafter_field(Point, "target_checksum", _).

%! means drafter(Point, Drafter): that is the approved drafter {Drafter}
%! unless drafter(Point, _): no approved drafter matches
drafter(Point, Drafter) :-
    listed_for(Point, Drafter),
    names_weights(Point),
    not weights_differ(Point, Drafter),
    not mixed_identity(Point).
% By configuration: type for type at every depth, so true, 1 and 1.0 all differ, and NaN matches nothing.
drafter(Point, Drafter) :-
    listed_for(Point, Drafter),
    catalog("approved_drafters", Drafter, "target_checksum", Checksum),
    not catalog("approved_drafters", Drafter, "weight_checksum", _),
    drafter_field(Point, "target_checksum", Checksum),
    not mixed_identity(Point),
    drafter_block(Point, Block),
    drafter_field_key(Block, "configuration", Key),
    json(point_yaml(Point), Key, Stated),
    catalog("approved_drafters", Drafter, "configuration", Approved),
    @identical_json(Stated, Approved) = true.

#program approved_drafter.
%! rule approved-drafter per point: The drafter is on the approved list
%! clause §2.9.4
%! why A drafter trained on the benchmark would inflate the result, so only listed ones may be used.
%! error unlisted(Model): {key} matches no drafter that is approved for {Model}
%! error mixed: {key} names the drafter both by its weights and by a target_checksum
%! fix Give repository and revision, or weight_checksum; for a drafter with no weights, target_checksum and
%!   configuration. With no speculation, leave the block out
satisfied("approved-drafter", Point, at(point_yaml(Point), Block)) :-
    drafter(Point, _),
    drafter_block(Point, Block).
violation("approved-drafter", Point, mixed, at(point_yaml(Point), Block)) :-
    mixed_identity(Point),
    drafter_block(Point, Block).
violation("approved-drafter", Point, unlisted(Model), at(point_yaml(Point), Block)) :-
    drafter_block(Point, Block),
    point(Curve, Point),
    drafter_model(Curve, Model),
    known(drafter_list, "."),
    not drafter(Point, _),
    not mixed_identity(Point).
exempt("approved-drafter", Point, "it uses no drafter") :- plain_decoding(Point).
reads("approved-drafter", point_yaml, "speculative_decoding").
uses("approved-drafter", drafter_list).
