import asyncio
import json
import tomllib
import zlib
from concurrent.futures import ThreadPoolExecutor

import pokerkit
import pytest
from django.core.management import call_command
from django.test import AsyncRequestFactory

from accounts.models import SiteSettings
from accounts.plumbing.downloads import streamed_download
from engine.bots.styles import Style
from tables.history import exports, tasks
from tables.models import Seat, StoredHand
from tests.engine.outside import final_stacks, odd_chips, pokerstars_results
from tests.tables.history.playing import (
    GAMES,
    IN_THE_QUICK_PASS,
    browser_of,
    finished,
    fold_a_hand,
    play_at_random,
    text_at,
)

pytestmark = pytest.mark.filterwarnings("ignore:::pokerkit")


@pytest.mark.once
@pytest.mark.exhaustive(but=IN_THE_QUICK_PASS)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_exported_hands_replay_to_the_stacks_that_the_table_paid(felt, game, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(exports, "BATCH", 4)
    play_at_random(felt("Ada", "Ben", "Cy", game=game, buy_in=600), 6)
    rows, ada = list(StoredHand.objects.order_by("pk")), browser_of("Ada")
    paid = [
        [
            stack + player.net
            for stack, player in zip(row.record["stacks"], row.players.order_by("index"), strict=True)
        ]
        for row in rows
    ]
    (many := tmp_path / "all.phhs").write_text(text_at(ada, "/hands/export.phhs"), encoding="utf-8")
    (one := tmp_path / "one.phh").write_text(
        text_at(ada, f"/hands/{rows[0].pk}/export.phh"), encoding="utf-8"
    )
    call_command("replay", "--json", many, one)
    results = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [result["hand"] for result in results] == [*(str(row.pk) for row in rows), "one"]
    assert [result["stacks"] for result in results] == [*paid, paid[0]]
    if game in ("holdem", "omaha"):
        histories = pokerkit.HandHistory.loads_all(many.read_text(encoding="utf-8"))
        by_name = pokerstars_results(text_at(ada, "/hands/export.txt"))
        for row, stacks, history, named in zip(rows, paid, histories, by_name, strict=True):
            expected = pytest.approx(stacks, abs=odd_chips(finished(row)))
            assert final_stacks(history) == expected
            assert [named[name] for name in history.players] == expected


def test_an_export_follows_the_filter_and_text_leaves_other_games_out(felt):
    holdem, stud = fold_a_hand(felt("Ada", "Ben")), fold_a_hand(felt("Ada", "Ben", game="five-card-stud"))
    ada = browser_of("Ada")
    assert list(tomllib.loads(text_at(ada, "/hands/export.phhs", table=stud.table_id))) == [str(stud.pk)]
    text = text_at(ada, "/hands/export.txt", since="2027-03-05", until="2027-03-05")
    assert text.count("PokerStars Hand") == 1 and int(text.split("#")[1].split(":")[0]) % 10**9 == holdem.pk
    assert "None of these hands is" in text_at(ada, "/hands/export.txt", table=stud.table_id)
    assert "There are no hands to export." in text_at(ada, "/hands/export.phhs", since="2027-03-06")
    assert ada.get(f"/hands/{stud.pk}/export.txt").status_code == 404


def test_a_compressed_export_is_one_gzip_stream_of_many_pieces(felt, monkeypatch):
    monkeypatch.setattr(exports, "BATCH", 1)
    table, ada = felt("Ada", "Ben"), browser_of("Ada")
    for _ in range(3):
        fold_a_hand(table)
    tasks.count()
    response = ada.get("/hands/export.phhs", headers={"Accept-Encoding": "gzip, br"})
    pieces = list(response.streaming_content)
    assert len(pieces) > 3 and 'filename="fifth-street-hands.phhs"' in response["Content-Disposition"]
    # Unlike gzip.decompress, this stops at the end of the first stream.
    assert zlib.decompressobj(wbits=31).decompress(b"".join(pieces)).decode() == text_at(
        ada, "/hands/export.phhs"
    )


def test_under_asgi_a_piece_is_sent_before_the_next_is_made(db):
    pieces = iter(["one", "two", "three"])
    response = streamed_download(AsyncRequestFactory().get("/"), "hands.phhs", pieces)

    async def first():
        return await anext(aiter(response))

    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(asyncio.run, first()).result() == b"one"
    assert list(pieces) == ["two", "three"]


def test_a_file_says_who_played_where_and_tells_namesakes_apart(felt):
    table = felt("Moss", bots=[Style.TIGHT] * 2, title='Zoë\'s "game"')
    table.deal()
    table.call_down()
    Seat.objects.filter(user=None).update(bot_name="Moss")
    SiteSettings.objects.update(name="Night Owls")
    row = StoredHand.objects.get()
    fields = tomllib.loads(text_at(browser_of("Moss"), f"/hands/{row.pk}/export.phh"))
    assert sorted(fields["players"]) == [
        "Moss",
        *sorted(f"Moss BOT {seat.position + 1}" for seat in table.live.seats if seat.is_bot),
    ]
    assert fields["venue"] == "Night Owls"
    assert (fields["table"], fields["hand"] % 10**9, fields["day"]) == (
        f'Zoë\'s "game" {table.id}',
        row.pk,
        5,
    )
