"""One module for each command. docs/operating.md describes them."""
