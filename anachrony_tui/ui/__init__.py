"""The Textual app. It shows what the game says, and never decides what is legal."""
