"""The automas: opponents that the rules play."""
