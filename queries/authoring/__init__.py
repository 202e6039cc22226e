"""For rule authors: cases, the manual, predicates and new policy folders."""
