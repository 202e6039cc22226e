"""A timeline as an iCalendar file of all-day events."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from uuid import NAMESPACE_URL, uuid5

import icalendar

from ...facts.quoting import printable
from ...queries.process.timeline import Timeline
from .timeline import MARKS, event_text

# A calendar takes only a higher SEQUENCE as an update, and nothing is kept between exports. So it counts
# the seconds since this day, which fit its 32 bits until 2088.
_FIRST_REVISION = datetime(2020, 1, 1, tzinfo=UTC)


def timeline_ics(timeline: Timeline, name: str | None = None) -> bytes:
    """An event keeps its UID when its day moves, so that a second import updates the first."""
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//endpoints-lint//timeline//EN")
    calendar.add("version", "2.0")
    label, now = printable(name or "MLPerf Endpoints"), datetime.now(UTC)
    starts = (event.date for event in timeline.events if event.name in ("checks_passed", "published"))
    identity = name or str(next(starts, timeline.events[0].date))
    notes = [*timeline.assumptions, *(f"{each.severity}: {each.message}" for each in timeline.findings)]
    seen: Counter[str] = Counter()
    for event in timeline.events:
        key = f"{event.name}/{event.about}"
        seen[key] += 1
        entry = icalendar.Event()
        entry.add("uid", str(uuid5(NAMESPACE_URL, printable(f"endpoints-lint/{identity}/{key}/{seen[key]}"))))
        entry.add("dtstamp", now)
        entry.add("sequence", (now - _FIRST_REVISION) // timedelta(seconds=1))
        entry.add("dtstart", event.date)
        entry.add("dtend", event.date + timedelta(days=1))
        marks = "".join(f" [{mark}]" for mark in event.marks)
        entry.add("summary", printable(f"{label}: {event_text(event)}{marks}"))
        lines = [event.clause, *(f"[{mark}]: {MARKS.get(mark, mark)}." for mark in event.marks), *notes]
        entry.add("description", "\n".join(map(printable, lines)))
        entry.add("transp", "TRANSPARENT")
        calendar.add_component(entry)
    encoded: bytes = calendar.to_ical()
    return encoded
