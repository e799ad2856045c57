"""Variable Anomalies: sixteen different Anomalies, in two stacks."""
