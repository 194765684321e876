"""The pages of accounts, credits and friends."""
