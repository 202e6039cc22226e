"""Whether a policy predicts the official checker that is installed."""
