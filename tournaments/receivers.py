"""The signals that `tournaments` listens to. `config.apps` loads this module."""

from typing import Any

from accounts.clubs.signals import club_erasing, club_stopped, member_left, member_ousted
from accounts.credits.grants import counting_credits_in_play
from accounts.credits.notes import naming_wallets
from accounts.models import User
from tables import signals
from tables.history.tournaments import finding_finishes, finding_tournaments
from tables.wording import table_log
from tournaments import history
from tournaments.clubs import out_of_play, records
from tournaments.clubs.evenings import tasks as evenings
from tournaments.clubs.news import clearing, headlines
from tournaments.clubs.news.notices import evening_notices
from tournaments.clubs.passes.letting_in import end_passes
from tournaments.clubs.passes.notices import tell_guests
from tournaments.clubs.recap import highlights
from tournaments.clubs.seasons import lifecycle
from tournaments.clubs.seasons.seat_card import in_the_club
from tournaments.clubs.signals import evening_news
from tournaments.display import notices
from tournaments.display.seat_card import in_the_tournament
from tournaments.models import EventLogLine, Tournament
from tournaments.running.bot_prizes import prizes_for_bots
from tournaments.running.level_clock import give_time_back
from tournaments.running.next_hand import ready_table
from tournaments.running.registration import credits_in_entries
from tournaments.signals import club_event_changed
from tournaments.tasks import advance_for_table
from tournaments.wording import event_log
from tournaments.wording.ledger import name_wallets


def path_of_code(code: str, **kwargs: Any) -> str | None:
    tournament = Tournament.objects.filter(code=code).first()
    return tournament.get_absolute_url() if tournament else None


def is_code_closed(code: str, user: User | None, **kwargs: Any) -> bool:
    of_a_club = Tournament.objects.filter(code=code, club__isnull=False)
    return of_a_club.exists() and not of_a_club.open_to(user).exists()


counting_credits_in_play.connect(credits_in_entries)
naming_wallets.connect(name_wallets)
signals.table_waiting.connect(advance_for_table)
signals.asking_to_deal.connect(ready_table)
signals.finding_prizes.connect(prizes_for_bots)
signals.time_lost.connect(give_time_back)
signals.finding_code.connect(path_of_code)
signals.guarding_code.connect(is_code_closed)
signals.describing_seat.connect(in_the_tournament)
signals.describing_seat.connect(in_the_club)
member_left.connect(out_of_play.follow_member)
club_stopped.connect(out_of_play.follow_club)
signals.gathering_notices.connect(notices.seat_notices)
signals.gathering_notices.connect(notices.entry_notices)
signals.gathering_notices.connect(evening_notices)
evening_news.connect(headlines.record)
member_ousted.connect(clearing.forget_member)
member_ousted.connect(end_passes)
club_erasing.connect(clearing.forget_club)
finding_tournaments.connect(history.tournaments_of_tables)
finding_finishes.connect(history.ranked_finishes)
table_log.sentence.register(EventLogLine, event_log.at_a_table)
club_event_changed.connect(records.follow_tournament)
signals.club_table_closed.connect(records.follow_closed_table)
club_erasing.connect(lifecycle.erase_club)
club_erasing.connect(records.erase_club)
evening_news.connect(tell_guests)
club_stopped.connect(evenings.call_off_planned)
club_erasing.connect(evenings.erase_presets)
evening_news.connect(highlights.queue)
