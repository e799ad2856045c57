"""The stages of an Era, in the order of `schedule`."""
