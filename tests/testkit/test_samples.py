from datetime import UTC, datetime
from typing import Annotated

import pytest
from pydantic import Field, create_model

from support_agent import Access, tool
from support_agent.testing.samples import Samples


@pytest.mark.parametrize(
    ("kind", "bounds"),
    [(int, {"gt": 0, "lt": 100}), (int, {"le": -5}), (float, {"gt": 0, "lt": 1}), (float, {"gt": 0, "le": 0.5})],
)
def test_made_up_numbers_keep_within_their_bounds(kind, bounds):
    Rate = create_model("Rate", share=(Annotated[kind, Field(**bounds)], ...))

    @tool(access=Access.PUBLIC)
    def get_rate() -> Rate: ...

    samples = Samples(get_rate, datetime.now(UTC))
    shares = [samples.record({})["share"], *samples.edges()["share"]]
    assert [Rate(share=share).share for share in shares] == shares
