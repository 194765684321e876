"""Importing and exporting blind structures. `spreadsheet` is the entry point; the other modules are its steps."""
