import logging

import pytest
from django.core.exceptions import DisallowedHost
from django.db import OperationalError
from psycopg_pool import PoolTimeout
from redis import ConnectionError

from config.logs.formatter import Formatter
from engine.cards import parse_cards


def logged(error, cause=None):
    error.__cause__ = cause
    return Formatter().format(
        logging.makeLogRecord({"msg": "Table 7, hand 12", "exc_info": (type(error), error, None)})
    )


def test_a_log_line_has_no_card_however_it_is_spelt():
    (card,) = parse_cards("Td")
    line = logged(KeyError(card, f"deck 2c{card}As", card.name, "10♦"))
    assert line == "Table 7, hand 12\nKeyError: (??, 'deck ??', '??', '??')"


def test_a_server_that_is_down_takes_one_line():
    assert logged(ConnectionError("Refused.")) == "Redis cannot be used: Refused."
    assert logged(OperationalError("waited"), PoolTimeout()).startswith("PostgreSQL is down")


def test_a_request_for_another_host_takes_one_line_that_names_the_setting(rf, settings):
    settings.ALLOWED_HOSTS = ["poker.example"]
    with pytest.raises(DisallowedHost) as caught:
        rf.get("/", headers={"Host": "other.example"}).get_host()
    assert logged(caught.value) == (
        "Invalid HTTP_HOST header: 'other.example'. The site answers at FIFTHSTREET_URL."
    )
