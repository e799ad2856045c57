"""The rules of Quantum Loops."""
