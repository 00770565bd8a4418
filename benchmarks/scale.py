"""Whether a turn, the process's memory, the tickets or the console's queue slows or swells as the store grows.

Large stores are filled by copying the rows of real conversations. They take about 2.5 GB of temporary space.
Memory is read from /proc, so that part needs Linux. With --postgres URL, the console's two stores are schemas of that
database, which are dropped afterwards.
"""

import argparse
import itertools
import random
import resource
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import sqlalchemy as sa
from timing import race, report, timed

from support_agent import Limits, demo

QUESTIONS = itertools.cycle(["Where is my order ORD-1005?", "Where is my order ORD-1001?"])
# What a column is in copy number n. None leaves it to the database.
COPIED = {
    "conversations": {"id": "id || tail", "ticket_id": "ticket_id || tail"},
    "turns": {"conversation_id": "conversation_id || tail"},
    "tickets": {"id": "id || tail", "conversation_id": "conversation_id || tail"},
    "escalations": {"id": None, "ticket_id": "ticket_id || tail"},
    "outbox": {"ticket_id": "ticket_id || tail"},
}
# For the console, each ticket has its own customer and order number, and half are closed.
VARIED = {
    "conversations": {
        "customer_id": "'cus_' || n",
        "ticket_id": "CASE WHEN n % 2 = 0 THEN ticket_id || tail END",
        "updated_at": "updated_at - n",
    },
    "turns": {
        "message": "message || ' ORD-' || n || CASE WHEN n % 2 = 0 THEN ' even' ELSE ' odd' END",
        "at": "at - n",
    },
    "tickets": {"status": "CASE WHEN n % 2 = 0 THEN 'open' ELSE 'closed' END"},
}


def shop(path, **options):
    return demo.build_agent(
        store=f"sqlite:///{path}", limits=Limits(conversation_turns=10**6, repeats=10**6), **options
    )


def multiply(agent, size, varied=None):
    """From the one conversation in the store to this many. Returns their ids."""
    numbers = f"WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < {size - 1})"
    copies = f"({numbers} SELECT n, 'x' || (1000000 + n) AS tail FROM c) copies"
    with agent.seam.store.database.transaction("bulk") as connection:
        for table, changed in COPIED.items():
            columns = {each["name"]: each["name"] for each in sa.inspect(connection).get_columns(f"support_{table}")}
            columns |= changed | (varied or {}).get(table, {})
            values = {name: value for name, value in columns.items() if value}
            select = f"SELECT {', '.join(values.values())} FROM {copies} CROSS JOIN support_{table}"
            connection.execute(sa.text(f"INSERT INTO support_{table} ({', '.join(values)}) {select}"))
        return connection.scalars(sa.text("SELECT id FROM support_conversations")).all()


def asking(agent, conversations):
    def run(batch):
        for conversation in itertools.islice(conversations, batch):
            assert agent.respond(conversation, next(QUESTIONS)).state == "answered"

    return run


def turns(folder, stored, rounds=15, batch=200):
    with shop(folder / "full.db") as seed:
        asking(seed, itertools.repeat(seed.start("cus_ada").id))(10)
        old = multiply(seed, stored // 10)
    with shop(folder / "empty.db") as empty, shop(folder / "long.db") as long, shop(folder / "full.db") as full:
        talking = asking(long, itertools.repeat(long.start("cus_ada").id))
        talking(999 - batch)
        needed = (rounds + 1) * batch
        contenders = {
            "a first turn, on a new store": asking(empty, iter([empty.start("cus_ada").id for _ in range(needed)])),
            "turn 1,000 and on": talking,
            f"a first turn, after {stored:,}": asking(full, iter([full.start("cus_ada").id for _ in range(needed)])),
            f"any old conversation, after {stored:,}": asking(
                full, itertools.cycle(random.Random(0).sample(old, len(old)))
            ),
        }
        report(race(contenders, rounds, batch), "a first turn, on a new store")
    (folder / "full.db").unlink()


def memory(folder, count):
    """No two messages are the same, so a cache without a bound would show."""
    messages = [
        "Where is ORD-1005? It is call {}",
        "Cancel ORD-1004, case {}",
        "no",
        "I need a human, for the {}th time",
    ]
    with shop(folder / "memory.db", destinations=[lambda notice: None]) as agent:
        for number in range(count):
            if number % 8 == 0:
                conversation = agent.start("cus_ada").id
            agent.respond(conversation, messages[number % 4].format(number), message_id=str(number))
            if number + 1 in (count // 10, count // 2, count):
                resident = int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20
                print(f"memory after {number + 1:,} turns: {resident:.1f} MB", flush=True)
    print()


def queue(path, count):
    """An agent with this many open tickets, none of them delivered yet."""
    with shop(path, destinations=[lambda notice: None]) as seed:
        seed.seam.store.stop_delivering()
        seed.respond(seed.start("cus_ada").id, "I want a refund for ORD-1001")
        multiply(seed, count)
    return shop(path)


def tickets(folder, most):
    with queue(folder / "few.db", most // 100) as few, queue(folder / "many.db", most) as many:
        jobs = {
            "a page of 100": lambda agent: agent.tickets("open", limit=100),
            "the closed ones": lambda agent: agent.tickets("closed"),
            "a new ticket": lambda agent: agent.respond(agent.start("cus_ada").id, "I want a person"),
            "the next to deliver": lambda agent: agent.seam.store.outbox.claim("<lambda>", 60),
        }
        sizes = {f"{most // 100:,} tickets": few, f"{most:,} tickets": many}
        for name, job in jobs.items():
            contenders = {
                f"{name}, with {size}": lambda batch, job=job, agent=agent: [job(agent) for _ in range(batch)]
                for size, agent in sizes.items()
            }
            report(race(contenders, rounds=9, batch=10), next(iter(contenders)))
        for size, agent in sizes.items():
            started, after, read = time.process_time(), None, 0
            while page := agent.tickets(after=after, limit=500):
                after, read = page[-1].id, read + len(page)
            print(f"reading all of {size}: {(time.process_time() - started) / read * 1e6:.0f} µs of CPU each")


def fill_console(agent, size):
    agent.respond(agent.start("cus_ada").id, "I want to talk to a person")
    multiply(agent, size, VARIED)
    print(f"Indexing {size:,} conversations took {timed(agent.conversations, 'person')[0]:.1f} s.")
    if not agent.seam.store.database.is_sqlite:
        with agent.seam.store.database.transaction("bulk") as connection:  # as autovacuum soon would
            for table in (*COPIED, "words"):
                connection.exec_driver_sql(f"ANALYZE support_{table}")


def console_jobs(agent):
    find, listing = agent.conversations, agent.seam.store.listing
    deep = find(view="open", oldest_first=True, limit=100)[-1].cursor
    return {
        "the open queue": lambda: find(view="open"),
        "a page near its end": lambda: find(view="open", after=deep),
        "closed tickets": lambda: find(view="closed"),
        "all conversations": lambda: find(),
        "the views' counts": lambda: listing.counts("Kim"),
        "the queue with its counts": lambda: (find(view="open"), listing.counts("Kim")),
        "search: a customer": lambda: find("cus_500"),
        "search: an order": lambda: find("ORD-500"),
        "search: words that all have": lambda: find("talk person", view="open"),
        "search: a word that none has": lambda: find("zebra"),
        "search: a common word, in a view with none": lambda: find("person", view="taken_over"),
        "search: common words that never meet": lambda: find("odd even"),
    }


def schema_in(postgres, stack, size):
    import psycopg

    admin, schema = stack.enter_context(psycopg.connect(postgres, autocommit=True)), f"queue_{size}"
    admin.execute(f"CREATE SCHEMA {schema}")
    stack.callback(admin.execute, f"DROP SCHEMA {schema} CASCADE")
    return sa.make_url(postgres).update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(False)


def console(folder, most, postgres):
    sizes = (most // 100, most)
    with ExitStack() as stack:
        stores = [schema_in(postgres, stack, size) if postgres else f"sqlite:///{folder}/{size}.db" for size in sizes]
        agents = [stack.enter_context(demo.build_agent(store=store)) for store in stores]
        for agent, size in zip(agents, sizes, strict=True):
            fill_console(agent, size)
        small, large = map(console_jobs, agents)
        clock = "wall" if postgres else "cpu"  # the server's CPU time isn't this process's
        print(f"{'ms':44}{sizes[0]:12,}{sizes[1]:14,}{'ratio':>8}")
        for name in small:
            taken = race({"small": lambda _, f=small[name]: f(), "large": lambda _, f=large[name]: f()}, 21, 1)
            few, many = (taken[size][clock] / 1000 for size in ("small", "large"))
            print(f"{name:44}{few:12.1f}{many:14.1f}{many / few:8.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=1_000_000, help="turns in the large store")
    parser.add_argument("--turns", type=int, default=20_000, help="turns over which memory is watched")
    parser.add_argument("--tickets", type=int, default=100_000)
    parser.add_argument("--only", choices=["memory", "turns", "tickets", "console"])
    parser.add_argument("--postgres", metavar="URL")
    options = parser.parse_args()
    parts = {
        memory: [options.turns],
        turns: [options.stored],
        tickets: [options.tickets],
        console: [options.tickets, options.postgres],
    }
    with tempfile.TemporaryDirectory() as folder:
        for part, arguments in parts.items():
            if options.only in (None, part.__name__):
                part(Path(folder), *arguments)


if __name__ == "__main__":
    main()
