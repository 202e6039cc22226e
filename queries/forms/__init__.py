"""The files that people type: their schemas, and templates to fill in."""
