"""Findings and answers as text, JSON and the formats that CI systems read."""

from .check.as_json import report_json

__all__ = ["report_json"]
