"""What `settings` reads from the environment: variables, the data folder, the database and Redis."""
