"""Keys and tokens are found in any text file, and no command repeats them."""

import pytest

from endpoints_lint.engine import check
from endpoints_lint.facts import edits, read_submission, submission_facts
from endpoints_lint.facts.credentials import find_secrets, redact
from endpoints_lint.facts.read import limits
from endpoints_lint.facts.write.masked_config import without_credentials

# Made up, and put together here so that no scanner takes this file for a leak.
BODY = "q7Rk2" + "Vw9ZtB4nLc8" + "Hs3JdY6mPa1Ue5Gf0i"
KEY = "sk-" + BODY


@pytest.mark.parametrize(
    "text",
    [
        f"see {KEY}.",
        f"sk-proj-{BODY}",
        f"login('hf_{BODY}')",
        f"ghp_{BODY}",
        f"api_key: {BODY}",
        f'"apiKey": "{BODY}"',
        f"api_key: >-\n  {BODY}",
        f"api_key: &shared {BODY}",
        f"export HF_TOKEN={BODY}",
        f"vllm serve --api-key {BODY} --port 8000",
        f'["--api-key", "{BODY}"]',
        f"- name: API_KEY\n  value: {BODY}",
        f"curl -H 'Authorization: Bearer {BODY}'",
        f"https://ci:{BODY}@example.com/repo.git",
        f"https://example.com/v1?api_key={BODY}&n=1",
        f'os.getenv("API_KEY", "{BODY}")',
        f'requests.get(url, auth=("me", "{BODY}"))',
        f"mysql -u root -p{BODY}",
        f"proxy: me:{BODY}@host:8080",
        f"host/v1?code={BODY}",
        f"client-key-data: {BODY}",
        f"jwt: {BODY}",
        f"é api_key = '{BODY}'",
        f"-----BEGIN PRIVATE KEY-----\n{BODY}{BODY}\n-----END",
    ],
)
def test_a_live_key_is_found_and_masked(text):
    assert len(find_secrets(text)) == 1
    assert BODY[:8] not in redact(text) and BODY[-8:] not in redact(text)
    assert len(redact(text)) == len(text)


@pytest.mark.parametrize(
    "text",
    [
        "api_key: null",
        "api_key: EMPTY",
        "api_key: ${OPENAI_API_KEY}",
        "--api-key $API_KEY_2",
        "api_key: <your key 1>",
        "api_key: YOUR-API-KEY-1234",
        "api_key: '<redacted>'",
        "api_key: sk-" + "x" * 40,
        "HF_TOKEN=hf_" + "X" * 34,
        "api_key = os.environ['KEY_1']",
        "api_key=args.api_key_v2",
        "token = fetch_oauth2token(url)",
        "api_key:\n  provider2a: vault",
        "api_key_file: /run/secrets/key1a2b",
        "api_key: sha256:56d4cbbb4d29f4355bab4b9a39ccb717a14ad5ad",
        "api_key_sha256: 56d4cbbb4d29f4355bab4b9a39ccb717a14ad5ad",
        "cache_key: 56d4cbbb4d29f4355bab4b9a39ccb717a14ad5ad",
        "the token 56d4cbbb4d29f4355bab4b9a39ccb717a14ad5ad",
        '"time_to_first_token": 1.234567890123e10',
        "eos_token: <|end_of_text|>",
        "task-56d4cbbb4d29f4355bab4b9a39ccb717",
        "http://localhost:8000/v1 me@example.com",
        "Bearer authentication",
        "image: vllm:v0-11a2b3c4@sha256:56d4cbbb4d29f4355bab4b9a39ccb717",
    ],
)
def test_placeholders_names_and_hashes_are_no_secrets(text):
    assert not find_secrets(text)


@pytest.mark.parametrize(
    ("name", "text"), [(".env.local", f"DB={BODY}"), ("prod.env", "SECRET=swordfish"), ("api_key.txt", BODY)]
)
def test_a_file_s_name_can_make_a_value_a_secret(name, text):
    assert find_secrets(text, name) and not find_secrets(text, "notes.txt")


@pytest.mark.parametrize(
    "text",
    ["a: {pass: swordfish}", f"headers: {{X-Mine: {BODY}}}", f"a: 1 # {BODY} was the key", "pwd: 1234"],
)
def test_a_config_loses_what_could_be_a_secret_even_if_it_raises_no_alarm(text):
    masked = without_credentials(f"keep: {{pass: 2, max_tokens: 1234, tokenizer: a/b}}\n{text}").text
    assert masked.count("<redacted>") == 1 and "<redacted>" in masked.splitlines()[1]


def test_the_names_of_headers_are_no_secrets():
    text = "routing_headers: [X-Session-ID]\nheaders: {X-Route: us-east-one}\n"
    assert without_credentials(text).text == text


def test_nothing_in_a_published_submission_is_masked(corpus):
    facts = [fact for path in corpus.glob("*/*/") for fact in submission_facts(read_submission(path))]
    assert facts and [fact for fact in facts if "[redacted " in fact or fact.startswith("secret(")] == []


def facts_of(submission, predicate):
    return [fact for fact in submission_facts(submission) if fact.startswith(f"{predicate}(")]


def test_any_text_file_gives_its_secrets_and_blankness(example):
    root = example().root
    (root / "src/server/deep").mkdir()
    (root / "src/server/deep/run.sh").write_text(f"#!/bin/sh\n\nexport HF_TOKEN=hf_{BODY}\n")
    (root / "docs/notes.txt").write_text(f"Notes\r\n{KEY}\r\n", encoding="utf-16")
    (root / "docs/plot.png").write_bytes(b"\x89PNG\0\0 " + KEY.encode())
    (root / "docs/blank.md").write_text(" \n\t\n", encoding="utf-8-sig")
    (root / "docs/server.log").write_text(f"{KEY}\n" + "ready\n" * limits.SEARCHED_BYTES_PER_FILE)
    submission = read_submission(root)
    assert facts_of(submission, "secret") == [
        'secret("docs/notes.txt",2,"API key").',
        'secret("docs/server.log",1,"API key").',
        'secret("src/server/deep/run.sh",3,"Hugging Face token").',
    ]
    assert facts_of(submission, "blank") == ['blank("docs/blank.md").']
    assert facts_of(submission, "unsearched") == ['unsearched("docs/server.log").']


def test_a_file_searched_in_part_is_not_called_clean(example):
    root = example().root
    (root / "docs/server.log").write_text("ready\n" * limits.SEARCHED_BYTES_PER_FILE)
    assert [each.status for each in check(root).results if each.rule == "no-secrets"] == ["unknown"]


def test_an_edit_can_bring_a_secret_and_take_it_away(example):
    copy = example()
    path = f"{copy.curve.relative_to(copy.root)}/r16/config.yaml"
    assert facts_of(edits.set_field(read_submission(copy.root), path, "api_key", BODY), "secret")
    copy.set("r16/config.yaml", "api_key", BODY)
    stored = read_submission(copy.root)
    assert facts_of(edits.set_field(stored, path, "name", "x"), "secret") == facts_of(stored, "secret") != []
    assert not facts_of(edits.set_field(stored, path, "api_key", None), "secret")


@pytest.mark.slow
def test_no_command_repeats_a_secret(example, lint):
    copy = example()
    copy.set("r16/config.yaml", "endpoint_config", {"api_key": BODY, KEY: 1, "args": ["--api-key", BODY]})
    copy.set("r16/config.yaml", "env", [{"name": "API_KEY", "value": BODY}])
    copy.set("r16/point.yaml", "warmup.concurrency", KEY)
    copy.set("r16/point.yaml", "speculative_decoding.configuration", {"api_key": BODY})
    copy.set("r16/system_desc.json", "endpoint_url", f"https://example.com/?api_key={BODY}")
    copy.set("r24/accuracy_results.json", "accuracy_scores.0.dataset_name", KEY)
    faults = [f"api_key: {tag}{BODY}" for tag in ("!!int ", "!!bool ", "!!float ", "*", "!")]
    points = [path for path in sorted(copy.curve.glob("r*/config.yaml")) if path.parent.name != "r16"]
    for path, text in zip(points, [*faults, f"api_key: *{BODY}\t"], strict=False):
        path.write_text(text)
    for call in (["facts"], ["check", "-v"], ["check", "--format", "json"], ["classify"], ["explain"]):
        output = lint(*call, copy.root).output
        assert "r16" in output
        assert BODY[:12].lower() not in output.lower(), call


def test_masking_changes_no_verdict(example):
    def failed_rules():
        return {finding.rule for finding in check(copy.root).errors}

    copy = example()
    copy.set("r*/system_desc.json", "endpoint_url", f"https://example.com/?api_key={BODY}")
    assert "system-description-consistency" not in failed_rules()
    copy.set("r24/system_desc.json", "endpoint_url", f"https://example.com/?api_key={BODY[:-1]}z")
    assert "system-description-consistency" in failed_rules()
