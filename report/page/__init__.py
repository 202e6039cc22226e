"""The HTML report, with its plots and templates."""
