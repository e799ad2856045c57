"""Fractures of Time: Blinking, Glitches, the Valley, and the Path of Unity."""
