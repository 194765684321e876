"""The formats for Greek."""
