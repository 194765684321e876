"""The picture that a messenger shows under a link to the site."""
