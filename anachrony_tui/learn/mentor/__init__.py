"""The guided game: its set-up, the goals of each Era, and what its mentor says."""
