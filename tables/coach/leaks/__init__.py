"""The kinds of mistake that a person keeps making, and how they change."""
