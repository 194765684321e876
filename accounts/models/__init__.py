"""The models of `accounts`."""

from accounts.models.clubs import Club, FormerClubCode, Member
from accounts.models.friends import Friendship, LastSeen, Mute, PlayerNote
from accounts.models.held_name import HeldName
from accounts.models.ledger import Transfer, Wallet
from accounts.models.site import SiteSettings
from accounts.models.user import User

__all__ = [
    "Club",
    "FormerClubCode",
    "Friendship",
    "HeldName",
    "LastSeen",
    "Member",
    "Mute",
    "PlayerNote",
    "SiteSettings",
    "Transfer",
    "User",
    "Wallet",
]
