"""The message catalogues in `config/locale/`. For developers: this needs Babel, which running the site does not."""
