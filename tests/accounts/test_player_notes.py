import json
from dataclasses import replace

import pytest

from accounts.friends import notes
from accounts.models import PlayerNote
from accounts.refusal import Refused
from config.privacy import erasure
from config.privacy.download import own_data
from tests.support.friends import post
from tests.support.vocabulary import client_of, known

pytestmark = pytest.mark.usefixtures("db")


def write(author, subject, text):
    return notes.write(user=known(author), other=known(subject), text=text)


def note(author, subject):
    return notes.note_on(known(subject), by=known(author))


def test_a_note_is_cleaned_replaced_and_deleted_by_emptying_it():
    write("Ada", "Ben", "First")
    write("Ada", "Ben", " Bluffs \0the\u202e river\r\n\r\nFolds  to raises ")
    assert (note("Ada", "Ben"), note("Ben", "Ada")) == ("Bluffs the river\nFolds to raises", "")
    post(known("Ada"), f"/account/friends/{known('Ben').pk}/note/")
    assert not PlayerNote.objects.exists()


def test_what_is_refused_leaves_the_note_as_it_was(time, monkeypatch):
    time.move_to(time.now)
    write("Ada", "Ben", "🂡" * 500)
    with pytest.raises(Refused, match="500 characters, and this has 501"):
        write("Ada", "Ben", "x" * 501)
    with pytest.raises(Refused, match="other players"):
        write("Ada", "Ada", "Me")
    monkeypatch.setattr(notes, "MAX_NOTES", 1)
    with pytest.raises(Refused, match="Delete one"):
        write("Ada", "Cy", "One too many")
    write("Ada", "Ben", "Kept")
    monkeypatch.setattr(notes, "SAVES", replace(notes.SAVES, limit=0))
    with pytest.raises(Refused, match="too many notes"):
        write("Ada", "Ben", "Again")
    assert list(PlayerNote.objects.values_list("text", flat=True)) == ["Kept"]


def test_a_note_is_in_its_authors_download_and_friends_page_only():
    write("Ada", "Ben", "<b>Bluffs")
    downloads = {name: "".join(own_data(known(name))) for name in ("Ada", "Ben")}
    assert json.loads(downloads["Ada"])["player_notes"] == [{"subject_name": "Ben", "text": "<b>Bluffs"}]
    assert "&lt;b&gt;Bluffs" in client_of(known("Ada")).get("/account/friends/").text
    assert "Bluffs" not in downloads["Ben"] + client_of(known("Ben")).get("/account/friends/").text


def test_notes_go_with_either_account_and_none_comes_after():
    for author, subject in (("Ada", "Ben"), ("Ben", "Cy"), ("Ada", "Cy")):
        write(author, subject, f"On {subject}")
    erasure.erase(ben := known("Ben"))
    with pytest.raises(Refused, match="deleted"):
        notes.write(user=known("Ada"), other=ben, text="Late")
    assert list(PlayerNote.objects.values_list("author__name", "text")) == [("Ada", "On Cy")]
