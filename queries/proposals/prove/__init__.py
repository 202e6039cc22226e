"""``policy prove``: which requests to ``plan`` have a compliant curve, for all of them at once."""
