"""Submissions that exist only in memory: edited copies, and curves that have not been run."""
