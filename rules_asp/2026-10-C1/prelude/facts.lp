% The facts that every rule may use. They come from the submission and from the policy's own YAML.
% A folder is its path from the submission's root, which is ".". A number from a file is n("123").

#program folder_facts.
%! inputs submission
%! means folder(Folder): the folder {Folder} exists
%! unless folder(Folder): there is no folder {Folder}
#defined folder/1.
%! means subfolder(Parent, Name, Folder): {Parent} holds the folder {Name}
%! unless subfolder(Parent, _, _): {Parent} holds no folder
%! unless subfolder(Parent, Name, _): {Parent} holds no folder {Name}
#defined subfolder/3.
%! means file(Folder, Name, Bytes): {Folder} holds {Name}, of {Bytes} bytes
%! unless file(Folder, _, _): {Folder} holds no file
%! unless file(Folder, Name, _): {Folder} holds no {Name}
#defined file/3.
%! means system(System): {System} is a system's folder
%! unless system(_): results/ holds no system's folder
#defined system/1.
%! means model_folder(System, Curve, Name): the model's folder is named {Name}
%! unless model_folder(System, _, _): {System} holds no model's folder
#defined model_folder/3.
%! means point(Curve, Point): {Point} is a point of the curve
%! unless point(Curve, _): {Curve} holds no r<N> folder
%! unless point(_, _): the submission holds no r<N> folder
#defined point/2.
% position(Curve, Index, Point): counted from 0, in the order of the folders' numbers.
#defined position/3.
%! means folder_number(Point, Number): the folder {Point} is named for concurrency {Number}
#defined folder_number/2.
%! means refused(Path, Cause): {Path} was not read: {Cause}
#defined refused/2.
% The official checker may well read what is there. What is `file` where that much is known, else `anything`.
%! means unexamined(Path, _): endpoints-lint did not look at {Path}
#defined unexamined/2.
%! means linked_folder(Folder): {Folder} is a link to another folder of the submission
#defined linked_folder/1.
%! means planned(Folder): {Folder} is only planned
#defined planned/1.

#program file_facts.
%! inputs submission
% document(Folder, Kind, File): each file that a folder could hold. A file is a node: point_yaml(Point),
% config(Point), desc(Point), summary(Point), accuracy(Point), results(Point) or power(System).
#defined document/3.
%! means readable(File): {File} is readable
%! unless readable(File): there is no readable {File}
#defined readable/1.
%! means missing(File): {File} is missing
#defined missing/1.
%! means unreadable(File, Cause): {File} cannot be read: {Cause}
#defined unreadable/2.
% The cause lies in a limit of this tool, so the official checker may well read the file.
%! means past_limit(File): {File} is past a limit of endpoints-lint
%! hide past_limit
#defined past_limit/1.
% Likewise for a link that this tool does not follow, for a pipe, and for a file that it may not open.
%! means unopened(File): endpoints-lint did not open {File}
%! hide unopened
#defined unopened/1.
%! means partial(File): {File} is only planned
#defined partial/1.
% Stated unless it is plain UTF-8. Name is "unknown" for bytes that are no Unicode text.
%! means encoding(File, Name): {File} is saved as {Name}
#defined encoding/2.

#program text_facts.
%! inputs submission
% About any text file, by its path. The place to blame is line(Path, Line), or folder(Path) for all of it.
% Kind is text such as "API key". The secret itself is masked in every fact.
%! means secret(Path, Line, Kind): line {Line} of {Path} holds a live {Kind}
%! unless secret(_, _, _): no file holds a live key or token
#defined secret/3.
%! means blank(Path): {Path} holds nothing but white space
%! unless blank(Path): {Path} is not blank
#defined blank/1.
%! means unsearched(Path): {Path} was not searched for secrets to its end
#defined unsearched/1.

#program field_facts.
%! inputs submission
% Keys are dotted. A value is a string, n("1.5"), true, false, map(Length) or list(Length).
%! means field(Node, Key, Value): {Key} is {Value:quoted}
%! unless field(Node, Key, _): there is no usable {Key}
#defined field/3.
% item(Node, Key, Index, Child): each item of a list is a node. A scalar item is its field "".
#defined item/4.
% subkey(Parent, Name, Key): in some file, the mapping at Parent has a key Name, whose dotted key is Key.
#defined subkey/3.
% Stated for a null, and for a key left out that the file's model knows or that the policy asks about.
%! means omitted(Node, Key): {Key} is not given
#defined omitted/2.
% Stated where the text differs from the field: a null, a quoted number, or a value of the wrong type.
%! means written(Node, Key, Value): {Key} is written as {Value:quoted}
#defined written/3.
%! means decimal(Node, Key): {Key} is a whole number written with a decimal point
#defined decimal/2.
% A long list or mapping, and the client's bulk, give only their length and this digest of their contents.
%! means digest(Node, Key, Digest): {Key} is cut short, and has the digest {Digest}
%! hide digest
#defined digest/3.
%! means invalid(File, Place, Cause): {Place:key} {Cause}
#defined invalid/3.
%! means duplicate(File, Place): the key {Place:key} stands twice
#defined duplicate/2.
% The file's model does not know the key at Place, but knows Meant, which is spelt much alike and is absent.
%! means near_key(File, Place, Meant): there is a key {Place:key}, but no {Meant}
#defined near_key/3.
%! means json(Node, Key, Text): {Key} is {Text}
#defined json/3.
%! means names_folder(Node, Key): {Key} names a folder of the submission
%! unless names_folder(Node, Key): {Key} names no folder of the submission
#defined names_folder/2.
% The form is `list` (the client's) or `map` (the older one).
%! means datasets(File, Key, Count, Form): {File} holds scores for {Count} dataset(s)
#defined datasets/4.
%! means dataset(File, Position, Name, Node): the dataset is named {Name:quoted}
%! unless dataset(File, _, _, _): {File} holds no dataset
%! unless dataset(File, _, Name, _): {File} holds no dataset named {Name:quoted}
#defined dataset/4.
% key_position(Node, Key, Index): the order in which a dataset's metrics stand in the file, counted from 0.
#defined key_position/3.

#program policy_facts.
%! inputs policy
% catalog(Entry, Key..., Value): one fact for each value of a catalog entry, with the keys that lead to it.
% For a mapping, catalog(Entry, Key) also holds for each of its keys.
#defined catalog/2.
#defined catalog/3.
#defined catalog/4.
#defined catalog/5.
% catalog_int(Entry, N): an entry that is one whole number, as a native integer.
#defined catalog_int/2.
% rule(Rule, Kind): from the rule's `%! rule` line.
#defined rule/2.
%! means excepted(Rule, Model, Reason): the policy makes an exception for {Model}: {Reason}
#defined excepted/3.
%! means registry_fault(Entry, Cause): the list given for {Entry} is unusable: {Cause}
#defined registry_fault/2.
% reading(Id, Choice): the choice in effect for an open reading. Its name, in quotes, may stand for its id.
#defined reading/2.
%! means declared(Key, Value): {Key} is declared as {Value:quoted}
%! unless declared(Key, _): {Key} is not declared
#defined declared/2.
% One field of a record in a declared list. The records are numbered from 1.
%! means declared_item(Key, Number, Field, Value): in {Key}, item {Number}, {Field} is {Value:quoted}
#defined declared_item/4.
