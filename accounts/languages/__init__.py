"""Wording and numbers in the reader’s language, and how that language is chosen."""
