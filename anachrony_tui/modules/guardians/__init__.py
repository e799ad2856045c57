"""Guardians of the Council: Exosuits that need no Worker."""
