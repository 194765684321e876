from tables.play.host_controls import Host
from tests.tables.history.playing import words_of


def test_the_lobby_says_that_a_table_is_paused_or_closing(felt, client):
    table = felt("Ada", "Ben", is_private=False)
    table.deal()
    host = Host(**table.by("Ada"))

    def listing():
        return words_of(client.get("/", headers={"HX-Target": "listing"}).text)

    assert "2/6 Join" in listing() and "paused" not in listing()
    host.pause(True)
    assert "· paused" in listing()
    host.close()
    assert "2/6 Closing" in listing()
