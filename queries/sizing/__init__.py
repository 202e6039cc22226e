"""A plan sized by pilot runs: each point's count, its hours and its config."""
