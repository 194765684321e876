"""Reading and writing hands, games, proofs and blind structures."""
