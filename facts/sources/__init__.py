"""Where a submission comes from: a folder or an archive."""
