"""For planners: what-if, plan, and the size of each run."""
