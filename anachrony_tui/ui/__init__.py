"""The Textual app. It shows what the game says, and never decides what is legal."""

import os

# A key's repaint may come in two parts, and at Textual's 60 frames a second the second would wait.
os.environ.setdefault("TEXTUAL_FPS", "500")
