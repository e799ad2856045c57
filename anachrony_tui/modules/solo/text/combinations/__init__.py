"""The words of each join. A file is read only if its module is installed."""
