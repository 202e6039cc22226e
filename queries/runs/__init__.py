"""Configs and raw runs: whether they can count, and the bundle that they make."""
