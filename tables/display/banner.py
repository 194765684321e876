"""The strip over a tournament's table."""

from dataclasses import dataclass
from datetime import datetime

from tables.banner import Waiting
from tables.display.chairs import Clock
from tables.display.fragment import Fragment
from tables.models import Seat, Table
from tables.wording.banner import BannerWords, banner_words

NO_WORDS = BannerWords()
_OF_A_MOMENT = (Waiting.SPIN, Waiting.WON, Waiting.BROKEN_UP)


@dataclass(frozen=True)
class Banner(Fragment):
    template = "banner"
    url: str = ""
    facts: tuple[tuple[str, str], ...] = ()
    clock_label: str = ""
    clock: Clock | None = None
    announcement: str = ""
    roomy_facts: tuple[tuple[str, str], ...] = ()
    prompts: str = ""
    """A stamp, which `prompts.js` watches."""
    moments: str = ""
    """Another, which `moments.js` watches."""


_NO_BANNER = Banner()


def words_of(table: Table) -> BannerWords:
    return banner_words(table.banner) if table.banner else NO_WORDS


def banner(words: BannerWords, seat: Seat | None) -> Banner:
    if not words.url:
        return _NO_BANNER
    facts = words.facts
    return Banner(
        url=words.url,
        facts=words.figures_for(seat.pk) if seat else words.figures,
        clock_label=words.countdown,
        clock=Clock(datetime.fromisoformat(words.ends_at), 0) if words.ends_at else None,
        announcement=words.announcement,
        roomy_facts=words.roomy_figures,
        prompts=f"{facts.prompts} {seat.stack <= facts.rebuy_stack:d}" if seat and facts.prompts else "",
        moments=facts.waiting if facts.waiting in _OF_A_MOMENT else facts.milestones,
    )
