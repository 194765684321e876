"""The rules of tournaments: levels, seats, places and prizes."""
