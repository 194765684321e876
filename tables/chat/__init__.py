"""A table's chat. It only ever reads the table, so it cannot make a decision stale."""
