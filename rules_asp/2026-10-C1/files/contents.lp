% Rules §8.1 and §8.4: what the files that are published with a result hold.

#program documents_present.
%! rule documents-present per submission: The disclosures are there, and no README is empty
%! source rules
%! clause §3.3, §8.1, §8.4
%! why The official checker asks only for a docs/ folder and a file named README.md.
%! warning missing(Name): docs/ holds no {Name}
%! fix Name the serving framework, the accelerator library, the driver and the operating system there, with
%!   versions
%! warning no_calibration(Name): {key} points to {Name}, but docs/ holds none
%! fix Add the document that describes how the weights were transformed
%! warning empty(Path): {Path} is empty
%! fix Fill it in, as reviewers reproduce the result from these documents
docs_folder("docs") :- folder("docs"), known(root, ".").
docs_folder(Folder) :- subfolder("docs", _, Folder).
%! unless documented(Name): no file in docs/ is named {Name}
documented(Name) :- docs_folder(Folder), file(Folder, Name, _).
violation("documents-present", ".", missing(Name), folder("docs")) :-
    docs_folder("docs"),
    catalog("software_disclosure", Name),
    not documented(Name).
violation("documents-present", ".", no_calibration(Name), at(File, "link_to_model_transformation")) :-
    docs_folder("docs"),
    catalog("calibration_document", Name),
    not documented(Name),
    position(_, 0, Point),
    File = (point_yaml(Point); desc(Point)),
    links_to_local_document(File, Name).
% A link with no scheme is a path in the submission.
links_to_local_document(File, Name) :-
    catalog("calibration_document", Name),
    field(File, "link_to_model_transformation", Link),
    @matches(Link, Name) = true,
    @matches(Link, "://") = false.
must_be_written(Folder, Name) :- readme(Folder, Name).
must_be_written(Folder, Name) :-
    docs_folder(Folder),
    file(Folder, Name, _),
    catalog(("software_disclosure"; "calibration_document"), Name).
must_be_written(Folder, Name) :- docs_folder(Folder), file(Folder, Name, _), @lower(Name) = "readme.md".
violation("documents-present", ".", empty(Path), file(Folder, Name)) :-
    blank(Path),
    must_be_written(Folder, Name),
    Path = @concat(Folder, "/", Name).
satisfied("documents-present", ".", folder("docs")) :- docs_folder("docs").
uses("documents-present", docs_folder).

%! word docs_folder: a docs/ folder
known(docs_folder, ".") :- docs_folder("docs").
rests_on(docs_folder, ("path-exists"; "required-dir")).

#program no_secrets.
%! rule no-secrets per submission: No file holds a live key or token
%! source rules
%! ours
%! why The whole folder is published, and config.yaml records the client's settings, keys included.
%! warning found(Kind): this line holds what looks like a live {Kind}, and the file will be published
%! fix Replace it with <redacted>, and revoke it if the file has left your machine
violation("no-secrets", ".", found(Kind), line(Path, Line)) :- secret(Path, Line, Kind).
satisfied("no-secrets", ".", folder(".")) :- known(root, ".").
uses("no-secrets", root).
% A large log is no fault, but what was not searched is not known to be clean.
awaits("no-secrets", ".", @concat("a search of ", Path, " to its end")) :- unsearched(Path).

#program duplicate_keys.
%! rule duplicate-keys per submission: No key appears twice in a file
%! source rules
%! ours
%! why Parsers silently keep the last value, while a reader sees the first.
%! warning twice: {key} appears twice, and only the last value counts
%! fix Keep one, and remove the others
violation("duplicate-keys", ".", twice, Place) :- duplicate(_, Place).
satisfied("duplicate-keys", ".", folder(".")) :- known(root, ".").
uses("duplicate-keys", root).

#program key_spelling.
%! rule key-spelling per submission: No key is misspelt, or in the wrong file
%! source rules
%! clause §8.2, §8.3
%! why The official checker ignores a key that it does not know, so a misspelt key has no effect.
%! warning misspelt(Meant): {key} is not a known key, so it is ignored; did you mean {Meant}?
%! fix Rename it to {Meant}
violation("key-spelling", ".", misspelt(Meant), Place) :-
    near_key(File, Place, Meant),
    document(_, (point_yaml; desc; power), File).
satisfied("key-spelling", ".", folder(".")) :- known(root, ".").
uses("key-spelling", root).

#program key_spelling__file.
%! warning misplaced(Home): {key} is ignored in {file}; it belongs in {Home}
%! fix Move it to {Home}
violation("key-spelling", ".", misplaced("system_desc.json"), at(point_yaml(Point), Key)) :-
    catalog("optional_keys_by_file", "system_desc.json", Key),
    field(point_yaml(Point), Key, _),
    omitted(desc(Point), Key).
violation("key-spelling", ".", misplaced("point.yaml"), at(desc(Point), Key)) :-
    catalog("optional_keys_by_file", "point.yaml", Key),
    field(desc(Point), Key, _),
    omitted(point_yaml(Point), Key).

#program key_spelling__file_name.
%! warning unread(Usual): {file} is not read, as the name must be exactly {Usual}
%! fix Move its contents into {Usual}, and delete it
%! means nearly_named(Point, Name, Usual): {Point} holds {Name}, whose name is close to {Usual}
nearly_named(Point, Name, Usual) :-
    point(_, Point),
    file(Point, Name, _),
    not catalog("point_files", Name),
    Usual = @replace(@replace(@strip(@lower(Name)), "[.]gz$", ""), "[.]yml$", ".yaml"),
    catalog("point_files", Usual).
violation("key-spelling", ".", unread(Usual), file(Point, Name)) :- nearly_named(Point, Name, Usual).
diagnosis(@concat(Point, "/", Usual), misnamed(Name)) :- nearly_named(Point, Name, Usual).
