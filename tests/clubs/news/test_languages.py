"""What leaves the site is in its reader's language, whoever caused it."""

import re
from email import message_from_bytes, policy

import pytest
from django.test import Client
from django.utils.translation import override
from icalendar import Calendar

from accounts.models import User
from tests.clubs.club import browser_of, finished_night
from tests.clubs.news.words import cancel, connect, give_address, plan, subscribe, work
from tournaments.clubs.records import announce
from tournaments.clubs.signals import News
from tournaments.models import Webhook


def reading(language):
    return {"headers": {"Accept-Language": language}}


def test_each_letter_is_in_the_language_that_its_reader_chose_or_else_subscribed_in(club, time, mailoutbox):
    subscribe(club, "Ada", wants_plans=True)
    subscribe(club, "Ben", wants_plans=True, language="es")
    subscribe(club, "Cy", wants_plans=True, language="es")
    User.objects.filter(name="Cy").update(language="el")
    with override("el"):
        plan(club, "Friday")
        work(time)
    ada, ben, cy = (
        message_from_bytes(each.message().as_bytes(), policy=policy.default)
        for each in sorted(mailoutbox, key=lambda each: each.to)
    )
    assert ada["Subject"] == "[Thursday Club] Planned: Friday, Sunday 7 March, 14:00 (New York time)"
    assert ben["Subject"] == "[Thursday Club] En agenda: Friday, domingo 7 de marzo, 14:00 (hora de New York)"
    assert (
        cy["Subject"].strip() == "[Thursday Club] Νέα βραδιά: Friday, Κυριακή 7 Μαρτίου, 14:00 (ώρα New York)"
    )
    assert [each["Content-Language"] for each in (ada, ben, cy)] == ["en", "es", "el"]
    assert "Di si vienes:" in ben.get_content() and "Πες αν θα έρθεις:" in cy.get_content()


def test_the_question_to_a_new_address_is_in_the_language_of_the_page_that_asked(club, time, mailoutbox):
    give_address("Ben")
    browser_of("Ben").post(f"/c/{club.code}/alerts/", {"wants_plans": "on"}, **reading("es"))
    with override("en"):
        work(time)
    assert [each.subject for each in mailoutbox] == ["Confirma tu dirección para Fifth Street"]


def test_a_webhook_posts_in_its_managers_language_until_they_choose_another(club, chat, time):
    chat.allow()
    ada, path = browser_of("Ada"), f"/c/{club.code}/webhooks/"
    assert '<option value="es" selected>' in ada.get(path, **reading("es")).text.partition("new-webhook")[2]
    ada.post(path, {"address": chat.slack_url, "posts_evenings": "on"}, **reading("es"))
    with override("en"):
        plan(club, "Friday")
        work(time)
    assert chat.texts[0].startswith("Thursday Club: Friday ya tiene fecha\ndomingo 7 de marzo")

    change = f"{path}{Webhook.objects.get().pk}/"
    ada.post(change, {"do": "save", "posts_results": "on", "language": "el"})
    ada.post(change, {"do": "save", "posts_results": "on"})
    ada.post(change, {"do": "save", "posts_results": "on", "language": "xx"})
    announce(finished_night(club, "Ben", "Cy"), News.FINISHED)
    work(time, seconds=5)
    assert "2 παίκτες" in chat.texts[1] and "1η Ben" in chat.texts[1]


@pytest.mark.parametrize("stored", ["", "xx"])
def test_a_webhook_with_no_language_on_offer_posts_in_english(club, chat, time, stored):
    chat.allow()
    connect(club, chat.slack_url)
    Webhook.objects.update(language=stored)
    with override("el"):
        plan(club, "Friday")
        work(time)
    assert chat.texts[0].startswith("Thursday Club: Friday is planned")


def test_a_feed_is_in_its_members_language_and_not_that_of_the_calendar_that_fetches_it(club):
    page = browser_of("Ben").post(
        f"/c/{club.code}/alerts/calendar/", {"do": "start"}, follow=True, **reading("es")
    )
    path = re.search(r"/calendar/\w+\.ics", page.text)[0]
    cancel(plan(club, "Friday"))

    def entry():
        (event,) = Calendar.from_ical(Client().get(path, **reading("en")).content).walk("VEVENT")
        return event["summary"], event["status"]

    assert entry() == ("Se cancela: Friday", "CANCELLED")
    User.objects.filter(name="Ben").update(language="el")
    assert entry() == ("Ακυρώθηκε: Friday", "CANCELLED")


def test_a_recap_and_its_preview_follow_the_request_and_its_csv_stays_english(club):
    evening = finished_night(club, "Ben", "Cy")
    ada, path = browser_of("Ada"), f"/c/{club.code}/evenings/{evening.pk}/"
    ada.post(f"{path}publish/")
    page = ada.get(path, **reading("es"))
    assert "2 jugadores · jugada fuera\n\n1.º Ben\n2.º Cy" in page.context["as_text"]
    preview = Client().get(page.context["link"].link, **reading("el")).text
    assert re.search(r'og:description" content="1η Ben, 2η Cy', preview)
    csv = re.search(r'href="([^"]+)" download', page.text)[1]
    assert ada.get(csv, **reading("el")).getvalue() == ada.get(csv, **reading("en")).getvalue()
