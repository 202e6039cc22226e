#program sums.
% #sum wraps at 32 bits, so a sum is a fold: give size(Sum, N) and term(Sum, I, Value) for I in 0..N-1,
% and read total(Sum, Value). With a term missing there is no total.
% All sums share these two rules, so a term must not rest on `not` of anything that rests on a total.
#defined size/2.
#defined term/3.
upto(Sum, 0, n("0")) :- size(Sum, _).
upto(Sum, Index + 1, @add(SoFar, Value)) :- upto(Sum, Index, SoFar), term(Sum, Index, Value).
total(Sum, Value) :- size(Sum, Size), upto(Sum, Size, Value).

#program phrases.
% Several things in one message: give phrase_item(List, Text) for each, and read phrase(List, "a, b").
#defined phrase_item/2.
phrase_rank(List, Rank, Text) :-
    phrase_item(List, Text),
    Rank = #count { Other : phrase_item(List, Other), Other < Text }.
phrase_upto(List, 0, Text) :- phrase_rank(List, 0, Text).
phrase_upto(List, Rank, @concat(SoFar, ", ", Text)) :-
    phrase_rank(List, Rank, Text),
    phrase_upto(List, Rank - 1, SoFar).
phrase(List, Text) :- phrase_upto(List, Rank, Text), not phrase_rank(List, Rank + 1, _).
