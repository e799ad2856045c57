"""The Starting Asset draft and the Endgame Condition draft."""
