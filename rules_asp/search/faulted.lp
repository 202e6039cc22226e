% Whether the curve fails outright, and whether it fails under --strict.
faulted(error) :- rejected(main).
faulted(warning) :- flaw(main, _, (error; warning)).
