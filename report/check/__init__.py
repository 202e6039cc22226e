"""A verdict as text, JSON, SARIF, GitHub annotations and Markdown."""
