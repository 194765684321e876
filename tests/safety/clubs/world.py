"""A club with one of everything, and somebody in each role."""

from django.test import Client

from accounts.models import Member
from tests.clubs.club import club_of
from tests.support.vocabulary import client_of, known

ROLES = ("visitor", "outsider", "applicant", "removed", "member", "manager", "owner")
SECRET = "Hush"
"""In the name of all that the club holds, and of its member Hush Pal."""


class ClubWorld:
    """Each role's name is its title, such as Manager. The outsider owns another club, `other_club`."""

    def __init__(self, time, *parts):
        time.move_to(time.now)
        self.time = time
        self.club = club_of(
            "Owner",
            "Member",
            f"{SECRET} Pal",
            managers=["Manager"],
            notice=f"{SECRET} notice",
            needs_approval=True,
        )
        self.other_club = club_of("Outsider", name="Elsewhere")
        for name, state in (("Applicant", "applied"), ("Removed", "removed")):
            Member.objects.create(club=self.club, user=known(name), state=state)
        self.users = {role: None if role == "visitor" else known(role.title()) for role in ROLES}
        self.places = {"club": self.club.code, "other_club": self.other_club.code}
        for part in parts:
            self.places |= part.furnish(self)
        self._cookies = {role: client_of(user).cookies for role, user in self.users.items() if user}

    def browser(self, role, **options):
        client = Client(**options)
        for name, cookie in self._cookies.get(role, {}).items():
            client.cookies[name] = cookie.value
        return client
