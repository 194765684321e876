"""Everything that changes a live table. Each change is one transaction under the table's row lock."""
