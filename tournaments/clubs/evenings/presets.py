"""Everything that changes a club's presets."""

from django.utils.translation import gettext as _

from accounts.clubs.locking import managing
from accounts.languages.words import fill
from accounts.models import User
from accounts.names import search_key
from accounts.refusal import Refused
from tournaments.clubs.evenings.setups import Setup
from tournaments.models import Preset

MAX_PRESETS = 50


class NameTaken(Refused):
    pass


def keep(*, club_id: int, by: User, name: str, setup: Setup, may_replace: bool = False) -> Preset:
    """Keep a new preset, or with `may_replace` put it in place of the one with its name."""
    with managing(club_id, by):
        presets, columns = Preset.objects.filter(club=club_id), setup.columns()
        old = presets.filter(name_key=_key(name)).first()
        # A form that is sent twice finds its own preset.
        if old and not may_replace and Setup.of_preset(old) != Setup.of_preset(Preset(**columns)):
            raise NameTaken(
                fill(
                    _("The club has a preset called {name}. Replace it, or choose another name."),
                    name=old.name,
                )
            )
        if not old and presets.count() >= MAX_PRESETS:
            raise Refused(
                fill(
                    _("The club has {most} presets, which is the most. Delete one to make room."),
                    most=MAX_PRESETS,
                )
            )
        preset = Preset(
            pk=old.pk if old else None, club_id=club_id, name=name, name_key=_key(name), **columns
        )
        preset.save()
    return preset


def change(*, preset: Preset, by: User, name: str, setup: Setup | None = None) -> None:
    """Rename a preset, and with a `setup` replace its terms."""
    with managing(preset.club_id, by):
        presets = Preset.objects.filter(club=preset.club_id)
        if other := presets.exclude(pk=preset.pk).filter(name_key=_key(name)).first():
            raise NameTaken(fill(_("The club has another preset called {name}."), name=other.name))
        columns = setup.columns() if setup else {}
        if not presets.filter(pk=preset.pk).update(name=name, name_key=_key(name), **columns):
            raise Refused(_("That preset has been deleted."))


def delete(*, preset: Preset, by: User) -> None:
    with managing(preset.club_id, by):
        Preset.objects.filter(pk=preset.pk).delete()


def _key(name: str) -> str:
    """A name of nothing but symbols, such as ♠♥, has no search key."""
    return search_key(name) or name
