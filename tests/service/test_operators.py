import pytest
from pydantic import ValidationError

from support_agent.interfaces.setting_groups import HttpSettings
from tests.service.servers import KEY, begin, client_for, problem, say, serving


def test_an_operators_key_cannot_vouch_speak_for_a_customer_or_erase(api):
    path, theirs = begin(api), {"Authorization": f"Bearer {api.agent.seam.store.operators.add('Kim')}"}
    posts = ["/v1/conversations", f"{path}/messages", f"{path}/verify", f"{path}/feedback", "/v1/ask"]
    for method, refused in [*(("POST", each) for each in posts), ("DELETE", "/v1/customers/cus_ada")]:
        assert problem(api.request(method, refused, headers=theirs)) == (403, "not-allowed")
    assert api.post(f"{path}/takeover", headers=theirs).json()["operator"] == "Kim"
    assert len(api.get("/v1/conversations", params={"view": "mine"}, headers=theirs).json()) == 1


def test_closing_is_refused_over_an_unseen_message_and_a_reply_is_sent_once(api):
    path = begin(api, customer_id="cus_ada")
    ticket = say(api, path, "I want to talk to a person").json()["ticket"]["id"]
    assert [api.post(f"{path}/reply", json={"text": "Hi", "message_id": 1}).json()["turns"] for _ in "ab"] == [2, 2]
    say(api, path, "One more thing")
    assert problem(api.post(f"/v1/tickets/{ticket}/close", json={"seen": 2})) == (409, "unread")
    assert api.post(f"/v1/tickets/{ticket}/close").status_code == 200
    assert say(api, path, "Where is ORD-1005?").json()["state"] == "answered"


def test_the_demo_shop_lasts_as_long_as_its_store():
    replies = []
    for messages in (["Cancel ORD-1004", "yes"], ["Where is ORD-1004?"]):
        with serving(api_key=KEY) as server, client_for(server.url) as api:
            path = begin(api, customer_id="cus_ada")
            replies += [say(api, path, message).json()["reply"] for message in messages]
    assert "cancelled" in replies[-1]


def test_a_widgets_origins_are_exact():
    given = HttpSettings(widget_origins="https://Shop.example:443/, http://localhost:3000")
    assert given.widget_origins == ["https://shop.example", "http://localhost:3000"]
    for loose in ("*", "shop.example", "https://*.shop.example", "https://shop.example/help", "https://a.example; x"):
        with pytest.raises(ValidationError, match="origin in full"):
            HttpSettings(widget_origins=loose)
