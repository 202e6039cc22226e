"""Questions of a reviewer: what changed between two versions, and how a round's systems compare."""
