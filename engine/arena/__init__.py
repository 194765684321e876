"""Measuring the bots, in the engine alone."""
