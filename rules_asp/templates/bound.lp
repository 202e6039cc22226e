#program ${name}.
%! rule ${id} per ${per}: ${key} in ${file} is within its bounds
%! clause ${clause}
%! why Results can be compared only if their ${key} is within the same bounds.
% Where the key is missing or is no number, the rule is blocked, which is a warning.
requires("${id}", ${kind}, "${key}").
