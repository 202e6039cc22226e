"""Bytes to data, within the limits."""
