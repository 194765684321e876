"""The signals that `tables` listens to. `config.apps` loads this module."""

from accounts.avatars import avatar_changed
from accounts.credits.grants import counting_credits_in_play
from accounts.credits.notes import naming_wallets
from accounts.friends.signals import friends_changed
from accounts.plumbing.row_locks import lock_timed_out
from tables import signals
from tables.chat.over_a_seat import show_avatar
from tables.display.seat_notices import notices_about_seats
from tables.invites import notices
from tables.play.cashier import credits_at_tables
from tables.play.heartbeat import note_lock_timeout
from tables.pushing.changes import push_change
from tables.wording.ledger import name_wallets

signals.table_changed.connect(push_change)
signals.gathering_notices.connect(notices.invitations)
signals.gathering_notices.connect(notices.friend_requests)
signals.gathering_notices.connect(notices_about_seats)
friends_changed.connect(notices.refresh_pages)
avatar_changed.connect(show_avatar)
counting_credits_in_play.connect(credits_at_tables)
naming_wallets.connect(name_wallets)
lock_timed_out.connect(note_lock_timeout)
