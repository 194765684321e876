"""What an evening must meet, and what must have happened in it."""

TARGETS = {"cpu_floors": 5, "p99_ms": 150, "bytes": 1200}
TARGET_PLAYERS, TARGET_PLAYERS_OF_SERVE = 2000, 500
"""The CPU's target holds from this size: with fewer players, fixed costs outweigh what is measured."""
MIN_SEATED = 0.95
"""Of the players, at every sample. The rest are between seats, or about to re-enter."""
MUST_HAPPEN = (
    *("hands_of_a_mix", "tournament_hands", "all_ins", "showdowns", "top_ups", "knock_outs"),
    *("planned_timeouts", "chat_lines", "chat_lines_heard", "arrivals", "departures", "page_fetches"),
)
GAMES = ("holdem", "omaha", "pot-limit-omaha-hi-lo", "stud-hi-lo", "five-card-draw", "naiko")
LANGUAGES = ("en", "es", "el", "mixed")
LONG_SECONDS = 1200
MAX_GROWTH = 0.05
"""Of the site's memory, over the second half of a long run."""


def targets(options):
    """Latency and bytes are held from the size that `serve` must reach, in either way to run."""
    if options.players >= TARGET_PLAYERS and not options.serve:
        return TARGETS
    is_large = options.players >= TARGET_PLAYERS_OF_SERVE
    return {key: TARGETS[key] for key in ("p99_ms", "bytes") if is_large}


def checks(report, options):
    memory = report["memory_mb"]
    has_grown = max(memory[-3:]) > (1 + MAX_GROWTH) * memory[len(memory) // 2]
    return {
        **{f"no {key}": not report[key] for key in MUST_HAPPEN},
        **{f"no hand of {game}": game not in report["games"] for game in GAMES},
        **{f"no table in {each}": each not in report["languages"] for each in LANGUAGES},
        # A smaller tournament may go two minutes with its tables in balance.
        "no table_moves": options.players >= TARGET_PLAYERS and not report["table_moves"],
        "spectators were missing": report["spectators"] < round(options.players / 10),
        "pages were missing": report["pages"] < round(options.players / 20),
        "too few were seated": options.players >= TARGET_PLAYERS_OF_SERVE
        and report["fewest_seated"] < MIN_SEATED * options.players,
        "memory was not level": options.seconds >= LONG_SECONDS and has_grown,
    }
