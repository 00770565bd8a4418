import asyncio
import threading
import time

from fastapi import FastAPI

from support_agent import Agent, Turn, demo
from support_agent.interfaces.http import create_app
from support_agent.storage.jobs import Jobs
from support_agent.testing.scripted import ScriptedModel
from tests.service.servers import KEY, answer, client_for, eventually, in_thread, problem

QUESTION = "What is your returns policy?"


class HeldModel(ScriptedModel):
    """Answers only once it is let go."""

    def __init__(self):
        super().__init__()
        self.waiting, self.let_go = 0, threading.Event()

    async def complete(self, prompt):
        self.waiting += 1
        while not self.let_go.is_set():
            await asyncio.sleep(0.01)
        return await super().complete(prompt)


def submit(api, question=QUESTION):
    response = api.post("/v1/ask", json={"question": question})
    assert response.status_code == 202, response.text
    return response.json()["id"]


def test_the_result_is_the_turn_that_ask_gives_on_any_worker(serve, store):
    one, other = serve(store), serve(store)
    turn = Turn.model_validate_json(answer(other, submit(one)).content)
    assert turn.model_dump(exclude={"seconds"}) == one.agent.ask(QUESTION).model_dump(exclude={"seconds"})
    assert "30 days" in turn.reply


def test_an_escalation_is_a_200_and_only_evidence_shows_the_rejected_draft(serve):
    draft = "Our couriers bring a box for you. [1]"
    api = serve(model=ScriptedModel(draft))
    job = submit(api)
    plain, full = answer(api, job), answer(api, job, evidence="true").json()
    assert (plain.status_code, plain.json()["state"]) == (200, "escalated")
    assert full.keys() - plain.json().keys() == {"evidence", "rejected_draft", "judge_output"}
    assert full["rejected_draft"] == draft
    assert "verdicts" in full["judge_output"][0]
    assert draft not in plain.text


def test_jobs_run_together_up_to_the_limit_and_the_rest_wait(serve, store):
    model = HeldModel()
    api = serve(store, model=model, http={"jobs_at_once": 3})
    jobs = [submit(api) for _ in range(7)]
    eventually(lambda: model.waiting == 3)
    pending = api.get(f"/v1/result/{jobs[0]}")
    model.let_go.set()
    assert (pending.status_code, pending.json()) == (202, {"id": jobs[0], "status": "pending"})
    assert {answer(api, job).json()["state"] for job in jobs} == {"answered"}


def test_a_job_is_held_by_one_worker_until_its_lease_lapses(store, monkeypatch):
    real = time.time
    with demo.build_agent(store=store) as agent:
        jobs = Jobs(agent.seam.store.database)
        for name in ("renewed", "dropped", "ended"):
            jobs.add(agent.start(id=name).id, QUESTION, 60, leased=True)
        assert jobs.claim(9) == []
        monkeypatch.setattr(time, "time", lambda: real() + 10)
        jobs.end("ended")
        jobs.renew(["renewed", "ended"])
        assert [jobs.claim(9), jobs.claim(9)] == [[("dropped", QUESTION)], []]


def test_a_mounted_app_takes_up_a_job_that_was_left(store):
    with demo.build_agent(store=store) as agent:
        Jobs(agent.seam.store.database).add(agent.start(id="left").id, QUESTION, 60, leased=False)
        host = FastAPI()
        host.mount("/help", create_app(agent, api_key=KEY))
        with in_thread(host) as url, client_for(f"{url}/help") as api:
            assert answer(api, "left").json()["state"] == "answered"


def test_a_result_expires_and_a_conversation_is_no_job(api, monkeypatch):
    job, real = submit(api), time.time
    answer(api, job)
    monkeypatch.setattr(time, "time", lambda: real() + 24 * 3600 + 1)
    assert problem(api.get(f"/v1/result/{job}")) == (404, "not-found")
    assert problem(api.get(f"/v1/result/{api.agent.start().id}")) == (404, "not-found")


def test_a_card_number_never_reaches_the_queue(serve, tmp_path):
    api = serve("sqlite:///store.db")
    answer(api, submit(api, "Can I pay with 4111 1111 1111 1111? My password is Tr0ub4dor"))
    assert not any(b"4111 1111" in path.read_bytes() for path in tmp_path.glob("store.db*"))
    assert not any(b"Tr0ub4dor" in path.read_bytes() for path in tmp_path.glob("store.db*"))


def test_a_job_that_fails_ends_with_an_error(api, monkeypatch):
    monkeypatch.setattr(api.agent, "aask", None)
    assert problem(answer(api, submit(api))) == (500, "internal-error")


def test_with_no_docs_the_refusal_says_to_ingest(serve):
    refused = serve(agent=Agent(intents=[], store="memory")).post("/v1/ask", json={"question": QUESTION})
    assert problem(refused) == (409, "not-configured")
    assert "ingest" in refused.text
