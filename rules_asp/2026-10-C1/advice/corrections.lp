% Declarations that may be corrected at no cost. Each is only a guess until the whole policy has judged the
% corrected copy. None changes what a run measured, and none makes a file say what the run did not do.

#program corrections.
% correction(Name, Place, Value): the field should have this value. Those of one Name are made together.
#defined correction/3.
% renaming(Name, Folder, NewName): and the folder should have this name.
#defined renaming/3.
% basis(Name, Rank, Action, Why): the lowest rank is tried first. Rank 0 is what the client itself recorded,
% which holds even if it brings other errors to light.
#defined basis/4.

blamed(Place) :- blames(_, Place).
troubled(Point) :- point_at_fault(_, Point).
troubled(Point) :- error(_, _, _, Curve), point(Curve, Point).

#program corrected_from_the_run.
recorded(Point, Name, Value) :- ran_with(Point, Name, _, Value), not disputed_record(Point, Name).
disputed_record(Point, Name) :- ran_with(Point, Name, _, One), ran_with(Point, Name, _, Other), One != Other.
declared_at("concurrency", "concurrency"; "load_pattern", "runtime_settings.load_pattern").
declared_at(Name, Key) :- seed_field(Name, Key).

misdeclared(Point, Name, Key, Value) :-
    recorded(Point, Name, Value),
    declares(Point, Name, at(point_yaml(Point), Key), Declared),
    Declared != Value,
    point_at_fault(_, Point).
misdeclared(Point, Name, Key, Value) :-
    recorded(Point, Name, Value),
    declared_at(Name, Key),
    blamed(at(point_yaml(Point), Key)),
    not field(point_yaml(Point), Key, _).
correction(ran(Name), at(point_yaml(Point), Key), Value) :- misdeclared(Point, Name, Key, Value).
renaming(ran("concurrency"), Point, @concat("r", Digits)) :-
    misdeclared(Point, "concurrency", _, n(Digits)),
    not folder_number(Point, n(Digits)).
basis(ran(Name), 0, "correct_field", "as the run's own files show") :- misdeclared(_, Name, _, _).

% A run that held a fixed load is no dedicated Offline run.
correction(fixed_run(Mode), at(point_yaml(Point), "offline"), Mode) :-
    offline_point(_, Point, "dedicated"),
    recorded(Point, "load_pattern", Pattern),
    catalog("fixed_load_patterns", Pattern),
    fixed_mode(Mode, _).
unknown_mode(Point) :-
    failure(_, _, _, at(point_yaml(Point), "offline"), listed(_, _)),
    recorded(Point, "load_pattern", Pattern),
    catalog("fixed_load_patterns", Pattern).
meant_to_elect(Point) :-
    unknown_mode(Point),
    failure("offline-point-present", Curve, missing, _, _),
    electable(Curve, Point).
correction(fixed_run("elected"), at(point_yaml(Point), "offline"), "elected") :- meant_to_elect(Point).
correction(fixed_run("none"), at(point_yaml(Point), "offline"), "none") :-
    unknown_mode(Point),
    not meant_to_elect(Point).
fixed_mode("none", 1; "elected", 2).
basis(fixed_run(Mode), Rank, "correct_field", "as this run held a fixed concurrency") :- fixed_mode(Mode, Rank).

% A dataset's name gives the size of a pass, so another model's makes sound runs look short.
other_dataset(Curve) :-
    error(_, "min-query-count", _, Point),
    point(Curve, Point),
    counted_officially(Point, Size),
    pass_size(Curve, Own),
    Size != Own.
other_dataset(Curve) :-
    error(_, "min-query-count", _, Point),
    point(Curve, Point),
    benchmark_type(Curve, "agentic").
correction(ran_dataset, at(point_yaml(Point), "dataset"), Name) :-
    other_dataset(Curve),
    point(Curve, Point),
    performance_set(Point, Set),
    field(Set, "name", Name),
    not field(point_yaml(Point), "dataset", Name).
basis(ran_dataset, 1, "correct_field", "as the run's own config names it").

% A folder's name stands in for a concurrency that no file gives.
correction(named_level, at(point_yaml(Point), "concurrency"), Level) :-
    blamed(at(point_yaml(Point), "concurrency")),
    folder_number(Point, Level),
    not field(point_yaml(Point), "concurrency", Level),
    not ran_with(Point, "concurrency", _, _).
renaming(named_folder, Point, @concat("r", Digits)) :-
    blamed(at(point_yaml(Point), "concurrency")),
    field(point_yaml(Point), "concurrency", n(Digits)),
    recorded(Point, "concurrency", n(Digits)),
    not folder_number(Point, n(Digits)).
basis(named_level, 2, "correct_field", "as the folder's name has it").
basis(named_folder, 2, "rename_folder", "after the concurrency that it ran at").

#program corrected_seeds.
% The seeds that the client recorded show which set the run used.
ran_other_seed(Point, Set) :-
    catalog("seed_sets", Set, Name, Published),
    ran_with(Point, Name, _, Seed),
    Seed != Published.
ran_seed_set(Point, Set) :-
    catalog("seed_sets", Set, Name, Seed),
    ran_with(Point, Name, _, Seed),
    not ran_other_seed(Point, Set).
correction(ran_seed_set, at(point_yaml(Point), "seed_set"), Set) :-
    ran_seed_set(Point, Set),
    troubled(Point),
    not field(point_yaml(Point), "seed_set", Set).
basis(ran_seed_set, 1, "correct_field", "as the run's seeds are those of that set").

% A seed that the client does not record is that of the set whose other seeds it ran with.
correction(set_seed(Name), at(point_yaml(Point), Key), Seed) :-
    seed_field(Name, Key),
    blamed(at(point_yaml(Point), Key)),
    ran_seed_set(Point, Set),
    catalog("seed_sets", Set, Name, Seed),
    not field(point_yaml(Point), Key, Seed),
    not ran_with(Point, Name, _, _).
basis(set_seed(Name), 2, "correct_field", "as in the seed set that the run used") :- seed_field(Name, _).

#program corrected_figures.
% derived(Name): it follows from the rest of the curve, so it is corrected last.
derived(share; label).
correction(share, at(desc(Point), "tps_utilization"), @round(Share, 4)) :-
    blamed(at(desc(Point), "tps_utilization")),
    utilization(Point, Share).
basis(share, 4, "set_tps_utilization", "as the summaries give it").

correction(label, at(point_yaml(Point), "region"), Label) :-
    blamed(at(point_yaml(Point), "region")),
    right_label(Point, Label).
basis(label, 4, "set_region", "as the concurrency gives it").

#program lone_shares.
% If most shares fit the peak, one that does not is a slip of its own, whatever else is wrong with the curve.
share_fits(Curve, Point) :-
    point(Curve, Point),
    utilization(Point, Share),
    field(desc(Point), "tps_utilization", Declared),
    catalog("utilization_rounding", Rounding),
    @within(Declared, Share, Rounding) = true.
peak_borne_out(Curve) :- point_count(Curve, Count), #count { Point : share_fits(Curve, Point) } > Count / 2.
correction(lone_share, at(desc(Point), "tps_utilization"), @round(Share, 4)) :-
    blamed(at(desc(Point), "tps_utilization")),
    point(Curve, Point),
    peak_borne_out(Curve),
    utilization(Point, Share),
    not restores(_, summary(Point)).
basis(lone_share, 0, "set_tps_utilization", "as the summaries give it").

#program corrected_c_max.
% Of two values for C_max, one that was measured is the likelier.
stated_c_max(Curve, File, Most) :-
    point(Curve, Point),
    File = (point_yaml(Point); desc(Point)),
    field(File, "max_supported_concurrency", Most).
c_max_in_doubt(Curve, Most) :-
    stated_c_max(Curve, _, Most),
    point(Curve, Point),
    blamed(at((point_yaml(Point); desc(Point)), "max_supported_concurrency")).
correction(one_c_max(Curve, Most), at(File, "max_supported_concurrency"), Most) :-
    c_max_in_doubt(Curve, Most),
    point(Curve, Point),
    File = (point_yaml(Point); desc(Point)),
    readable(File),
    not stated_c_max(Curve, File, Most).
top_level(Curve, Top) :- c_max_in_doubt(Curve, _), Top = #max { Level : fixed_level(Curve, _, Level) }.
basis(one_c_max(Curve, Most), 1, "set_c_max", "as the other files and the highest point have it") :-
    c_max_in_doubt(Curve, Most),
    top_level(Curve, Top),
    Top = @int(Most).
basis(one_c_max(Curve, Most), 4, "set_c_max", "as the other files have it") :-
    c_max_in_doubt(Curve, Most),
    top_level(Curve, Top),
    Top != @int(Most).

#program corrected_override.
% An override that names no point may stand for the lowest, which is C_min without one.
correction(lowest_point(Curve), at(desc(Point), "c_min_override"), Lowest) :-
    error(_, "c-min-override", ("no_point"; "range"; "not_whole"), Curve),
    point(Curve, Point),
    Lowest = #min { Level : fixed_level(Curve, _, Level) },
    Lowest != #sup.
basis(lowest_point(Curve), 4, "correct_field", "the concurrency of the lowest point") :- curve(Curve).

#program corrected_names.
% The folder and point.yaml both name the model. Only the one that names no known model is plainly wrong.
correction(folder_model, at(point_yaml(Point), "model_name"), Model) :-
    blamed(at(point_yaml(Point), "model_name")),
    point(Curve, Point),
    model_folder(_, Curve, Model),
    catalog("models", Model),
    not names_a_model(Point).
names_a_model(Point) :- field(point_yaml(Point), "model_name", Model), catalog("models", Model).
% Where both name a known model, the config tells which one was served.
serves(Point, Model) :-
    field(config(Point), "model_params.name", Name),
    catalog("models", Model, "spelling", Pattern),
    @matches(@lower(Name), Pattern) = true.
correction(served_model, at(point_yaml(Point), "model_name"), Model) :-
    blamed(at(point_yaml(Blamed), "model_name")),
    point(Curve, Blamed),
    model_folder(_, Curve, Model),
    point(Curve, Point),
    serves(Point, Model),
    not field(point_yaml(Point), "model_name", Model).
basis(served_model, 1, "correct_field", "as the run's config and the folder have it").
renaming(declared_model, Curve, Model) :-
    troubled(Point),
    position(Curve, 0, Point),
    field(point_yaml(Point), "model_name", Model),
    catalog("models", Model),
    model_folder(_, Curve, Name),
    not catalog("models", Name).
basis(folder_model, 2, "correct_field", "as the folder's name has it").
basis(declared_model, 2, "rename_folder", "after the model that its points declare").

% A choice or a path that is right but for its letter case, or the spaces around it.
correction(spelling(Key), at(Node, Key), Choice) :-
    blamed(at(Node, Key)),
    failure(_, _, _, at(Node, Key), listed(Value, Entry)),
    catalog(Entry, Choice),
    @lower(@strip(Value)) = @lower(Choice).
correction(spelling(Key), at(Node, Key), Folder) :-
    shared_key(Key),
    blamed(at(Node, Key)),
    failure(_, _, unresolved(Value), at(Node, Key), _),
    folder(Folder),
    @lower(@strip(Value)) = @lower(Folder).
basis(spelling(Key), 2, "correct_field", "as it must be spelt") :- correction(spelling(Key), _, _).

#program shared_declarations.
% shared(Place): the field is the same at every point, so the others show what an odd one should be.
shared(at(point_yaml(Point), Key)) :- blamed(at(point_yaml(Point), Key)), catalog("shared_declarations", Key).
shared(at(Node, Key)) :-
    blames(Number, at(Node, Key)),
    blamed_file(Number, desc, _),
    not per_point_key(Key).
