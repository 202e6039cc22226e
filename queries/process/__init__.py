"""Result classes and the timeline of a review."""
