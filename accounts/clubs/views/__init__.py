"""The pages of a club that concern its members."""
