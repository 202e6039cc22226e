% Submission Rules §6.3 and §8.1: which changes a submission may undergo in review. `compare` states the
% differences between two versions, and prints the catalog's entry for each amendment(Change, Name).

#program change_facts.
% change(Change, Thing, Verb): the thing is a system, curve, point, folder, file, field or figure. A figure
% is a value that `classify` shows. The verb is added, removed, edited, renamed or unread.
#defined change/3.
% change_path(Change, Path), and change_in(Change, Folder) for the point, curve and system that hold it.
#defined change_path/2.
#defined change_in/2.
% change_file(Change, Kind): the kind of data file, such as summary.
#defined change_file/2.
% change_key(Change, Key), with the values was(Change, Value) and now(Change, Value) where there are any.
#defined change_key/2.
#defined was/2.
#defined now/2.
% newly_rejected(Curve): the official checker has an error for this curve that it did not have before.
#defined newly_rejected/1.

#program amendments.
% The first of these to hold counts: a special ruling, the usual one, or that it is for the committee.
amendment(Change, Name) :- ruling(Change, Name).
amendment(Change, Name) :- usual_ruling(Change, Name), not ruling(Change, _).
amendment(Change, "artifact") :-
    change(Change, Thing, _),
    Thing != figure,
    not ruling(Change, _),
    not usual_ruling(Change, _).

usual_ruling(Change, "unread") :- change(Change, _, unread).
file_change(Change) :- change(Change, (folder; file; field), Verb), Verb != unread.
usual_ruling(Change, "documents") :- file_change(Change), not change_in(Change, _).

#program amended_results.
holds_results(system; curve; point).
usual_ruling(Change, "addition") :- change(Change, Thing, added), holds_results(Thing).
usual_ruling(Change, "withdrawal") :- change(Change, Thing, removed), holds_results(Thing).
ruling(Change, "failing_withdrawal") :-
    change(Change, point, removed),
    change_in(Change, Curve),
    newly_rejected(Curve).

measured_file(summary; accuracy; results).
result_change(Change) :- file_change(Change), change_file(Change, Kind), measured_file(Kind).
usual_ruling(Change, "result") :- result_change(Change).

% Two runs never take the same time. A file in which nothing else differs was edited, not run again.
result_field(Path, Change) :- result_change(Change), change(Change, field, edited), change_path(Change, Path).
other_duration(Path, Change) :-
    result_field(Path, Change),
    change_key(Change, Key),
    @matches(Key, "(^|[.])duration_n?s$") = true,
    now(Change, Duration),
    @above(Duration, 0) = true.
repeated_run(Path) :- other_duration(Path, Change), result_field(Path, Other), Other != Change.

% With the same measurements, only a lower power can raise this.
remeasured(Folder) :- result_change(Change), change_file(Change, summary), change_in(Change, Folder).
ruling(Change, "improvement") :-
    change(Change, figure, edited),
    change_key(Change, "system_tps_per_kw"),
    was(Change, Old),
    now(Change, New),
    @above(New, Old) = true,
    change_path(Change, Point),
    not remeasured(Point).

#program amended_declarations.
declaring_file(desc, "description"; power, "description"; point_yaml, "settings"; config, "settings").
usual_ruling(Change, Name) :-
    file_change(Change),
    change_file(Change, Kind),
    declaring_file(Kind, Name),
    not change(Change, file, removed).
usual_ruling(Change, "description") :- change(Change, system, renamed).
usual_ruling(Change, "claim") :- change(Change, curve, renamed).

declared_change(Change, @capture(Key, "^[^.]*")) :-
    change(Change, field, _),
    change_file(Change, (desc; point_yaml)),
    change_key(Change, Key).
ruling(Change, "claim") :- declared_change(Change, Key), catalog("claim_fields", Key).

% To mend a name that is no seed set, division or status is to correct the file.
ruling(Change, "seed_set") :-
    declared_change(Change, "seed_set"),
    change(Change, field, edited),
    was(Change, Old),
    catalog("seed_sets", Old).

class_field("division", "divisions").
class_field(("system_availability_status"; "publication_status"; "availability_status"),
            "publication_statuses").
class_change(Change, @lower(@strip(Old)), @lower(@strip(New)), Entry) :-
    declared_change(Change, Key),
    class_field(Key, Entry),
    was(Change, Old),
    now(Change, New).
reclassified(Change, Old, New) :- class_change(Change, Old, New, Entry), catalog(Entry, Old), Old != New.
promoted(Change) :- reclassified(Change, "preview", "available").
promoted(Change) :- class_change(Change, "rdi", New, Entry), catalog(Entry, New), New != "rdi".
ruling(Change, "promotion") :- promoted(Change).
ruling(Change, "reclassification") :- reclassified(Change, _, _), not promoted(Change).

#program fixed_declarations.
ruling(Change, "c_min") :- declared_change(Change, "c_min_override"), change_file(Change, desc).

% To mend a seed that is in no set is to correct point.yaml. The config records what the run did.
edited_key(Change, Kind, Key) :- change(Change, field, edited), change_file(Change, Kind), change_key(Change, Key).
declared_seed(Change) :-
    edited_key(Change, point_yaml, Key),
    @matches(Key, "^runtime_settings[.]runtime[.].*seed$") = true.
ruling(Change, "seeds") :- declared_seed(Change), not now_published(Change).
ruling(Change, "seeds") :- declared_seed(Change), was(Change, Old), catalog("seed_sets", _, _, Old).
now_published(Change) :- now(Change, New), catalog("seed_sets", _, _, New).
ruling(Change, "seeds") :-
    edited_key(Change, config, Key),
    catalog("run_settings", Name, "config", Key),
    catalog("seed_sets", _, Name, _).
% Likewise, the config names the model and the datasets that were run.
ruling(Change, "claim") :-
    edited_key(Change, config, Key),
    @matches(Key, "^(model_params[.]name|datasets[.][0-9]+[.]name)$") = true.
