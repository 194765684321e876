from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models

from accounts import clock, names

NAME_TAKEN = "Somebody already has that name. Choose another, or log in if it is yours."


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
    name = models.CharField(max_length=names.MOST_LETTERS, unique=True, validators=[names.validate_name])
    name_key = models.CharField(max_length=4 * names.MOST_LETTERS, unique=True, editable=False)
    email = models.EmailField(blank=True)
    is_guest = models.BooleanField(default=False, help_text="Has no password; only a cookie lets them in.")
    has_drawn_name = models.BooleanField(default=False, editable=False)
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    joined_at = models.DateTimeField(default=clock.now, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "name"
    EMAIL_FIELD = "email"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name = names.tidy(self.name)
        self.name_key = names.name_key(self.name)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        if User.objects.filter(name_key=names.name_key(self.name)).exclude(pk=self.pk).exists():
            raise ValidationError({"name": NAME_TAKEN})
