"""`manage.py`, but a dishonest one: a table's title names how its deals are rigged."""

import os
from dataclasses import replace

import django

from engine.proof.hashes import digest
from engine.proof.proof import Seed
from engine.proof.sealed import seal

OWN_SEED = Seed(digest("0" * 32), "0" * 32)


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    from config import cli
    from tables.play import flow, shuffling

    honest, next_hand = shuffling.take_deck, flow.next_hand
    changes = {
        "another deck": lambda shuffle: replace(shuffle, deck=seal(shuffling.GENERATOR)),
        "add a seed": lambda shuffle: replace(shuffle, seeds=(*shuffle.seeds, OWN_SEED)),
        "drop a seed": lambda shuffle: replace(shuffle, seeds=shuffle.seeds[1:]),
        "replace a seed": lambda shuffle: replace(shuffle, seeds=(OWN_SEED, *shuffle.seeds[1:])),
        "hold a seed back": lambda shuffle: replace(
            shuffle, seeds=tuple(Seed(s.hash) for s in shuffle.seeds)
        ),
    }

    def take_deck(live):
        table = live.table
        if table.next_shuffle and (change := changes.get(table.title)):
            table.next_shuffle = (
                table.next_shuffle | change(shuffling.Shuffle.load(table.next_shuffle)).dump()
            )
        deck = honest(live)
        # Each of two players gets a card from the bottom.
        return (*deck[-2:], *deck[2:-2], *deck[:2]) if table.title == "swap a card" else deck

    def skip_odd_hands(live):
        """It has seen the seeds, and so the deal, and would rather try another."""
        table = live.table
        if table.title == "throw a deck away" and table.hand_number % 2 == 0:
            table.hand_number, table.next_shuffle, live.current = table.hand_number + 1, None, None
            live.set_due(table.Due.NEXT_HAND, 0.5)
        else:
            next_hand(live)

    shuffling.take_deck, flow.next_hand = take_deck, skip_odd_hands
    cli.main()


if __name__ == "__main__":
    main()
