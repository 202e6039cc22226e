"""For a submission that fails: its causes, and the cheapest plans that make it pass."""
