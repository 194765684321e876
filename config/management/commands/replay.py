"""The `replay` command: play written hands through the engine."""

from config.management.hand_files import HandFilesCommand
from config.management.replaying import ReplayPrinter


class Command(ReplayPrinter, HandFilesCommand):
    help = "Replay PHH files (.phh or .phhs) through the engine. Needs no database."
