"""The forms that open a club's games. They are the site's own, with what a club adds."""
