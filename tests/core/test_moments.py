from dataclasses import replace

import pytest

from delvebot import Moment, Span, say
from delvebot._delivery.drafting import in_known_styles
from delvebot._words import fitting
from delvebot._words.wording import Reader
from tests.core.network import PLAIN

NOVEMBER = 1_700_000_000
JULY = 1_720_000_000


@pytest.mark.parametrize(
    ("moment", "language", "words"),
    [
        (Moment(NOVEMBER, "Europe/Budapest"), "en", "Tue, Nov 14, 11:13 PM (Budapest)"),
        (Moment(JULY, "Europe/Budapest"), "hu", "júl. 3., Sze 11:46 (Budapest)"),
        (Moment(NOVEMBER, "America/New_York"), "es", "mar, 14 nov, 17:13 (Nueva York)"),
        (Moment(NOVEMBER, "Etc/GMT-2"), "en", "Wed, Nov 15, 12:13 AM (UTC+02:00)"),
        (Moment(NOVEMBER, "UTC+05:30"), "en", "Wed, Nov 15, 3:43 AM (UTC+05:30)"),
        (Moment(NOVEMBER + 0.5), "en", "Tue, Nov 14, 10:13 PM (UTC)"),
        (Moment(NOVEMBER, "Middle/Earth"), "en", "Tue, Nov 14, 10:13 PM (UTC)"),
        (Moment(NOVEMBER, ""), "en", "Tue, Nov 14, 10:13 PM (UTC)"),
    ],
)
def test_a_moment_names_its_weekday_and_its_zone(moment, language, words):
    assert say(moment, language).split() == words.split()


def test_only_a_transport_with_local_times_gets_a_time_span():
    spans = Reader().spans(["By ", Moment(NOVEMBER)])
    assert in_known_styles(spans, PLAIN) == [Span("By "), Span(say(Moment(NOVEMBER)))]
    _by, time = in_known_styles(spans, replace(PLAIN, local_times=True))
    assert (time.style, time.at) == ("time", NOVEMBER)


def test_a_long_message_is_not_cut_inside_a_time():
    spans = Reader().spans(["The game goes on until ", Moment(NOVEMBER)])
    assert fitting.split(spans, 40) == [spans[:1], spans[1:]]
