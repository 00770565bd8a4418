import re
from pathlib import Path

from examples import retail
from support_agent.testing import evaluate

FOLDER = Path(retail.__file__).parent


def test_its_scenarios_pass():
    assert evaluate(retail.build_agent, FOLDER / "scenarios").passed


def test_it_uses_only_the_public_api():
    imports = {
        name for path in FOLDER.rglob("*.py") for name in re.findall(r"from (support_agent\S*)", path.read_text())
    }
    assert imports == {"support_agent"}


def test_a_swap_changes_the_order_and_charges_the_gift_card():
    with retail.build_agent() as agent:
        conversation = agent.start("ada").id
        agent.respond(conversation, "In pending order #W0000001, modify the hoodie to blue in large, on my gift card")
        assert agent.respond(conversation, "yes").state == "answered"
        assert agent.deps.orders["#W0000001"]["items"][0]["item_id"] == "7002"
        assert agent.deps.users["ada"]["payment_methods"]["gift_1"]["balance"] == 5.5
