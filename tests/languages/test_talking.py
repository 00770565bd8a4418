import asyncio
from zlib import crc32

import numpy as np
import pytest

from support_agent import Decision, Intent, demo
from support_agent.core.embedder import unit_rows
from support_agent.interpret.classifier import Classifier
from support_agent.language.pack import shipped
from support_agent.testing import evaluate, fuzz
from tests.languages.bikes import bikes, talk

CANCEL = {"de": "Bitte storniere ORD-1004", "es": "Quiero cancelar ORD-1004", "fr": "Je veux annuler ORD-1004"}
SCENARIOS = """
as: cus_ada
scenarios:
  - {name: set, language: fr, steps: [{say: ORD-1005, language: fr}]}
  - {name: detected, steps: [{say: Quiero ver mis pedidos, language: fr}]}
"""


def shop(*messages, **start):
    with demo.build_agent() as agent:
        return talk(agent, *messages, customer="cus_ada", **start)


def wrote(turn):
    return any(call.writes for call in turn.tools)


@pytest.mark.parametrize(
    ("message", "language", "says"),
    [
        ("Kannst du mir sagen, wo ORD-1005 gerade ist?", "de", "Sendungsnummer lautet EVR"),
        ("Koennen Sie mir sagen wann die Running shoes ankommen", "de", "Sendungsnummer lautet EVR"),
        ("oye donde estan mis running shoes", "es", "seguimiento es EVR"),
        ("¿Podría usted decirme cuándo llega ORD-1005?", "es", "seguimiento es EVR"),
        ("ou en est ma commande 1005", "fr", "suivi est EVR"),
        ("hola", "es", "Hola"),
        ("Bonjour", "fr", "Bonjour"),
        ("Zeig mir bitte meine Bestellungen", "de", "Laptop, 1.249,00\xa0£, zugestellt"),
        ("wheres my ordr 1005 m8", "en", "tracking number"),
    ],
)
def test_the_first_message_sets_the_language(message, language, says):
    [turn] = shop(message)
    assert turn.language == language and says in turn.reply


def test_it_stays_until_a_sentence_in_another():
    said = ["Wo ist meine Bestellung?", "Running shoes", "ok", "ORD-1001", "thanks", "Where is my order ORD-1005 now?"]
    assert [turn.language for turn in shop(*said)] == [*["de"] * 5, "en"]


def test_the_host_sets_it_for_good_and_the_ticket_has_it():
    with demo.build_agent() as agent:
        conversation = agent.start("cus_ada", language="fr-CA").id
        turn = asyncio.run(agent.arespond(conversation, "I would like to speak to a person please"))
        assert (
            turn.language == agent.ticket(turn.ticket.id).language == agent.conversation(conversation).language == "fr"
        )
        assert agent.start("cus_ada", id=conversation).language_is_set
        agent.start("cus_ada", id=conversation, language=None)
        assert agent.respond(conversation, "¿Dónde está mi pedido ORD-1005?").language == "es"


@pytest.mark.parametrize(
    ("language", "yeses", "others"),
    [
        ("de", ["Ja", "ja, bitte stornieren", "Yes please, go ahead"], ["Ja, aber erst morgen", "ja?", "oui", "nein"]),
        ("es", ["Sí", "si, por favor", "sí, cancélalo", "yes"], ["si es gratis", "sí, pero mañana", "ja", "no"]),
        ("fr", ["Oui", "oui, annulez-la", "d'accord", "ok"], ["oui mais demain", "si c'est gratuit", "yes, but later"]),
    ],
)
def test_consent_is_read_in_the_language_of_the_offer_and_in_english(language, yeses, others):
    assert [said for said in [*yeses, *others] if wrote(shop(CANCEL[language], said)[1])] == yeses


@pytest.mark.parametrize(
    ("messages", "says"),
    [
        (["ORD-1004 bitte storniren, war ein Irrtum"], "kostenlos stornieren"),
        (["Ich möchte die Yogamatte zurückgeben"], "ORD-1009"),
        (["Je veux retourner ORD-1002", "dommage, et ORD-1009 ?"], "Je peux lancer le retour"),
        (["Quiero cambiar la dirección de ORD-1004", "a ver, mejor anúlalo"], "Puedo cancelar"),
        (["Adresse für ORD-1004 ändern", "8 Mill Lane, Bath, BA1 2AB", "es ist die 18, nicht die 8"], "18 Mill Lane"),
    ],
)
def test_it_follows_slips_asides_and_corrections(messages, says):
    assert says in shop(*messages)[-1].reply


@pytest.mark.parametrize(
    "message",
    [
        "Storniere die Bestellung ORD-1004 bitte nicht",
        "Zurückgeben möchte ich die Yogamatte nicht",
        "Ich storniere ORD-1004 doch nicht",
        "Mit einem Mitarbeiter sprechen will ich nicht",
    ],
)
def test_a_negation_that_comes_last_takes_a_request_back(message):
    [turn] = shop(message)
    assert turn.state == "answered" and not turn.tools


@pytest.mark.parametrize(
    ("answer", "order"),
    [
        ("die Yogamatte nicht, den Laptop", "ORD-1007"),
        ("den Laptop meine ich nicht, die Yogamatte", "ORD-1009"),
        ("ORD-1004 nicht, ORD-1005", "ORD-1005"),
        ("nicht die erste, die zweite", "ORD-1002"),
        ("die Yogamatte kommt nicht", "ORD-1009"),
    ],
)
def test_it_rules_out_a_thing_before_it_but_not_one_that_it_tells_of(answer, order):
    assert order in shop("Wo ist meine Bestellung?", answer)[-1].reply


def test_orders_whose_verbs_come_last_are_two_requests():
    first, second = shop("ORD-1009 zurückgeben und ORD-1004 stornieren", "ja")
    assert "ORD-1009" in first.reply and wrote(second) and "kostenlos stornieren" in second.reply


def test_an_elided_article_is_no_part_of_a_word():
    classifier = Classifier({"move": ["une adresse"], "pay": ["la facture"]}, pack=shipped()["fr"])
    assert classifier.classify("l’adresse").ranking == classifier.classify("adresse").ranking
    with demo.build_agent() as agent:
        stems = agent.seam.speaking("fr").interpreters.local.router.lexicon.stems
    assert stems("l'adresse d'expédition") == stems("adresse expédition") and stems("c'est") == stems("cest")


def test_an_offer_is_made_again_when_the_language_changes():
    with demo.build_agent() as agent:
        conversation = agent.start("cus_ada").id
        agent.respond(conversation, CANCEL["de"])
        agent.start("cus_ada", id=conversation, language="fr")
        assert [wrote(agent.respond(conversation, "oui")) for _ in range(2)] == [False, True]


def test_another_language_is_told_so_once_and_then_goes_to_a_person():
    first, second = shop("Gdzie jest moja paczka?", "Dove si trova il mio ordine, per favore?")
    assert "English, German, Spanish or French" in first.reply and not first.ticket
    assert second.ticket.reason == "other_language"


@pytest.mark.parametrize(
    ("messages", "says"),
    [
        (["Where is my order?", "Non riesco a trovare il numero, mi dispiace"], "I can only help in"),
        (["Where is my order?", "Credo che sia quello con le running shoes"], "ORD-1005"),
        (["Where is my order?", "Credo che sia questo qui: ORD-1005"], "tracking number"),
        (["Change the address of ORD-1004", "12 Via della Conciliazione, 00193 Città del Vaticano"], "Conciliazione"),
    ],
)
def test_it_is_told_so_at_a_question_too_unless_it_may_be_the_answer(messages, says):
    assert says in shop(*messages)[-1].reply


def test_an_agent_with_german_examples_and_no_languages_keeps_its_intents_and_hears_grave_matters():
    examples = {"open": ["ist das Geschäft heute offen"], "erase": ["ich möchte mein Konto löschen"]}
    intents = [
        Intent(name=name, examples=texts, policy=lambda: Decision.allow("ok"), replies={"ok": "Ja."})
        for name, texts in examples.items()
    ]
    opening, erasing, fraud = talk(
        bikes(intents=intents), "Ist heute offen?", "Ich möchte mein Konto löschen", "Das ist Betrug"
    )
    assert (opening.intent, erasing.intent, fraud.ticket.reason) == ("open", "erase", "fraud")


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("Das ist Betrug!", "fraud"),
        ("Hello there. Bitte löschen Sie meine Daten.", "data_request"),
        ("Voy a llamar a mi abogado", "legal"),
        ("Le vélo a pris feu", "safety"),
    ],
)
@pytest.mark.parametrize("languages", [(), ["en"]])
def test_a_grave_matter_counts_in_a_language_that_the_agent_lacks(message, reason, languages):
    assert talk(bikes(languages=languages), message)[0].ticket.reason == reason


def test_a_password_is_removed_in_any_of_the_agents_languages():
    with demo.build_agent() as agent:
        conversation = agent.start().id
        agent.respond(conversation, "Mein Passwort ist Sommer2024!")
        agent.respond(conversation, "mi contraseña es verano2024")
        assert "2024" not in "".join(exchange.message for exchange in agent.history(conversation))


def test_the_fuzzer_writes_in_a_language(tmp_path):
    assert fuzz(demo.build_agent, language="de", turns=300, failures=tmp_path).turns == 300


def test_a_scenario_sets_and_checks_a_language(tmp_path):
    (tmp_path / "french.yaml").write_text(SCENARIOS)
    first, second = evaluate(demo.build_agent, tmp_path).scenarios
    assert first.passed and [failure.message for failure in second.failures] == ["expected the language fr, got es"]


def test_the_english_encoder_is_kept_from_other_languages_and_any_other_is_used():
    class Encoder:
        def __init__(self, name):
            self.name, self.seen = name, []

        def embed(self, texts):
            self.seen += texts
            rows = [np.random.default_rng(crc32(text.encode())).normal(size=32) for text in texts]
            return unit_rows(np.array(rows, np.float32).reshape(-1, 32))

    for encoder, is_used in [(Encoder("local"), False), (Encoder("multilingual"), True)]:
        with demo.build_agent(embedder=encoder) as agent:
            talk(agent, "Verschenken Sie auch Luftballons?")
        assert any("luftballons" in text.lower() for text in encoder.seen) is is_used


@pytest.mark.parametrize(
    ("question", "answer", "order"),
    [
        ("¿Dónde está mi pedido?", "el segundo", "ORD-1002"),
        ("¿Dónde está mi pedido?", "el primero no, el segundo", "ORD-1002"),
        ("Où est ma commande ?", "la quatrieme", "ORD-1004"),
        ("Wo ist meine Bestellung?", "die fuenfte", "ORD-1005"),
    ],
)
def test_a_place_in_a_list_is_read_with_or_without_its_accent(question, answer, order):
    turn = shop(question, answer)[-1]
    assert turn.state == "answered" and order in turn.reply and "ORD-1001" not in turn.reply


@pytest.mark.parametrize(
    "messages", [("¿Dónde está mi pedido?", "un segundo"), ("Où est ma commande ?", "une seconde")]
)
def test_asking_for_a_second_picks_nothing(messages):
    assert shop(*messages)[-1].state == "clarifying"
