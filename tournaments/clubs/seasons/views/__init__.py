"""The pages of seasons, nights played elsewhere, links and corrections."""
