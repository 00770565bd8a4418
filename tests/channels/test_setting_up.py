import pytest
from click.testing import CliRunner

from support_agent import ConfigError
from support_agent.channels import Chatwoot
from support_agent.interfaces.cli import main
from tests.channels.stand_ins import SECRET, ChatwootStandIn, ZendeskStandIn

ZENDESK = {"client_id": "agent", "client_secret": "client-secret", "secret": SECRET}


def check(group, **settings):
    result = CliRunner().invoke(
        main, ["channels"], env={f"SUPPORT_AGENT_{group}__{name}".upper(): value for name, value in settings.items()}
    )
    return result.exit_code, result.output


@pytest.mark.parametrize(
    ("change", "status", "said"),
    [
        ({}, 0, "chatwoot: the credentials work"),
        ({}, 0, "so that is untried"),
        ({"secret": ChatwootStandIn.TOKEN}, 1, "the same as the token"),
        ({"token": "stale"}, 1, "doesn't know the token"),
        ({"token": "persons-token"}, 1, "is a person's"),
        ({"teams": "3"}, 2, "SUPPORT_AGENT_CHATWOOT__TEAMS: Write reason=value"),
        ({"mode": "on"}, 2, "'draft' or 'live'"),
        ({"mode": "live", "live": "order_status"}, 2, "answers every intent"),
        ({"url": "chat.example"}, 2, "must look like https://"),
    ],
)
def test_the_command_checks_chatwoot(closing, change, status, said):
    desk = closing(ChatwootStandIn())
    code, output = check("chatwoot", **{"url": desk.url, "token": desk.TOKEN, "secret": SECRET} | change)
    assert (code, said in output, SECRET in output) == (status, True, False), output


@pytest.mark.parametrize(
    ("change", "status", "said"),
    [
        ({"groups": "fraud=11, default=12"}, 0, "zendesk: the credentials work"),
        ({"secret": "", "tickets": "true"}, 0, "zendesk: the credentials work"),
        ({"client_secret": "stale"}, 1, "refused the client's id or secret"),
        ({"secret": "stale"}, 1, "The secret isn't that of the webhook 'Agent'"),
        ({"refresh_token": "first"}, 2, "Set SUPPORT_AGENT_STORE"),
        ({"refresh_token": "used", "token_store": "sqlite:///tokens.db"}, 1, "Authorize the client again"),
        ({"groups": "default=99"}, 1, "The group 99"),
        ({"secret": ""}, 2, "Set its SECRET"),
    ],
)
def test_the_command_checks_zendesk(closing, change, status, said):
    desk = closing(ZendeskStandIn())
    code, output = check("zendesk", **{"url": desk.url, **ZENDESK} | change)
    assert (code, said in output) == (status, True), output


@pytest.mark.parametrize(
    ("change", "status", "said"),
    [
        ({"endpoint": "https://shop.example/"}, 1, "No webhook posts to /channels/zendesk"),
        ({"status": "inactive"}, 1, "must be active"),
        (None, 0, "the signing secret is untried"),
    ],
)
def test_the_command_checks_zendesks_webhook(closing, change, status, said):
    desk = closing(ZendeskStandIn())
    desk.webhooks = change and [desk.webhooks[0] | change]
    code, output = check("zendesk", url=desk.url, **ZENDESK)
    assert (code, said in output) == (status, True), output


def test_the_command_keeps_the_refresh_token_that_it_is_given_in_exchange(closing, monkeypatch):
    desk = closing(ZendeskStandIn())
    monkeypatch.setenv("SUPPORT_AGENT_STORE", "sqlite:///store.db")
    for _ in range(2):
        assert check("zendesk", url=desk.url, refresh_token="first", **ZENDESK)[0] == 0
        desk.tokens.clear()


def test_the_command_says_when_there_is_no_channel():
    assert "No channel is set up" in check("chatwoot")[1]


def test_an_unknown_live_intent_is_refused_at_the_start(rig_for):
    with pytest.raises(ConfigError, match="no intent called 'refunds'"):
        rig_for(Chatwoot("https://chat.example", token="t", secret="s", live=["refunds"]))
