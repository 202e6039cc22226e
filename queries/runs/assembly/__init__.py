"""From raw runs, and what a person states once, to a bundle."""
