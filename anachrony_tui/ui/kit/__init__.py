"""What the table is drawn with: a canvas, blocks that fit themselves to it, and colours."""
