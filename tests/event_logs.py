"""Writes an invented event log, in the client's format."""

import json


def write_log(path, requests, concurrency, seconds_each, ended=True, text_bytes=0):
    """Each user's requests follow each other, and take equally long."""
    each, text = round(seconds_each * 10**9), json.dumps("word " * (text_bytes // 5))
    with path.open("w") as log:

        def event(kind, time, request="", data="null"):
            log.write(
                f'{{"event_type":"{kind}","timestamp_ns":{time},"sample_uuid":"{request}","data":{data}}}\n'
            )

        event("session.start_performance_tracking", 0)
        for number in range(requests):
            start, request = number // concurrency * each, f"{number:032x}"
            event("sample.issued", start, request, f'["PromptData",{text}]')
            event("sample.recv_first", start + each // 10, request)
            event("sample.complete", start + each, request, f'["TextModelOutput",{text}]')
        for kind in ("session.stop_performance_tracking", "session.ended") * ended:
            event(kind, start + each)
