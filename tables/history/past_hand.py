"""A stored hand as one viewer may know it, and who may open which."""

from dataclasses import dataclass, replace

from django.db.models import Prefetch
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.languages.words import fill, in_words
from accounts.models import User
from engine.games import Game
from engine.notation import stored
from engine.notation.setting import InTournament, Setting
from engine.record import Record
from engine.view import View, view
from tables import access
from tables.history.tournaments import TournamentOfTable
from tables.models import HandPlayer, SharedHand, SiteNumber, StoredHand
from tables.models.hands import StoredHands
from tables.models.own_game import KEY_PREFIX
from tables.wording.games import game_name

HOME_GAME = gettext_noop("A home game")
"""In English, as an export has it."""


@dataclass(frozen=True)
class PastHand:
    """A stored hand and its viewer. Never give it to a template: `row` and `record` hold the whole deck."""

    row: StoredHand
    seat: int | None
    """Through whose eyes; None for a spectator's."""
    hides_names: bool = False

    @cached_property
    def record(self) -> Record:
        """The hand, and then the cards that were shown and the rabbit that was hunted after it."""
        record, late = stored.load(self.row.record), getattr(self.row, "late_moves", None)
        if self.hides_names and self.row.game_key.startswith(KEY_PREFIX):
            # Hosts name games after themselves.
            game = replace(record.opening.game, name=HOME_GAME)
            record = replace(record, opening=replace(record.opening, game=game))
        if not late:
            return record
        return replace(record, actions=(*record.actions, *map(stored.load_action, late.actions)))

    @property
    def game(self) -> Game:
        return self.record.opening.game

    @property
    def game_title(self) -> str:
        return _(HOME_GAME) if self.hides_names and self.game.name == HOME_GAME else game_name(self.game.name)

    @property
    def stakes_in_words(self) -> str:
        """Such as "25/50, straddle 100" or "bomb pot, ante 200"."""
        opening = self.record.opening
        stakes = in_words(opening.stakes.text)
        if opening.straddle:
            return fill(_("{stakes}, straddle {amount:,}"), stakes=stakes, amount=opening.straddle.amount)
        return fill(_("bomb pot, {stakes}"), stakes=stakes) if opening.is_bomb_pot else stakes

    @cached_property
    def seen(self) -> View:
        """The viewer's view of the hand at its end."""
        return view(self.record.replay(), self.seat)

    @cached_property
    def players(self) -> list[HandPlayer]:
        return sorted(self.row.players.all(), key=lambda player: player.index)

    @cached_property
    def names(self) -> list[str]:
        if self.hides_names:
            return [fill(_("Player {number}"), number=player.seat.position + 1) for player in self.players]
        return [player.seat.name for player in self.players]

    def setting(self, tournament: TournamentOfTable | None, venue: str, site: SiteNumber) -> Setting:
        """The names, numbers and times that an export gives the hand.

        A hand with no start, and a tournament older than the site's number, may be in trackers already.

        They keep the bare ids that release 1 exported them under.
        """
        # Two bots can share a name.
        names = [
            name + " BOT" * (not each.user_id) for name, each in zip(self.names, self.players, strict=True)
        ]
        positions = tuple(player.seat.position for player in self.players)
        setting = Setting(
            number=site.prefixed(self.row.pk) if self.row.started_at else self.row.pk,
            started_at=self.row.started_at,
            ended_at=self.row.ended_at,
            table=f"{self.row.table.title} {self.row.table_id}",
            size=self.row.table.size,
            names=tuple(
                f"{name} {position + 1}" if names.count(name) > 1 else name
                for name, position in zip(names, positions, strict=True)
            ),
            positions=positions,
            venue=venue,
        )
        if tournament is None:
            return setting
        level = tournament.level_of(self.row.game_key, self.record.opening.stakes)
        is_earlier = tournament.first_table_id <= site.last_earlier_table
        number = tournament.id if is_earlier else site.prefixed(tournament.id)
        event = InTournament(number, tournament.name, tournament.entry, level, tournament.table_number)
        return replace(setting, tournament=event)


def with_players() -> StoredHands:
    players = HandPlayer.objects.select_related("seat__user").only(
        "hand",
        "index",
        "user",
        "seat__position",
        "seat__bot_name",
        "seat__bot_style",
        "seat__user__name",
        "seat__user__avatar",
    )
    return StoredHand.objects.select_related("late_moves").prefetch_related(
        "table", Prefetch("players", players)
    )


def past_hands(seats: dict[int, int]) -> list[PastHand]:
    """Load hands. `seats` has each hand's id, and through whose eyes it is seen."""
    rows = with_players().in_bulk(list(seats))
    return [PastHand(rows[pk], seat) for pk, seat in seats.items()]


def visible_hand(*, hand_id: int, user: User) -> PastHand:
    """One of the user's hands, or one of their club's as a spectator saw it.

    Any other is as missing as one that was never dealt.
    """
    row = get_object_or_404(with_players().visible_to(user), pk=hand_id)
    return PastHand(row, next((each.index for each in row.players.all() if each.user_id == user.pk), None))


def own_hand(*, hand_id: int, user: User) -> PastHand:
    past = visible_hand(hand_id=hand_id, user=user)
    if past.seat is None:
        raise Http404
    return past


def shared_hand(token: str, user: User | None = None) -> PastHand:
    """A club's hand is shared only among those who may see its table, and only while its player is one of them."""
    link = get_object_or_404(SharedHand.objects.select_related("player"), token=token)
    row = with_players().get(pk=link.player.hand_id)
    access.require_sight(row.table, user.pk if user else 0)
    if row.table.club_id and not access.can_see_club_table(row.table_id, link.player.user_id or 0):
        raise Http404
    return PastHand(row, link.player.index, link.hides_names)
