"""Play-money credits: wallets, the ledger between them, and the free top-up."""
