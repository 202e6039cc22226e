"""Submission files as logical facts, each tied to its file and key. Knows no policy."""

from .program import submission_facts
from .sources.disk import read_submission
from .sources.search import find_submissions
from .submission import SelectionError, Submission

# Only SelectionError is part of the API. The others are what most modules of this project need.
__all__ = ["SelectionError", "Submission", "find_submissions", "read_submission", "submission_facts"]
