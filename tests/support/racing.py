from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from accounts.refusal import Refused


def race(*runners):
    """Start them together, each on a thread and a connection of its own. Gives each one's refusal, or None."""
    barrier = Barrier(len(runners))

    def run(runner):
        connection.ensure_connection()
        barrier.wait()
        try:
            runner()
        except Refused as refusal:
            return str(refusal)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(runners)) as pool:
        return list(pool.map(run, runners))
