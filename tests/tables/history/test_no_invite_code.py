from tables.play.host_controls import Host
from tests.tables.history.playing import browser_of, fold_a_hand, share, text_at


def test_a_removed_players_hands_and_exports_never_hold_the_renewed_code(felt):
    table, ben = felt("Ada", "Ben", "Cy"), browser_of("Ben")
    row = fold_a_hand(table)
    shared, host = share(ben, row), Host(**table.by("Ada"))
    host.remove(table.seat("Ben").pk)
    host.renew_code()
    own, code = f"/hands/{row.pk}/", table.table.code
    files = [f"{hand}export.{ending}" for hand in (own, shared) for ending in ("phh", "txt")]
    lists = ["/hands/", "/hands/export.phhs", "/hands/export.txt", "/account/data.json"]
    for path in (own, shared, *files, *lists):
        text = text_at(ben, path, table=table.id)
        assert "Ada" in text and code not in text + str(ben.get(path).headers), path
    assert code not in text_at(ben, "/profile/")
