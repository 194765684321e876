"""The pages that open, change and answer a club's evenings, and keep its presets."""
