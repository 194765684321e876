"""A player's data download: all that the site keeps about them, streamed as one JSON object.

Every column is named, so that a new secret on a table, a seat or a hand cannot slip in.
"""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet

from accounts.credits.notes import with_notes
from accounts.friends import friend_lists
from accounts.models import Friendship, Member, Mute, PlayerNote, Transfer, User
from config.privacy import lost_games
from tables.history.exports import Format, texts_of
from tables.history.past_hand import past_hands
from tables.models import (
    AllInLuck,
    ChatMessage,
    ChatReport,
    HandPlayer,
    OwnGame,
    PuzzleResult,
    Reaction,
    Review,
    Seat,
    SeatNotice,
    SharedHand,
    Table,
)
from tournaments.clubs.seasons import privacy as seasons
from tournaments.models import (
    Answer,
    CalendarFeed,
    DealShare,
    Entry,
    EntryNotice,
    KnockOut,
    Letter,
    PassHolder,
    Payout,
    Purchase,
    Result,
    Subscription,
)

BATCH = 100

Row = dict[str, Any]


def own_data(user: User) -> Iterator[str]:
    yield '{\n"account": ' + _json(_account(user))
    for name, batches in _lists(user).items():
        yield f',\n"{name}": ['
        for number, batch in enumerate(batches):
            yield "," * bool(number) + ",".join(f"\n  {_json(row)}" for row in batch)
        yield "\n]"
    yield "\n}\n"


def _account(user: User) -> Row:
    names = ("name", "former_names", "email", "is_guest", "language", "avatar", "joined_at", "last_login")
    sanctions = ("muted_until", "suspended_until", "is_banned", "barred_for")
    asked = Friendship.objects.filter(state=Friendship.State.ASKED)
    return {name: getattr(user, name) for name in (*names, *sanctions)} | {
        "credits": user.wallet.balance,
        "groups": list(user.groups.values_list("name", flat=True)),
        "friends": list(friend_lists.friends_of(user).values_list("name", flat=True)),
        "friend_requests_sent": list(asked.filter(asker=user).values_list("asked__name", flat=True)),
        "friend_requests_received": list(asked.filter(asked=user).values_list("asker__name", flat=True)),
    }


def _lists(user: User) -> dict[str, Iterator[list[Row]]]:
    wallet, batches = user.wallet.pk, partial(_in_batches, user)

    def as_movements(rows: list[Row]) -> list[Row]:
        return [
            {
                "made_at": it.made_at,
                "reason": it.reason,
                "note": it.note,
                "credits": it.amount if it.target_id == wallet else -it.amount,
            }
            for it in with_notes(Transfer(**row) for row in rows)
        ]

    return {
        "ledger": batches(
            Transfer.objects.visible_to(user), "made_at reason note amount source_id target_id", as_movements
        ),
        "seats": batches(Seat.objects.filter(user=user), "table__title table__kind bought_in stack left_at"),
        "seat_notices": batches(SeatNotice.objects.filter(user=user), "table__title kind at"),
        "tournaments": batches(
            Entry.objects.filter(user=user),
            "tournament__name registered_at times_entered state place prize was_removed removal_reason",
        ),
        "knock_outs": batches(KnockOut.objects.filter(entry__user=user), "entry__tournament__name hand"),
        "purchases": batches(
            Purchase.objects.filter(entry__user=user), "entry__tournament__name kind price chips at"
        ),
        "payouts": batches(
            Payout.objects.filter(entry__user=user), "entry__tournament__name kind amount to_head at"
        ),
        "deals": batches(
            DealShare.objects.filter(entry__user=user),
            "entry__tournament__name deal__proposed_at deal__state chips amount accepts",
        ),
        "tournament_notices": batches(
            EntryNotice.objects.filter(user=user), "entry__tournament__name kind terms"
        ),
        "clubs": batches(Member.objects.filter(user=user), "club__name role state since"),
        "club_answers": batches(
            Answer.objects.filter(member__user=user),
            "evening__club__name evening__title evening__starts_at reply",
        ),
        "club_results": batches(
            Result.objects.filter(player__user=user),
            "evening__club__name evening__title evening__starts_at place knock_outs paid_in paid_out",
        ),
        "club_mail": batches(
            Subscription.objects.filter(member__user=user),
            "member__club__name address is_confirmed wants_plans reminder language",
        ),
        "club_mail_sent": batches(
            Letter.objects.filter(subscription__member__user=user, sent_at__isnull=False),
            "evening__title kind sent_at",
        ),
        "club_calendars": batches(
            CalendarFeed.objects.filter(member__user=user), "member__club__name language"
        ),
        "game_passes": batches(
            PassHolder.objects.filter(user=user), "evening__club__name came_at is_shut_out"
        ),
        **{name: iter([rows] if rows else []) for name, rows in seasons.download(user).items()},
        "chat": batches(ChatMessage.objects.filter(author=user), "table__title sent_at text"),
        "reports_made": batches(ChatReport.objects.filter(reporter=user), "made_at reason details"),
        "reactions": batches(Reaction.objects.filter(author=user), "kind sent_at"),
        "player_notes": batches(PlayerNote.objects.filter(author=user), "subject__name text"),
        "muted_players": batches(Mute.objects.filter(user=user), "target__name is_block"),
        "shared_hands": batches(
            SharedHand.objects.filter(player__user=user), "player__hand token hides_names"
        ),
        "all_in_luck": batches(AllInLuck.objects.visible_to(user), "hand chips average_stacks"),
        "own_games": batches(OwnGame.objects.visible_to(user), "name blurb definition token"),
        "reviews": batches(Review.objects.visible_to(user), "hand asked_at state version verdicts"),
        "puzzles": batches(
            PuzzleResult.objects.filter(review__in=Review.objects.visible_to(user)),
            "review__hand action state misses tried_at",
        ),
        "hands": batches(
            HandPlayer.objects.filter(user=user).exclude(hand__table__in=Table.objects.lost_to(user.pk)),
            "hand index net",
            _as_seen,
        ),
    }


def _in_batches(
    user: User, rows: QuerySet[Any], columns: str, shape: Callable[[list[Row]], list[Row]] = list
) -> Iterator[list[Row]]:
    """Read rows in batches. No cursor stays open between two, since another thread may read the next."""
    names, last = columns.split(), 0
    read = [lost_games.column_for(user, name) for name in names]
    while batch := list(rows.filter(pk__gt=last).order_by("pk").values_list("pk", *read)[:BATCH]):
        last = batch[-1][0]
        yield shape(
            [
                {name.replace("__", "_"): value for name, value in zip(names, row[1:], strict=True)}
                for row in batch
            ]
        )


def _as_seen(rows: list[Row]) -> list[Row]:
    """Each hand in PHH, with only the cards that this player saw."""
    hands = past_hands({row["hand"]: row["index"] for row in rows})
    return [
        {"hand": row["hand"], "ended_at": past.row.ended_at, "net": row["net"], "phh": phh}
        for row, past, phh in zip(rows, hands, texts_of(hands, Format.PHH), strict=True)
    ]


def _json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
