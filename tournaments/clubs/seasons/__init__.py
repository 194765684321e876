"""A club's seasons: scoring, standings, nights played elsewhere, and corrections."""
