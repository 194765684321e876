"""Text that is translated while a module loads stays in one language for every reader."""

import subprocess
import sys

from config.catalogues.extraction import ROOT

LOAD_AND_LIST = """
import traceback
import django
from django.urls import get_resolver
from django.utils import translation

def note(*words):
    caller = traceback.extract_stack()[-3]
    if caller.filename.startswith(ROOT) and "site-packages" not in caller.filename:
        print(f"{caller.filename}:{caller.lineno}", words)
    return next(it for it in reversed(words) if isinstance(it, str))

for name in ("gettext", "ngettext", "pgettext", "npgettext"):
    setattr(translation._trans, name, note)
django.setup()
get_resolver().url_patterns
"""


def test_nothing_is_translated_as_the_site_loads():
    script = f"ROOT = {str(ROOT)!r}{LOAD_AND_LIST}"
    loaded = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert (loaded.stdout, loaded.returncode) == ("", 0), loaded.stderr
