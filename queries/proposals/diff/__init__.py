"""Compare two policies: what changed, and a curve that passes under one and fails under the other."""
