"""Submission files as logical facts, each tied to its file and key. Knows no policy."""

from .program import submission_facts
from .sources.disk import find_submissions, read_submission
from .submission import SelectionError, Submission

__all__ = ["SelectionError", "Submission", "find_submissions", "read_submission", "submission_facts"]
