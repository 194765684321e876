"""The settings of a site in a process of its own, with the pseudo-language as well."""

import os

from config.settings import *  # noqa: F403
from config.settings import LANGUAGES, LOCALE_PATHS
from tests.languages import PSEUDO_LANGUAGE

LANGUAGES = [*LANGUAGES, PSEUDO_LANGUAGE]
LOCALE_PATHS = [*LOCALE_PATHS, os.environ["PSEUDO_LANGUAGE"]]
