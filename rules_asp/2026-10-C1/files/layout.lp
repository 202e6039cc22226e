% The folders of a submission.

#program layout_version.
%! rule layout-version per submission: The layout is that of v1.0
%! source rules
%! clause §8.1
%! first
%! why A bundle from the v0.7 round breaks dozens of checks at once. This names the one cause.
%! error old_layout(Name): this bundle has the v0.7 layout ({Name} belongs to that round), which v1.0
%!   does not accept; most findings below follow from that
%! fix Rebuild it with a v1.0 submission CLI: results/<system>/<model>/r<N>/ holds point.yaml, config.yaml,
%!   result_summary.json and system_desc.json, and each system has a system_power.json
%! means old_layout_sign(Name, Place): {Name} is a name from the v0.7 round
old_layout_sign(Name, folder(Folder)) :-
    subfolder(".", Name, Folder),
    catalog("v07_names", Name),
    not folder("results"),
    not planned(".").
old_layout_sign(Name, file(Folder, Name)) :-
    file(Folder, Name, _),
    catalog("v07_names", Name),
    inside(Point, Folder),
    missing(desc(Point)),
    not described(Folder).
old_layout_sign(Name, file(Point, Name)) :-
    file(Point, Name, _),
    catalog("v07_names", Name),
    point(Curve, Point),
    not described(Curve).
%! unless described(Folder): no point of {Folder} has a system_desc.json
described(Folder) :- inside(Point, Folder), file(Point, "system_desc.json", _).

violation("layout-version", ".", old_layout(Name), Place) :-
    (Name, Place) = #min { (Sign, Where) : old_layout_sign(Sign, Where) }.
satisfied("layout-version", ".", folder(".")) :- folder("."), not planned("."), not old_layout_sign(_, _).
uses("layout-version", root).

#program path_exists.
%! rule path-exists per submission: The submission can be opened
%! source checker
%! clause §8.1
%! first
%! why Nothing can be judged without a folder or archive to read.
%! doubt unopened(Cause): the submission cannot be read: {Cause}
%! fix Give the path of a submission's folder, an organisation's folder or a .tar.gz, within the input limits
violation("path-exists", ".", unopened(Cause), folder(".")) :- refused(".", Cause).
satisfied("path-exists", ".", folder(".")) :- known(root, ".").

%! word root: the submission's folder
known(root, ".") :- folder("."), not planned(".").
rests_on(root, "path-exists").

#program input_refused.
%! rule input-readable per submission: Every file and link stays inside the submission
%! source rules
%! ours
%! why §8.1 says nothing of links, but one that leads elsewhere or nowhere does not survive the upload. It is
%!   an error only if it takes the place of results, which then cannot be judged.
%! error refused(Cause): {file} was not read: {Cause}
%! fix Put a regular, readable file or folder there
%! warning skipped(Cause): {file} was not read, and reviewers will not see it: {Cause}
%! fix Put a regular, readable file or folder there, or delete it
%! hide holds_place_of_results
holds_place_of_results(Path) :-
    refused(Path, _),
    @matches(Path, "^results((/[^/]+){0,2}|(/[^/]+){2}/r[0-9]+)$") = true.
holds_place_of_results(Path) :-
    refused(Path, _),
    Name = @capture(Path, "^results/[^/]+/[^/]+/r[0-9]+/(.*)$"),
    @matches(Name, "^((point|config)[.]yaml|(system_desc|.*result.*)[.]json)$") = true.
violation("input-readable", ".", refused(Cause), folder(Path)) :-
    refused(Path, Cause),
    holds_place_of_results(Path),
    not officially_opened(Path).
violation("input-readable", ".", skipped(Cause), folder(Path)) :-
    refused(Path, Cause),
    Path != ".",
    not holds_place_of_results(Path),
    not officially_opened(Path).
satisfied("input-readable", ".", folder(".")) :- known(root, ".").
uses("input-readable", root).

#program input_refused__gate.
%! doubt unexamined(Cause): {file} was not read, though the official checker reads it: {Cause}
%! fix Put a regular, readable file or folder there
% It goes into these folders, and looks for each README and for the folders that point.yaml names.
%! hide officially_opened
officially_opened(Path) :-
    unexamined(Path, anything),
    @matches(Path, "^(docs|src(/[^/]+)?|results((/[^/]+){0,2}|(/[^/]+){2}/r\\d+))$") = true.
officially_opened(Path) :- unexamined(Path, _), @matches(Path, "^src/[^/]+/(?i:readme[.]md)$") = true.
officially_opened(Path) :-
    unexamined(Path, anything),
    shared_key(Key),
    field(point_yaml(Point), Key, _),
    not names_folder(point_yaml(Point), Key).
violation("input-readable", ".", unexamined(Cause), folder(Path)) :-
    refused(Path, Cause),
    officially_opened(Path).

#program required_dir.
%! rule required-dir per submission: results/ and docs/ exist
%! source checker
%! clause §8.1
%! why Measurements live in results/ and disclosures in docs/.
%! error missing(Name): there is no {Name}/ folder
%! fix Give the path of the folder that holds results/, docs/ and src/, or add what is missing
violation("required-dir", ".", missing(Name), folder(Name)) :-
    known(root, "."),
    catalog("required_folders", Name),
    not subfolder(".", Name, _).
satisfied("required-dir", ".", folder(Name)) :-
    known(root, "."),
    catalog("required_folders", Name),
    folder(Name).
uses("required-dir", root).

#program src_dir.
%! rule src-dir per submission: src/ holds an implementation
%! source checker
%! clause §8.1
%! why Reviewers reproduce a result from the code in src/.
%! error missing: there is no src/<implementation>/ folder
%! fix Put each implementation in a folder of its own under src/, with a README.md
violation("src-dir", ".", missing, folder("src")) :- known(root, "."), not subfolder("src", _, _).
satisfied("src-dir", ".", folder("src")) :- subfolder("src", _, _).
uses("src-dir", root).

#program src_readme.
%! rule src-readme per implementation: Each implementation has a README.md
%! source checker
%! clause §8.1
%! why The README says how to build and run the implementation.
%! error missing: there is no README.md
%! fix Add a README.md that says how to reproduce the runs
%! error stray(Name): {Name} is left over from macOS, but counts as an implementation with no README.md
%! fix Delete the folder {Name}
%! unless readme(Folder, _): {Folder} holds no README.md
readme(Folder, Name) :- subject(implementation, Folder), file(Folder, Name, _), @lower(Name) = "readme.md".
stray(Folder, Name) :- subfolder(_, Name, Folder), catalog("stray_folders", Name).
satisfied("src-readme", Folder, file(Folder, Name)) :- readme(Folder, Name).
violation("src-readme", Folder, missing, file(Folder, "README.md")) :-
    subject(implementation, Folder),
    not readme(Folder, _),
    not stray(Folder, _).
violation("src-readme", Folder, stray(Name), folder(Folder)) :- stray(Folder, Name), not readme(Folder, _).

#program system_results_dir.
%! rule system-results-dir per submission: results/ holds a system
%! source checker
%! clause §8.1
%! why A submission reports at least one system.
%! error empty: results/ holds no system's folder
%! fix Put the points in results/<system>/<model>/r<N>/
violation("system-results-dir", ".", empty, folder("results")) :- folder("results"), not system(_).
satisfied("system-results-dir", ".", folder("results")) :- system(_).
uses("system-results-dir", results_folder).

%! word results_folder: a results/ folder
known(results_folder, ".") :- folder("results").
rests_on(results_folder, ("path-exists"; "required-dir")).

#program benchmark_model_dir.
%! rule benchmark-model-dir per system: Each system holds a model
%! source checker
%! clause §8.1
%! why Every folder in results/ is read as a system, and a system reports at least one curve.
%! error empty: this system holds no model's folder
%! fix Put its points in <model>/r<N>/, or remove the folder from results/
%! error stray(Name): {Name} is left over from macOS, but counts as a system with no model
%! fix Delete the folder {Name}
violation("benchmark-model-dir", System, empty, folder(System)) :-
    system(System),
    not model_folder(System, _, _),
    not stray(System, _).
violation("benchmark-model-dir", System, stray(Name), folder(System)) :-
    stray(System, Name),
    not model_folder(System, _, _).
satisfied("benchmark-model-dir", System, folder(System)) :- model_folder(System, _, _).

#program point_dirs.
%! rule point-dirs per model_folder: Each model holds points
%! source checker
%! clause §8.1
%! why Every folder in a system is read as a model, and its points are the folders named r<N>.
%! error empty: this folder holds no point, which is a folder named r<N>, such as r64
%! fix Name each point's folder after its concurrency, or remove this folder from results/
%! error stray(Name): {Name} is left over from macOS, but counts as a model with no points
%! fix Delete the folder {Name}
violation("point-dirs", Curve, empty, folder(Curve)) :-
    model_folder(_, Curve, _),
    not point(Curve, _),
    not stray(Curve, _).
violation("point-dirs", Curve, stray(Name), folder(Curve)) :- stray(Curve, Name), not point(Curve, _).
satisfied("point-dirs", Curve, folder(Curve)) :- curve(Curve).

#program point_dirs__first_description.
%! doubt no_point: {file} is not a point's folder, but the official checker may take the system's cooling,
%!   division and cores from a system_desc.json in it
%! fix Remove the folder from results/
% For these it reads the system's first description by name, in any folder whose name starts with r.
%! hide may_describe
may_describe(Curve, Folder) :-
    model_folder(_, Curve, _),
    subfolder(Curve, _, Folder),
    file(Folder, "system_desc.json", _).
may_describe(Curve, Folder) :-
    model_folder(_, Curve, _),
    unexamined(Path, _),
    Folder = @replace(Path, "/system_desc[.]json$", ""),
    Curve = @capture(Folder, "^(.*)/[^/]*$").
% Its name starts with r, but is not r<N>.
mistaken_for_point(Curve, Folder) :-
    may_describe(Curve, Folder),
    @matches(Folder, "/r(?!\\d+$)[^/]*$") = true.
violation("point-dirs", Curve, no_point, folder(Folder)) :-
    mistaken_for_point(Curve, Folder),
    model_folder(System, Curve, _),
    system_description(System, desc(First)),
    Folder < First.

#program point_dirname.
%! rule point-dirname-concurrency per point: A point's folder is named after its concurrency
%! source checker
%! clause §8.1
%! why Readers find a point by its folder's name, while the checks go by point.yaml.
%! warning differs: concurrency is {found}, but the folder is named for {bound}
%! fix Rename the folder, or correct concurrency in point.yaml
expect("point-dirname-concurrency", Point, differs, at(point_yaml(Point), "concurrency"),
       equal(Declared, Named)) :-
    field(point_yaml(Point), "concurrency", Declared),
    folder_number(Point, Named).
requires("point-dirname-concurrency", point_yaml, "concurrency").

#program shared_paths.
%! rule shared-path-resolution per point: shared_src and shared_docs name folders
%! source checker
%! clause §8.1
%! why They lead a reviewer from a point to its code and documents.
%! error unresolved(Value): {key} is {Value:quoted}, which is not a folder of this submission
%! fix Give a path from the submission's root, such as src/<implementation> or docs
shared_key("shared_src"; "shared_docs").
violation("shared-path-resolution", Point, unresolved(Value), at(point_yaml(Point), Key)) :-
    shared_key(Key),
    field(point_yaml(Point), Key, Value),
    not names_folder(point_yaml(Point), Key),
    not planned(".").
satisfied("shared-path-resolution", Point, at(point_yaml(Point), Key)) :-
    names_folder(point_yaml(Point), Key).
requires("shared-path-resolution", point_yaml, Key) :- shared_key(Key).
