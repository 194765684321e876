"""Words for club scenarios."""

from datetime import timedelta

from accounts import clock
from accounts.models import Club, Member
from tests.support.vocabulary import client_of, known
from tests.tournaments.event import Event, conditions
from tournaments.clubs.records import players_for
from tournaments.models import ClubPlayer, Evening, Result
from tournaments.running import terms


def club_of(owner, *members, managers=(), **fields):
    """A club of the people with those names."""
    club = Club.objects.create(**{"name": "Thursday Club"} | fields)
    roles = {owner: "owner"} | dict.fromkeys(managers, "manager") | dict.fromkeys(members, "member")
    for name, role in roles.items():
        Member.objects.create(club=club, user=known(name), role=role)
    return club


def browser_of(name):
    return client_of(known(name))


def club_event(club, time, **changes):
    """A scheduled tournament of the club's, for chips only, made by its owner."""
    usual = {"club_id": club.pk, "is_private": True, "is_for_chips": True}
    owner = club.members.get(role="owner").user
    return Event(terms.create(conditions(**usual | changes), creator=owner), time)


def finished_night(club, *best_first, days_ago=0, **fields):
    """An evening played elsewhere, written straight to the database. A name that is no member's has no account."""
    at = clock.now() - timedelta(days=days_ago)
    usual = {"kind": "elsewhere", "title": "Night", "status": "finished", "counts": True}
    evening = Evening.objects.create(club=club, **usual | {"starts_at": at, "ended_at": at} | fields)
    for place, name in enumerate(best_first, 1):
        if member := club.members.filter(user__name=name).first():
            player = players_for(club.pk, [member.user_id])[member.user_id]
        else:
            player = ClubPlayer.objects.get_or_create(club=club, typed_name=name)[0]
        Result.objects.create(evening=evening, player=player, place=place)
    return evening
