from datetime import UTC, date, datetime

import pytest

from support_agent.core.errors import ConfigError
from support_agent.handoff import OpeningHours
from tests.storage.gifts import build, escalated

OFFICE = "Mon-Fri 09:00-12:30, monday - FRIDAY 13:30–17:00, Sat 10:00-14:00"


@pytest.mark.parametrize(
    ("week", "now", "reopens"),
    [
        (OFFICE, "04 08:59", "04 09:00"),  # 4 January 2027 is a Monday
        (OFFICE, "04 09:00", None),
        (OFFICE, "04 12:30", "04 13:30"),
        (OFFICE, "04 17:00", "05 09:00"),
        (OFFICE, "09 14:00", "11 09:00"),
        (OFFICE, "05 18:00", "08 09:00"),  # past both holidays
        ("Fri-Mon 22:00-06:00", "05 05:59", None),
        ("Fri-Mon 22:00-06:00", "05 06:00", "08 22:00"),
        ("Mon-Sun 00:00-24:00", "10 23:59", None),
    ],
)
def test_when_people_are_next_there(week, now, reopens):
    hours = OpeningHours(week, holidays=[date(2027, 1, 6), "2027-01-07"])
    found = hours.reopens(datetime.fromisoformat(f"2027-01-{now}"))
    assert (found and f"{found:%d %H:%M}") == reopens


@pytest.mark.parametrize("week", ["", "weekdays 09:00-17:00", "Mon-Fri", "Mon 9-5", "Mon 09:00-25:00"])
def test_unreadable_hours_show_the_form(week):
    with pytest.raises(ConfigError, match="Mon-Fri 09:00-17:30"):
        OpeningHours(week)


@pytest.mark.parametrize(("hour", "away"), [(15, False), (16, True)])
def test_the_notice_says_when_the_team_is_back_in_the_shops_own_summer_time(hour, away):
    friday = datetime(2027, 7, 2, hour, 30, tzinfo=UTC)
    hours = OpeningHours("Mon-Fri 09:00-17:00")
    with build("memory", hours=hours, timezone="Europe/London", clock=lambda: friday) as agent:
        reply = escalated(agent).reply
    assert ("back on 5 July 2027 at 09:00" in reply) is away
