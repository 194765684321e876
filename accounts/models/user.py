"""The user model, for players, guests and staff alike."""

from datetime import datetime
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from accounts import clock, names
from accounts.languages.words import fill
from accounts.plumbing import ip_addresses

NAME_TAKEN = gettext_lazy("Somebody already has that name. Choose another, or log in if it is yours.")
MAX_FORMER_NAMES = 50


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=names.name_key(username or ""))

    def create_user(self, name: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(name=name, **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, name: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(name, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    name = models.CharField(max_length=names.MAX_LETTERS, unique=True, validators=[names.validate_name])
    name_key = models.CharField(max_length=4 * names.MAX_LETTERS, unique=True, editable=False)
    email = models.EmailField(blank=True)
    is_guest = models.BooleanField(default=False, help_text="Has no password; only a cookie lets them in.")
    has_drawn_name = models.BooleanField(default=False, editable=False)
    language = models.CharField(
        max_length=10, blank=True, editable=False, help_text="Blank follows the browser."
    )
    avatar = models.CharField(
        max_length=20, blank=True, editable=False, help_text="Blank until they pick one."
    )
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=clock.now, editable=False)
    former_names = models.JSONField(
        default=list, editable=False, help_text="For erasing them with the account."
    )
    ip_hash = models.CharField(
        max_length=ip_addresses.HASH_LENGTH,
        db_column="address_mark",
        blank=True,
        editable=False,
        help_text="Where they last sat down from.",
    )

    muted_until = models.DateTimeField(null=True, editable=False)
    suspended_until = models.DateTimeField(null=True, editable=False)
    is_banned = models.BooleanField(default=False, editable=False, help_text="And so not active.")
    barred_for = models.CharField(max_length=200, blank=True, editable=False, help_text="They are told.")
    deleted_at = models.DateTimeField(null=True, editable=False, help_text="The row stays, without a name.")
    removal_due_at = models.DateTimeField(
        null=True,
        editable=False,
        help_text="Set while a deletion, suspension or ban is still being carried out.",
    )

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "name"
    EMAIL_FIELD = "email"

    class Meta:
        verbose_name = "player"
        indexes = [
            models.Index(
                fields=["removal_due_at"],
                condition=models.Q(removal_due_at__isnull=False),
                name="unfinished_removals",
            )
        ]
        permissions = [
            ("adjust_credits", "Can grant and take credits"),
            ("restrain_user", "Can mute and suspend a player"),
            ("ban_user", "Can ban a player"),
            ("see_leads", "Can see leads on cheating"),
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name = names.tidy(self.name)
        self.name_key = names.name_key(self.name)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        if User.objects.filter(name_key=names.name_key(self.name)).exclude(pk=self.pk).exists():
            raise ValidationError({"name": NAME_TAKEN})

    def remember_name(self, old: str) -> None:
        if old not in ("", self.name, *self.former_names):
            self.former_names = [*self.former_names, old][-MAX_FORMER_NAMES:]

    @property
    def sees_private_games(self) -> bool:
        """Whether this is staff who look after players, and so see every table and tournament."""
        return self.is_staff and self.has_perm("accounts.view_user")

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > clock.now()

    @property
    def is_suspended(self) -> bool:
        return self.suspended_until is not None and self.suspended_until > clock.now()

    @property
    def why_muted(self) -> str:
        if not self.is_muted:
            return ""
        return fill(_("Staff have muted you until {when}."), when=_in_words(self.muted_until))

    @property
    def why_barred(self) -> str:
        if self.is_banned:
            return fill(_("This account is banned. The reason: {reason}"), reason=self.barred_for)
        if not self.is_suspended:
            return ""
        words = _("This account is suspended until {when}. The reason: {reason}")
        return fill(words, when=_in_words(self.suspended_until), reason=self.barred_for)


def _in_words(moment: datetime | None) -> str:
    return date_format(moment, pgettext("date format", "j F Y, H:i")) + " UTC" if moment else ""
