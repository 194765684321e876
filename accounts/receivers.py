"""The signals that `accounts` listens to. `config.apps` loads this module."""

from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_save

from accounts.credits.grants import open_wallet
from accounts.plumbing.broadcast import close_sockets

post_save.connect(open_wallet, sender="accounts.User")
user_logged_out.connect(close_sockets)
