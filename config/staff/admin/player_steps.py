"""What staff can do to a player."""

import secrets
from datetime import timedelta

from django import forms

from accounts import clock
from accounts.amounts import ChipsField
from accounts.credits.adjusting import adjust
from accounts.forms import PasswordField
from accounts.models import User
from accounts.passwords import set_password
from accounts.plumbing.form_fields import TitleField
from config.privacy.erasure import erase
from config.sanctions import penalties
from config.staff.admin.steps import ReasonForm, Step

HOURS = {1: "1 hour", 24: "1 day", 72: "3 days", 168: "1 week", 720: "30 days", 8760: "1 year"}


class ToldForm(forms.Form):
    reason = TitleField(max_length=200, help_text="The player can read it.")


class CreditsForm(ToldForm):
    amount = ChipsField(least=1, label="Credits")
    token = forms.RegexField(
        r"^[0-9a-f]{32}\Z", initial=lambda: secrets.token_hex(16), widget=forms.HiddenInput
    )
    field_order = ["amount", "reason"]


class LengthForm(forms.Form):
    hours = forms.TypedChoiceField(label="For", choices=HOURS, coerce=int, initial=24)
    field_order = ["hours", "reason"]


class MuteForm(LengthForm, ReasonForm):
    pass


class SuspensionForm(LengthForm, ToldForm):
    pass


class PasswordForm(ReasonForm):
    password = PasswordField(label="New password")
    field_order = ["password", "reason"]


def _set_password(user: User, *, password: str, reason: str) -> str:
    set_password(user=user, password=password)
    return "Set a new password."


def _grant(user: User, *, amount: int, reason: str, token: str) -> str:
    adjust(user=user, amount=amount, reason=reason, token=token)
    return f"Granted {amount:,} credits."


def _take(user: User, *, amount: int, reason: str, token: str) -> str:
    adjust(user=user, amount=-amount, reason=reason, token=token)
    return f"Took {amount:,} credits."


def _mute(user: User, *, hours: int, reason: str) -> str:
    penalties.mute(user=user, until=clock.now() + timedelta(hours=hours))
    return f"Muted for {HOURS[hours]}."


def _unmute(user: User, *, reason: str) -> str:
    penalties.mute(user=user, until=None)
    return "Unmuted."


def _suspend(user: User, *, hours: int, reason: str) -> str:
    penalties.suspend(user=user, until=clock.now() + timedelta(hours=hours), reason=reason)
    return f"Suspended for {HOURS[hours]}."


def _ban(user: User, *, reason: str) -> str:
    penalties.ban(user=user, reason=reason)
    return "Banned."


def _restore(user: User, *, reason: str) -> str:
    penalties.restore(user=user)
    return "Lifted the ban." if user.is_banned else "Lifted the suspension."


def _erase(user: User, *, reason: str) -> str:
    erase(user)
    return "Deleted the account."


_OUT_OF_PLAY = (
    "Their pages close at once. They leave every cash table, and are paid out when its hand ends. "
    "A seat in a running tournament sits out, and an entry that they would miss is refunded."
)

STEPS = [
    Step(
        name="grant",
        label="Grant credits",
        permission="accounts.adjust_credits",
        explanation="The house pays them, as a new entry in the ledger. Take them again to undo it.",
        form=CreditsForm,
        do=_grant,
    ),
    Step(
        name="take",
        label="Take credits",
        permission="accounts.adjust_credits",
        explanation="They go to the house, as a new entry in the ledger. Chips in play cannot be taken.",
        form=CreditsForm,
        do=_take,
    ),
    Step(
        name="mute",
        label="Mute",
        permission="accounts.restrain_user",
        explanation="From now on they can play and read the chat, but not write in it.",
        form=MuteForm,
        do=_mute,
        fits=lambda user: user.is_active and not user.is_muted,
    ),
    Step(
        name="unmute",
        label="Unmute",
        permission="accounts.restrain_user",
        explanation="They can write in the chat again.",
        do=_unmute,
        fits=lambda user: user.is_muted,
    ),
    Step(
        name="suspend",
        label="Suspend",
        permission="accounts.restrain_user",
        explanation=f"They cannot use the site until the time is up. {_OUT_OF_PLAY}",
        form=SuspensionForm,
        do=_suspend,
        fits=lambda user: user.is_active and not user.is_suspended,
    ),
    Step(
        name="unsuspend",
        label="Lift the suspension",
        permission="accounts.restrain_user",
        explanation="They can use the site again.",
        do=_restore,
        fits=lambda user: user.is_suspended,
    ),
    Step(
        name="ban",
        label="Ban",
        permission="accounts.ban_user",
        explanation=f"They cannot use the site, and leave the leaderboards and lists of friends. {_OUT_OF_PLAY}",
        form=ToldForm,
        do=_ban,
        fits=lambda user: user.is_active,
    ),
    Step(
        name="unban",
        label="Lift the ban",
        permission="accounts.ban_user",
        explanation="They can use the site again, with their credits, history and friends.",
        do=_restore,
        fits=lambda user: user.is_banned,
    ),
    Step(
        name="password",
        label="Set the password",
        permission="accounts.change_user",
        explanation="They are logged out everywhere. Tell them the new password, and to change it.",
        form=PasswordForm,
        do=_set_password,
        fits=lambda user: not user.is_guest,
    ),
    Step(
        name="erase",
        label="Delete the account",
        permission="accounts.delete_user",
        explanation="As if they had done it themselves: their name, chat, friends and statistics go, "
        "and the ledger and the hands stay whole. It cannot be undone.",
        do=_erase,
        fits=lambda user: not user.is_staff,
    ),
]
