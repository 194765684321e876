"""A language's `.po` and `.mo` files: reading them, and what they should hold for the messages of the source."""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation import to_locale

_FIXED_DATE = datetime(2026, 1, 1, tzinfo=UTC)
"""In every header, so that the same messages always give the same bytes."""
_HEADER = "# Fifth Street in {language}. docs/languages.md has the poker terms, and says who translated it."


def translated_languages() -> list[str]:
    return [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def po_path(language: str, domain: str) -> Path:
    return Path(settings.LOCALE_PATHS[0], to_locale(language), "LC_MESSAGES", f"{domain}.po")


def read(language: str, domain: str) -> Catalog:
    if not (path := po_path(language, domain)).exists():
        return Catalog(to_locale(language))
    return read_po(BytesIO(path.read_bytes()), to_locale(language), abort_invalid=True)


def brought_up_to_date(old: Catalog, source: Catalog) -> Catalog:
    """The messages of `source`, each with its translation in `old` if it has one."""
    new = Catalog(old.locale, fuzzy=False, creation_date=_FIXED_DATE, revision_date=_FIXED_DATE)
    new.project, new.version, new.msgid_bugs_address = "Fifth Street", "", ""
    new.last_translator = new.language_team = ""
    new.header_comment = _HEADER.format(language=old.locale.english_name if old.locale else "")
    for message in filter(lambda message: message.id, source):
        known = old.get(message.id, message.context)
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        words = known.string if known and known.id == message.id and not known.fuzzy else blank
        new.add(message.id, words, message.locations, (), message.auto_comments, context=message.context)
    return new


def contents(catalogue: Catalog) -> dict[str, bytes]:
    """The bytes of its two files, by their endings."""
    po, mo = BytesIO(), BytesIO()
    write_po(po, catalogue, width=0, include_lineno=False)
    write_mo(mo, catalogue)
    return {".po": po.getvalue(), ".mo": mo.getvalue()}


def write(catalogue: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    for ending, content in contents(catalogue).items():
        path.with_suffix(ending).write_bytes(content)
