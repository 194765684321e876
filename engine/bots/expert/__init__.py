"""The expert: once two players are left, it solves the rest of the hand as a smaller game."""
