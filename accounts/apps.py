from django.apps import AppConfig
from django.db.models.signals import post_save


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.credits.grants import open_wallet

        post_save.connect(open_wallet, sender="accounts.User")
