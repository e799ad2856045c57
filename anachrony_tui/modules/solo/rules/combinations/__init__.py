"""What the Chronossus does in each module. A file is installed only when both are in play."""
