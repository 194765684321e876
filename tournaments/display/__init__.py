"""What the tournament pages show. Nothing here changes anything, or looks at a hand."""
