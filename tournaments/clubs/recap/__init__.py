"""The morning after: an evening's page, its exports and published link, and the archive."""
