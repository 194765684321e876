"""The formats for Spanish."""
