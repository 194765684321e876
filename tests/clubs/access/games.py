"""Words for who is in a club's games."""

from accounts.clubs import roster
from engine.games import HOLDEM
from tables.mix import MixGame
from tables.play import opening
from tables.play.table_terms import TableTerms
from tests.support.vocabulary import Felt, known
from tournaments.clubs.passes import letting_in
from tournaments.models import Evening


def open_night(evening, time=None, **changes):
    """Give a cash night its table, which is for credits unless the terms say otherwise."""
    usual = {
        "title": evening.title,
        "first": MixGame("holdem", HOLDEM),
        "size": 6,
        "min_bet": 20,
        "buy_in": 2000,
    }
    terms = TableTerms(**usual | changes)
    evening.table = opening.open_for_club(
        club_id=evening.club_id, terms=terms, opened_by=owner_of(evening.club)
    )
    evening.status = "on"
    evening.save()
    return Felt(evening.table, time)


def club_table(club, *names, time=None, title="Kitchen", **changes):
    """A cash night that the owner has opened, with these people seated."""
    felt = open_night(Evening.objects.create(club=club, kind="cash", title=title), time, **changes)
    for position, name in enumerate(names):
        felt.join(name, position)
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
