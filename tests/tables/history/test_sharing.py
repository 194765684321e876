from tables.play import seat_actions
from tests.tables.history.playing import browser_of, fold_a_hand, share, text_at


def test_a_link_shows_names_but_not_the_way_to_a_private_table(felt):
    table = felt("Ada", "Benedict", title="Friday <night>")
    row = fold_a_hand(table)
    link = share(browser_of("Benedict"), row)
    page = text_at(browser_of(None), link)
    assert "As Benedict saw it" in page and "Friday &lt;night&gt;, hand 1" in page
    for text in (page, *(text_at(browser_of(None), f"{link}export.{kind}") for kind in ("phh", "txt"))):
        assert table.table.code not in text and table.table.spaced_code not in text
    assert len(link.split("/")[-2]) == 32 and browser_of(None).get(f"{link}).").status_code == 200


def test_hidden_names_are_nowhere_in_the_page_or_its_file(felt):
    row = fold_a_hand(felt("Adelaide", "Benedict"))
    link = share(browser_of("Benedict"), row, "hidden")
    page = text_at(browser_of(None), link)
    assert "As Player 2 saw it" in page
    for text in (page, text_at(browser_of(None), f"{link}export.phh")):
        assert not any(word in text for word in ("Adelaide", "Benedict", "2027"))
    assert browser_of(None).get(f"{link}export.txt").status_code == 404


def test_a_link_stays_the_same_until_its_own_player_withdraws_it(felt):
    row = fold_a_hand(felt("Ada", "Ben"))
    ada, ben, visitor = map(browser_of, ("Ada", "Ben", None))
    named, hidden = share(ada, row), share(ada, row, "hidden")
    assert len({named, share(ada, row), hidden, share(ben, row)}) == 3
    stop = (f"/hands/{row.pk}/share/", {"names": "shown", "stop": "yes"})
    ben.post(*stop)
    assert visitor.get(named).status_code == 200
    ada.post(*stop)
    assert [visitor.get(path).status_code for path in (named, f"{named}export.phh", hidden)] == [
        404,
        404,
        200,
    ]
    assert share(ada, row) != named


def test_a_hand_leads_to_its_table_only_while_the_player_sits_there(felt):
    table, ben = felt("Ada", "Ben"), browser_of("Ben")
    path = f"/hands/{fold_a_hand(table).pk}/"
    assert f'href="/tables/{table.id}/"' in text_at(ben, path)
    assert ben.get(f"/tables/{table.id}/").url == table.table.get_absolute_url()
    seat_actions.leave(**table.by("Ben"))
    assert f'href="/tables/{table.id}/"' not in text_at(ben, path)
    assert table.table.code not in text_at(ben, path) + text_at(ben, "/hands/")
