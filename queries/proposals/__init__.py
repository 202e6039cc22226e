"""For rule authors: cases, the manual, and what a change of policy would do."""
