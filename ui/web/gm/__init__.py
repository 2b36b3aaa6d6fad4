"""The GM's screen: one module for each thing on it."""
