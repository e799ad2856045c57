"""The state of a game and the goods in it. No rules live here."""
