"""A game being played. It knows no screen, and gives one only what a seat may see."""
