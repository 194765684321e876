"""The sentence for each line of a tournament's log, on its own page and at its tables."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from engine.stakes import Stakes
from tournaments.models import EventLogLine
from tournaments.wording.terms import new_value

Kind = EventLogLine.Kind

_SENTENCES = {
    Kind.TERM_CHANGED: _("Changed. {change}"),
    Kind.STARTING_NOW: _("Starting now."),
    Kind.STARTED: _("The tournament starts with {players:,} players."),
    Kind.MULTIPLIER: _("The multiplier is {multiplier:,}."),
    Kind.LEVEL: _("Level {level}, from the next hand: {stakes}."),
    Kind.LEVEL_EXTENDED: _("{minutes} min added to the level."),
    Kind.BREAK_CALLED: _("A {minutes}-minute break starts when every table has finished its hand."),
    Kind.BREAK_EXTENDED: _("{minutes} min added to the break."),
    Kind.BREAK_OVER: _("The break is over."),
    Kind.PAUSED: _("Paused. Hands under way are finished."),
    Kind.RESUMED: _("Play resumes."),
    Kind.MAINTENANCE: _("Paused for maintenance. Hands under way are finished."),
    Kind.MAINTENANCE_OVER: _("The maintenance is over."),
    Kind.ANNOUNCEMENT: _("“{announcement}”"),
    Kind.ANNOUNCEMENT_DOWN: _("The announcement is taken down."),
    Kind.REGISTRATION_CLOSED: _("Registration is closed. The prize pool is {pool:,}."),
    Kind.HAND_FOR_HAND: _("One place from the prizes: the tables play hand-for-hand."),
    Kind.HELD_FOR_RE_ENTRY: _("Play waits up to 30 seconds for those who are out to decide on re-entry."),
    Kind.HELD_BY_FAULT: _("A table that an error has paused holds up play. The level’s clock stands still."),
    Kind.NO_LONGER_HELD: _("The level’s clock is no longer held up."),
    Kind.REMOVED: _("{names} is removed, and their chips leave play."),
    Kind.REMOVED_AND_REFUNDED: _("{names} is removed, and refunded."),
    Kind.REMOVED_AFTER_HAND: _("{names} is removed when their hand ends, and their chips leave play."),
    Kind.REMOVED_WITH_VOID_HAND: _(
        "{names} is removed, and their chips leave play. Their hand is void, and every bet is returned."
    ),
    Kind.TABLE_RESUMED: _("Table {table} is resumed after an error."),
    Kind.TABLE_RESUMED_WITH_VOID_HAND: _(
        "Table {table} is resumed after an error. Its hand is void, and every bet is returned."
    ),
    Kind.CANCELLED: _("The tournament is cancelled."),
    Kind.CANCELLED_TOO_FEW: _(
        "Cancelled: it needed {needed:,} entrants, and had {players:,}. Entries are refunded."
    ),
    Kind.CANCELLED_LAPSED: _("Cancelled: its seats did not fill in time. Entries are refunded."),
    Kind.CANCELLED_PAUSED: _("Cancelled: it stood paused for 24 hours."),
    Kind.CANCELLED_ADJOURNED: _("Cancelled: it stood adjourned for over a month."),
    Kind.WON: _("Won by {names}."),
}
_LEVEL_OF_A_MIX = _("Level {level}, from the next hand: {game}, {stakes}.")


def sentence(line: EventLogLine) -> str:
    """Word one line. For a list of them, prefetch `entries__user`."""
    if not line.kind:
        return line.text
    template, values = _SENTENCES[Kind(line.kind)], dict(line.details)
    if "{names}" in template:
        named = sorted(line.entries.all(), key=lambda entry: entry.pk)
        values["names"] = gettext(" and ").join(entry.name for entry in named)
    if line.kind == Kind.LEVEL:
        values["stakes"] = Stakes(**values["stakes"])
        template = _LEVEL_OF_A_MIX if "game" in values else template
    if line.kind == Kind.TERM_CHANGED:
        values["change"] = new_value(values["term"], values["value"])
    return template.format(**values)


def at_a_table(line: EventLogLine) -> str:
    """The line as a table's log shows it."""
    if not line.director:
        return sentence(line)
    return gettext("{name}, the director: {sentence}").format(
        name=line.director.name, sentence=sentence(line)
    )
