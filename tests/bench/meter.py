"""Measuring a site while a crowd plays on it."""

import asyncio
import gc
import platform
import re
import sys
from pathlib import Path
from time import monotonic, process_time

from tests.bench.crowd import Tally
from tests.bench.stack import cpu_seconds, memory_bytes
from tests.bench.verdict import conclude

UNANSWERED_SECONDS = 10
SAMPLE_SECONDS = 10
TICK_SECONDS = 0.05


def say(text):
    print(text, file=sys.stderr, flush=True)


def percentile_ms(seconds, share):
    return round(sorted(seconds)[int(share * (len(seconds) - 1))] * 1000, 1) if seconds else None


def cpu_name():
    cpus = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", cpus.read_text()) if cpus.exists() else []
    return f"{len(names)} × {names[0]}" if names else platform.processor() or platform.machine()


class Meter:
    def __init__(self, stack, crowd, *, stall_seconds):
        self.stack, self.crowd, self.stall_seconds = stack, crowd, stall_seconds
        self.memory, self.lags, self.stalled, self.fewest_seated = [], [], set(), len(crowd.players)

    async def run(self, seconds):
        stack, crowd = self.stack, self.crowd
        say(f"Measuring for {seconds:.0f} s. The processes: {stack.pids()}")
        # A full collection of the clients' objects would show as the site's latency.
        gc.freeze()
        tally = crowd.tally = Tally(errors=crowd.tally.errors)
        before, started, ticking = self._cpu(), monotonic(), crowd.start(self._time_own_loop())
        crowd.moved_at = dict.fromkeys(crowd.tables, started) | crowd.moved_at
        while (elapsed := monotonic() - started) < seconds:
            seen = len(tally.latencies)
            await asyncio.sleep(min(SAMPLE_SECONDS, seconds - elapsed))
            self.sample(monotonic())
            lately, errors = percentile_ms(tally.latencies[seen:], 0.99), dict(+tally.errors) or "no errors"
            say(f"{tally.actions:,} actions, p99 {lately} ms lately, {self.memory[-1]} MB, {errors}")
        ticking.cancel()
        actions, seconds = tally.actions, monotonic() - started
        if not actions:
            sys.exit(conclude({"error_kinds": dict(+tally.errors)}, {"no action was played": True}))
        cpu = {name: (used - before[name]) * 1000 / actions for name, used in self._cpu().items()}
        servers = cpu.get("postgresql", 0) + cpu.get("redis", 0)
        tally.errors["stalls"] += len(self.stalled)
        return {
            "seconds": round(seconds),
            "actions_per_second": round(actions / seconds, 1),
            "cpu_ms": round(sum(cpu.values()) - servers - cpu["clients"], 2),
            "servers_cpu_ms": round(servers, 2),
            "cpu_ms_by_process": {name: round(used, 2) for name, used in cpu.items()},
            "bytes": round(tally.bytes / tally.receivers),
            "p50_ms": percentile_ms(tally.latencies, 0.5),
            "p99_ms": percentile_ms(tally.latencies, 0.99),
            "clients_lag_p99_ms": percentile_ms(self.lags, 0.99),
            "timer_p99_ms": percentile_ms(tally.late_deals, 0.99),
            "timeout_p99_ms": percentile_ms(tally.late_timeouts, 0.99),
            "memory_mb": self.memory[::6] + self.memory[-1:],
            "fewest_seated": self.fewest_seated,
        }

    def _cpu(self):
        used = {name: cpu_seconds(programs) for name, programs in self.stack.by_name().items()}
        return used | {"clients": process_time()}

    def sample(self, now):
        crowd = self.crowd
        for code, players in crowd.tables.items():
            if not players:
                crowd.moved_at[code] = now
            # A tournament's table may have opened since the last sample.
            elif now - crowd.moved_at.setdefault(code, now) > self.stall_seconds:
                self.stalled.add(code)
        self.memory.append(round(memory_bytes(self.stack.programs) / 2**20))
        self.fewest_seated = min(self.fewest_seated, sum(map(len, crowd.tables.values())))

    async def _time_own_loop(self):
        while True:
            due = monotonic() + TICK_SECONDS
            await asyncio.sleep(TICK_SECONDS)
            self.lags.append(monotonic() - due)


async def wind_down(crowd):
    """Stop play, wait for the actions on their way, and give the errors."""
    crowd.is_playing, ended, errors = False, monotonic(), crowd.tally.errors
    while any(crowd.flights.values()) and monotonic() - ended < UNANSWERED_SECONDS:
        await asyncio.sleep(0.1)
    errors["lost actions"] += sum(map(len, crowd.flights.values()))
    report = {"errors": errors.total(), "error_kinds": dict(+errors)}
    await crowd.go_home()
    return report
