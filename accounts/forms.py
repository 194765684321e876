"""The forms for names, signing up, logging in and passwords."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth import password_validation
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import held_names, names, site
from accounts.models import User
from accounts.models.user import NAME_TAKEN
from accounts.passwords import require_password, set_password
from accounts.plumbing import ip_addresses, rate_limits
from accounts.plumbing.stale_forms import KeepsNewerValues
from accounts.visitors import member, needs_name


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        widget = forms.TextInput({"autocomplete": "username", "maxlength": names.MAX_LETTERS})
        super().__init__(label=gettext_lazy("Your name"), widget=widget, **kwargs)

    def to_python(self, value: Any) -> str:
        return names.tidy(super().to_python(value) or "")


class PasswordField(forms.CharField):
    """A field for choosing a new password."""

    widget = forms.PasswordInput({"autocomplete": "new-password"})
    default_validators = [password_validation.validate_password]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            strip=False, max_length=200, help_text=gettext_lazy("At least 8 characters."), **kwargs
        )


class CurrentPasswordField(forms.CharField):
    """A field for the password that proves who one is. Its form checks it with `require_password`."""

    widget = forms.PasswordInput({"autocomplete": "current-password"})

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(label=gettext_lazy("Your password"), strip=False, **kwargs)


class NamingForm(forms.Form):
    """A form in which `user`, who may not exist yet, chooses a name."""

    name = NameField(error_messages={"required": gettext_lazy("Type a name to play under.")})

    def __init__(self, *args: Any, user: User | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if name and not (self.user and name == self.user.name):
            names.validate_name(name)
            names.validate_not_reserved(name, site_name=site.name())
            holder = User.objects.filter(name_key=names.name_key(name)).first()
            if holder and holder != self.user:
                raise forms.ValidationError(NAME_TAKEN)
            if not holder and held_names.is_held(name):
                raise forms.ValidationError(_("That name is not available. Choose another."))
        return name


class GuestForm(NamingForm):
    """A form that asks for a name, but only of those who have not chosen one."""

    def __init__(self, *args: Any, user: User | None, **kwargs: Any) -> None:
        super().__init__(*args, user=user, **kwargs)
        if not needs_name(user):
            del self.fields["name"]


def _email_field() -> forms.EmailField:
    return forms.EmailField(
        label=gettext_lazy("Email"),
        required=False,
        max_length=254,
        help_text=gettext_lazy("Optional. For resetting a password, and any club mail that you ask for."),
    )


class SignUpForm(NamingForm):
    password = PasswordField(label=gettext_lazy("Password"))
    email = _email_field()


class ProfileForm(KeepsNewerValues, NamingForm):
    email = _email_field()
    password = CurrentPasswordField(
        required=False, help_text=gettext_lazy("Needed only to change the email address.")
    )

    def __init__(self, *args: Any, request: HttpRequest, user: User, **kwargs: Any) -> None:
        super().__init__(*args, user=user, initial={"name": user.name, "email": user.email}, **kwargs)
        self.request, self.owner = request, user
        if user.is_guest:
            del self.fields["email"], self.fields["password"]

    def clean_password(self) -> None:
        """Require the password for a new email address, with which somebody could take an account left logged in."""
        if self.cleaned_data.get("email", self.owner.email) == self.owner.email:
            return
        if not (typed := self.cleaned_data["password"]):
            raise forms.ValidationError(_("Type your password to change the email address."))
        rate_limits.LOG_INS.hit(ip_addresses.ip_hash_of(self.request))
        require_password(self.request, user=self.owner, password=typed)


class LoginForm(auth_forms.AuthenticationForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.attrs.pop("maxlength")
        self.fields["username"].label = _("Name")

    def confirm_login_allowed(self, user: Any) -> None:
        """Let a barred user through, for `accounts.middleware.barred_users` to tell them why."""

    def get_invalid_login_error(self) -> forms.ValidationError:
        if "@" in self.cleaned_data["username"]:
            return forms.ValidationError(
                _("Log in with the name that you play under, not your email address.")
            )
        return forms.ValidationError(_("That name and password do not match an account."))


class NewPasswordForm(auth_forms.SetPasswordForm):
    error_messages = {"password_mismatch": gettext_lazy("The two passwords differ.")}
    new_password1 = PasswordField(label=gettext_lazy("New password"))
    new_password2 = forms.CharField(
        label=gettext_lazy("The same again"), strip=False, widget=PasswordField.widget
    )

    def validate_password_for_user(self, *args: Any, **kwargs: Any) -> None:
        """Do nothing: the first field has validated the password, and shows the fault there."""

    def save(self, commit: bool = True) -> User:
        assert isinstance(self.user, User)
        set_password(user=self.user, password=self.cleaned_data["new_password1"])
        return self.user


class ChangePasswordForm(NewPasswordForm, auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        typed: str = self.cleaned_data["old_password"]
        require_password(self.request, user=member(self.request), password=typed)
        return typed
