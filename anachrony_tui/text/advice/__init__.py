"""The words of hints and of the review."""
