from accounts.models.ledger import Transfer, Wallet
from accounts.models.user import User

__all__ = ["Transfer", "User", "Wallet"]
