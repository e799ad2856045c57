"""The Neutronide buildings of Future Imperfect, which grow with their owner's Power Plants."""
