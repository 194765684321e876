"""Puts a tournament's facts into sentences. Nothing reads a sentence back."""
