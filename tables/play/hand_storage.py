"""Storing a finished hand."""

from accounts.plumbing import bulk
from engine.actions import LateMove
from engine.notation import stored
from tables.models import HandPlayer, LateMoves, StoredHand, UncountedHand
from tables.play.live import LiveTable


def store_hand(live: LiveTable) -> None:
    current = live.current
    assert current
    row = StoredHand(
        table_id=live.table.pk,
        number=current.number,
        record=stored.dump(current.record),
        own_game_key=current.game_key or live.table.first_game_key or live.table.game_key,
        unchosen=list(current.unchosen),
        shuffle=live.table.shuffle,
        started_at=current.started_at,
        ended_at=live.now,
        allowed_spectators=live.table.allows_spectators,
    )
    bulk.insert([row])
    hand = current.hand
    players = [
        HandPlayer(
            hand_id=row.pk,
            index=index,
            seat_id=dealt_in.seat_id,
            user_id=dealt_in.user_id,
            net=hand.players[index].stack - hand.opening.stacks[index],
        )
        for index, dealt_in in enumerate(current.players)
    ]
    bulk.insert(players)
    # Totals are added up later: their rows are shared between tables, and locking them here could deadlock.
    bulk.insert([UncountedHand(hand_id=row.pk)])


def store_late_moves(live: LiveTable) -> None:
    """Keep what has been shown since the hand on show was stored, beside its row, which cannot change."""
    assert live.current
    late = [stored.dump_action(each) for each in live.current.record.actions if isinstance(each, LateMove)]
    row = StoredHand.objects.only("pk").get(table=live.table, number=live.current.number)
    LateMoves.objects.update_or_create(hand=row, defaults={"actions": late})
