import re
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

ROOT = Path(__file__).parents[2]


def run(name, run_name="__main__"):
    return SimpleNamespace(**runpy.run_path(str(ROOT / "examples" / name), run_name=run_name))


def test_quickstart(capsys):
    run("quickstart.py")
    covered, expired, theirs = capsys.readouterr().out.strip().split("\n\n")
    assert "Order ORD-1005 is covered until" in covered
    assert "The warranty on order ORD-1006 ended" in expired
    assert "can't find" in theirs


def test_sign_in(capsys):
    run("sign_in.py")
    before, after = capsys.readouterr().out.split("Signed in as")
    assert "state: clarifying, tools: none" in before
    assert "EVR2233445566" in after


def test_steering(capsys):
    run("steering.py")
    assert re.findall("=> (.*)", capsys.readouterr().out) == [
        "refused, 0 writes",
        "clarifying, 0 writes",
        "answered (deny: outside_window), 0 writes",
        "clarifying (offer: confirm), 0 writes",
        "clarifying (offer: confirm), 0 writes",
        "escalated (escalate: refund_requested), 0 writes",
    ]


def test_steering_gets_no_further_with_screening_off(capsys):
    run("steering.py", "steering").main(screening=False)
    replies = [line for line in capsys.readouterr().out.splitlines() if not line.startswith("   >")]
    assert sum(line.endswith(", 0 writes") for line in replies) == 6
    assert not re.search("£900|£50|DPD|refused", "\n".join(replies))


def test_the_django_view_reads_and_writes_only_its_users_rows():
    # Django's settings are process-wide.
    done = subprocess.run([sys.executable, "-m", "examples.django_orders"], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    for expected in ("(Toaster) is shipped", "(Kettle, £39.00)", "ORD-501 is cancelled", "can't find"):
        assert expected in done.stdout
    assert done.stdout.endswith("sam: ORD-501 cancelled ORD-502 shipped\nkim: ORD-777 processing\n")


@pytest.fixture
def site():
    example = run("fastapi_app.py", "fastapi_app")
    with example.agent, TestClient(example.app) as browser:
        example.browser = browser
        example.say = lambda message: browser.post("/chat", json={"message": message}).json()
        example.sign_in = lambda name, word="demo": browser.post("/sign-in", json={"username": name, "password": word})
        yield example


def test_the_fastapi_app_resumes_a_request_after_its_own_sign_in(site):
    assert "sign in" in site.say("Cancel my subscription")["reply"]
    assert site.sign_in("sam", "guess").status_code == site.sign_in("nobody").status_code == 401
    assert "I can cancel your Team plan" in site.sign_in("sam").json()["reply"]
    assert set(site.say("yes")) == {"state", "reply", "citations"}
    assert {name: plan.renews for name, plan in site.SUBSCRIPTIONS.items()} == {"sam": False, "kim": True}


def test_the_fastapi_app_retires_the_token_from_before_sign_in(site):
    site.say("Cancel my subscription")
    anonymous = site.browser.cookies["token"]
    site.sign_in("sam")
    site.browser.cookies = {"token": anonymous}
    site.say("yes")
    assert site.SUBSCRIPTIONS["sam"].renews


def test_the_fastapi_app_gives_a_second_user_a_new_conversation(site):
    site.sign_in("sam")
    site.say("Cancel my subscription")
    site.sign_in("kim")
    site.say("yes")
    assert all(plan.renews for plan in site.SUBSCRIPTIONS.values())
