"""Which answers tell a page that the site has been upgraded."""

import pytest
from django.urls import reverse

pytestmark = [pytest.mark.once, pytest.mark.django_db]


def told(client, page, **headers):
    answer = client.get(reverse("notices"), headers={"HX-Current-URL": f"http://testserver{page}", **headers})
    return [name for name in ("HX-Trigger", "HX-Refresh") if name in answer]


def test_only_a_page_of_another_version_is_told(client, settings):
    assert f'"Page-Version": "{settings.PAGE_VERSION}"' in client.get("/").text
    assert told(client, "/", **{"Page-Version": settings.PAGE_VERSION}) == []
    assert told(client, "/", **{"Page-Version": "0ld"}) == ["HX-Trigger"]


@pytest.mark.parametrize(
    ("page", "is_reloaded"),
    [
        ("/", True),
        ("/t/K7M4QX/", True),
        ("/tournaments/new/event/", False),
        ("/nowhere/", False),
        ("[", False),
    ],
)
def test_a_page_of_release_1_is_reloaded_unless_it_is_a_form(client, page, is_reloaded):
    assert told(client, page) == ["HX-Refresh"] * is_reloaded
