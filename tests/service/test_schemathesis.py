import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.service.servers import KEY


@pytest.fixture
def over_a_socket():
    return True


@pytest.mark.parametrize("mode", list(GenerationMode))
def test_no_request_gets_a_5xx_or_an_undocumented_body(serve, mode):
    api = serve(http={"codes_per_hour": 1000})
    schema = schemathesis.openapi.from_url(f"{api.base_url}/openapi.json")
    session = api.post("/chat/conversations").json()
    statuses = set()

    for operation in (result.ok() for result in schema.get_all_operations()):
        if mode is GenerationMode.NEGATIVE and not (operation.body or operation.query):
            continue

        @settings(
            max_examples=5, derandomize=True, deadline=None, phases=[Phase.generate], suppress_health_check=HealthCheck
        )
        @given(case=operation.as_strategy(generation_mode=mode), real=st.sampled_from([True, False]))
        def check(case, real):
            if real and "conversation_id" in case.path:  # or every request would stop at a 404
                case.path_parameters["conversation_id"] = session["conversation_id"]
            bearer = session["token"] if case.path.startswith("/chat") else KEY
            response = case.call(headers={"Authorization": f"Bearer {bearer}"})
            assert response.status_code < 500, case.as_curl_command()
            case.validate_response(response, checks=[response_schema_conformance])
            statuses.add(response.status_code)

        check()
    assert statuses >= ({200, 201, 202, 404} if mode is GenerationMode.POSITIVE else {422})
