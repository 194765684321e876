"""Puts a table's facts into sentences. Nothing reads a sentence back."""
