"""The help's topics agree with the site: in the names of its buttons, and in the figures that they spell out."""

import re
from collections import defaultdict

import pytest

from accounts.looks import BACKS, FELTS
from accounts.models.friends import MAX_NOTE_CHARACTERS
from config.catalogues import files
from config.catalogues.extraction import SOURCES
from tables.help.topics import TOPICS
from tables.history import rates
from tournaments.running import rematches

TOPICS_DIR = "templates/help/topics/"


def plain(label):
    return re.sub(r'<span class="spoken">.*?</span>', "", label).strip(" .,…").casefold()


def in_bold(text):
    return re.findall(r"<(?:b|strong)>(.*?)</", text)


@pytest.mark.parametrize("language", files.translated_languages())
def test_a_topic_calls_a_button_what_the_site_calls_it(language):
    labels, paragraphs = defaultdict(set), []
    for domain in SOURCES:
        for message in files.read(language, domain):
            if message.pluralizable or not message.id:
                continue
            if all(path.startswith(TOPICS_DIR) for path, _line in message.locations):
                paragraphs.append(message)
            else:
                labels[plain(message.id)].add(plain(message.string))
    # A word in lower case is a term of poker that its sentence inflects.
    named = [
        (label, paragraph.string)
        for paragraph in paragraphs
        for label in in_bold(paragraph.id)
        if label[0].isupper() and plain(label) in labels
    ]
    assert len(named) > 50
    assert [
        (label, labels[plain(label)])
        for label, translation in named
        if labels[plain(label)].isdisjoint(map(plain, in_bold(translation)))
    ] == []


@pytest.mark.django_db
@pytest.mark.parametrize("language", files.translated_languages())
def test_every_topic_opens_with_the_links_that_it_has_in_english(client, language):
    def links(slug, language):
        page = client.get(f"/help/{slug}/", headers={"Accept-Language": language}).text
        assert f'<html lang="{language}"' in page
        return sorted(re.findall(r'<a [^>]*href="(.*?)"', page))

    for topic in TOPICS:
        english = links(topic.slug, "en")
        assert "" not in english and links(topic.slug, language) == english, topic.slug


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("slug", "words"),
    [
        ("people", f"up to {MAX_NOTE_CHARACTERS} characters"),
        ("history", f"A share of hands needs {rates.HANDS_FOR_A_SHARE} "),
        ("history", f"showdowns won {rates.SHOWDOWNS_FOR_A_SHARE} showdowns"),
        ("history", f"a win rate {rates.HANDS_FOR_A_WIN_RATE:,} hands"),
        ("history", f"in the prizes needs {rates.EVENTS_FOR_A_SHARE} "),
        ("history", f"return on entries {rates.EVENTS_FOR_A_RETURN}."),
        ("tournaments", f"up to {rematches.MAX_PLAYERS} players"),
        ("tournaments", f"after {rematches.MINUTES_TO_JOIN} minutes"),
    ],
)
def test_a_figure_that_is_written_out_is_the_one_in_force(client, slug, words):
    assert words in client.get(f"/help/{slug}/").text


@pytest.mark.django_db
def test_the_felts_and_backs_are_as_many_as_is_said(client):
    assert "five felts and five card backs" in client.get("/help/look-and-language/").text
    assert len(FELTS) == len(BACKS) == 5
