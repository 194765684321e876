"""A club's mail: who has asked for it, its outbox, and the links that confirm and stop it."""
