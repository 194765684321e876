"""The models of a club and its members, and who may see one."""

from typing import Self
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy

from accounts import clock, club_codes
from accounts.models.user import User


class Clubs(models.QuerySet["Club"]):
    def active(self) -> Self:
        """Neither suspended nor deleted."""
        return self.filter(suspended_at=None, deleted_at=None)

    def visible_to(self, user: User | None) -> Self:
        """The active clubs that the user is a member of. All that a club holds is shown by this."""
        return self.filter(pk__in=Member.objects.of(user).values("club"))

    def managed_by(self, user: User | None) -> Self:
        """The active clubs of which the user is the owner or a manager."""
        return self.filter(pk__in=Member.objects.of(user).managers().values("club"))


class Club(models.Model):
    code = models.CharField(max_length=club_codes.LENGTH, unique=True, default=club_codes.new_code)
    name = models.CharField(max_length=40)
    needs_approval = models.BooleanField(default=False)
    notice = models.TextField(max_length=500, blank=True, help_text="Pinned to its page.")
    time_zone = models.CharField(
        max_length=64, default="UTC", help_text="Of its seasons' and evenings' dates."
    )
    founded_at = models.DateTimeField(default=clock.now)
    form_key = models.CharField(max_length=32, blank=True, help_text="Of the submission that made it.")
    suspended_at = models.DateTimeField(null=True)
    suspended_for = models.CharField(max_length=200, blank=True, help_text="Its members are told.")
    deleted_at = models.DateTimeField(
        null=True, help_text="The row stays, without a name, so that its games stay closed to outsiders."
    )

    objects = Clubs.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.code])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def is_active(self) -> bool:
        return self.suspended_at is None and self.deleted_at is None

    @property
    def spaced_code(self) -> str:
        return club_codes.spaced(self.code)

    @property
    def topic(self) -> str:
        """The pub/sub topic that its pages watch."""
        return topic_of(self.pk)


def topic_of(club_id: int) -> str:
    return f"club.{club_id}"


class FormerClubCode(models.Model):
    """A code that a manager has renewed. It still leads the club's own members to it."""

    code = models.CharField(max_length=club_codes.LENGTH, unique=True)
    club = models.ForeignKey(Club, models.CASCADE, related_name="former_codes")

    def __str__(self) -> str:
        return self.code


class Members(models.QuerySet["Member"]):
    def admitted(self) -> Self:
        """Those who are in the club, and not waiting, removed or banned."""
        return self.filter(state=Member.State.ADMITTED)

    def managers(self) -> Self:
        """Managers and owners."""
        return self.admitted().exclude(role=Member.Role.MEMBER)

    def in_force(self) -> Self:
        """The memberships of active clubs."""
        return self.admitted().filter(club__suspended_at=None, club__deleted_at=None)

    def of(self, user: User | int | None) -> Self:
        """A user's memberships of active clubs."""
        return self.none() if user is None else self.in_force().filter(user=user)


class Member(models.Model):
    """Where somebody stands with a club. One who leaves has no row."""

    class Role(models.TextChoices):
        OWNER = "owner", gettext_lazy("Owner")
        MANAGER = "manager", gettext_lazy("Manager")
        MEMBER = "member", gettext_lazy("Member")

    class State(models.TextChoices):
        APPLIED = "applied"
        ADMITTED = "admitted"
        DECLINED = "declined"
        REMOVED = "removed"
        BANNED = "banned"

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="memberships")
    role = models.CharField(max_length=8, choices=Role, default=Role.MEMBER)
    state = models.CharField(max_length=8, choices=State, default=State.ADMITTED)
    was_turned_away = models.BooleanField(default=False, help_text="Removed or declined, and asks again.")
    since = models.DateTimeField(default=clock.now, help_text="When they came to this state.")

    objects = Members.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "user"], name="member_once"),
            models.UniqueConstraint(fields=["club"], condition=Q(role="owner"), name="one_owner"),
            models.CheckConstraint(condition=Q(role="member") | Q(state="admitted"), name="managers_are_in"),
        ]

    def __str__(self) -> str:
        return f"member {self.pk}"

    @property
    def is_admitted(self) -> bool:
        return self.state == Member.State.ADMITTED

    @property
    def is_manager(self) -> bool:
        """The owner is one too."""
        return self.role != Member.Role.MEMBER

    @property
    def is_owner(self) -> bool:
        return self.role == Member.Role.OWNER
