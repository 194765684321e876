"""Words for who is in a club's games."""

from accounts.clubs import roster
from tables.models import Table
from tests.support.vocabulary import Felt, known
from tournaments.clubs.passes import letting_in
from tournaments.models import Evening


def club_table(club, *names, time=None, title="Kitchen", **terms):
    """A cash night that is on, opened by the first of them. It is for credits unless the terms say otherwise."""
    felt = Felt.opened(names[0], time=time, title=title, **terms)
    Table.objects.filter(pk=felt.id).update(club=club)
    Evening.objects.create(club=club, kind="cash", title=title, status="on", table_id=felt.id)
    for name in names[1:]:
        felt.join(name)
    return felt


def owner_of(club):
    return club.members.get(role="owner").user


def step(club, word, name):
    """The owner removes, bans, promotes or demotes somebody."""
    member = club.members.get(user__name=name)
    roster.take_step(club_id=club.pk, by=owner_of(club), member_id=member.pk, step=word)


def let_in(evening, name):
    link = letting_in.make_link(evening=evening, by=owner_of(evening.club))
    letting_in.come_in(link=link, user=known(name))
    return evening.pass_holders.get(user__name=name)
