"""The sentence for each line of a tournament's log, on its own page and at its tables."""

from functools import cache

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.languages.numbers import chips
from accounts.languages.words import fill
from engine.stakes import Stakes
from tables.wording.games import game_name
from tournaments.models import EventLogLine
from tournaments.wording.terms import joined_names, new_value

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
    Kind.LATE_REGISTRATION_CLOSED: _("Registration is closed."),
    Kind.REBOUGHT: _("{names} rebuys, for {chips:,} more chips."),
    Kind.REBUYS_CLOSED: _("Rebuys are closed, except to anybody who runs out in a hand that has been dealt."),
    Kind.ADD_ON_OFFERED: _("The add-on is on offer until the break ends: {chips:,} chips for {price:,}."),
    Kind.ADD_ON_LAST_CALL: _("Last call for the add-on: the break is cut to {seconds} seconds."),
    Kind.ADDED_ON: _("{names} takes the add-on, for {chips:,} more chips."),
    Kind.PRIZES_FIXED: _("Nothing more can be bought. The prize pool is {pool:,}."),
    Kind.HELD_FOR_REBUY: _("Play waits up to 30 seconds for those without chips to decide on a rebuy."),
    Kind.BOUNTY_WON: _("{names} knocks out {out}, and wins a bounty of {amount:,}."),
    Kind.BOUNTY_SHARED: _("{names} shares in knocking out {out}, and wins {amount:,} of the bounty."),
    Kind.BOUNTY_OF_REMOVED: _("{names} takes {amount:,} in bounties of removed players."),
    Kind.ICM_DEAL_PROPOSED: _("{names} proposes a deal by ICM."),
    Kind.DEAL_PROPOSED: _("{names} proposes a deal."),
    Kind.HELD_FOR_DEAL: _("Play and the level’s clock wait up to two minutes for everybody to answer."),
    Kind.DEAL_DECLINED: _("No deal: declined by {names}."),
    Kind.DEAL_EXPIRED: _("No deal: not everybody accepted in time."),
    Kind.DEAL_VOID: _("No deal: a player has gone out since it was proposed."),
    Kind.DEAL_MADE: _("A deal is made: {shares}. Places go by chips."),
    Kind.DEAL_WITH_WINNERS_PART: _("A deal is made: {shares}. Play goes on for the winner’s {for_winner:,}."),
    Kind.WON: _("Won by {names}."),
}
_LEVEL_OF_A_MIX = _("Level {level}, from the next hand: {game}, {stakes}.")
_TO_HEAD = _("{sentence} Their own goes up by {to_head:,}.")


def sentence(line: EventLogLine) -> str:
    """Word one line. For a list of them, prefetch `entries__user`."""
    if not line.kind:
        return line.text
    template, values = _SENTENCES[Kind(line.kind)], dict(line.details)
    if has_names(line):
        values |= _naming(line)
    if line.kind == Kind.LEVEL:
        values["stakes"] = Stakes(**values["stakes"]).text
        if "game" in values:
            template, values["game"] = _LEVEL_OF_A_MIX, game_name(values["game"])
    if line.kind == Kind.TERM_CHANGED:
        values["change"] = new_value(values["term"], values["value"])
    words = fill(template, **values)
    return fill(_TO_HEAD, sentence=words, to_head=values["to_head"]) if values.get("to_head") else words


def has_names(line: EventLogLine) -> bool:
    return line.kind in _kinds_with_names() or "shares" in line.details


@cache
def _kinds_with_names() -> frozenset[str]:
    """The same in every language."""
    return frozenset(kind.value for kind, words in _SENTENCES.items() if "{names}" in str(words))


def _naming(line: EventLogLine) -> dict[str, str]:
    """The values that hold names. A deal's `shares` are stored in order of registration."""
    names = {entry.pk: entry.name for entry in sorted(line.named_entries, key=lambda entry: entry.pk)}
    if shares := line.details.get("shares"):
        return {
            "shares": ", ".join(
                f"{name} {chips(share)}" for name, share in zip(names.values(), shares, strict=True)
            )
        }
    out = names.pop(line.details.get("out"), "")
    return {"names": joined_names(names.values()), "out": out}


def at_a_table(line: EventLogLine) -> str:
    """The line as a table's log shows it."""
    if not line.director:
        return sentence(line)
    return gettext("{name}, the director: {sentence}").format(
        name=line.director.name, sentence=sentence(line)
    )
