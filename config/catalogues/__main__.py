"""`make messages`: brings each language's catalogues up to date with the source, and says what they lack."""

import os
import sys

from config.catalogues import files
from config.catalogues.extraction import SOURCES, marked
from config.catalogues.faults import faults


def update() -> list[str]:
    found: list[str] = []
    for domain in SOURCES:
        source = marked(domain)
        for language in files.translated_languages():
            catalogue = files.brought_up_to_date(files.read(language, domain), source)
            files.write(catalogue, files.po_path(language, domain))
            found += (f"{language}: {fault}" for fault in faults(catalogue))
    return found


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    sys.exit("\n".join(update()) or None)
