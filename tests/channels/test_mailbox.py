"""Against Dovecot and Postfix."""

import json
import os
import re
from datetime import timedelta

import pytest

from support_agent.channels import Mailbox, Reply, Thread, mime
from support_agent.insights.drafts import compared
from tests.channels.post_office import ADA, EVE, HELP, PostOffice, letter
from tests.core.hire import ASK_CANCEL, ASK_WHEN, WHEN
from tests.service.servers import eventually


@pytest.fixture
def post(closing):
    if not (os.environ.get("TEST_IMAP_URL") and os.environ.get("TEST_SMTP_URL")):
        pytest.skip(
            "Email is not tested: set TEST_IMAP_URL and TEST_SMTP_URL to what .ci/dovecot and .ci/postfix print"
        )
    return closing(PostOffice())


@pytest.fixture
def start(post, rig_for):
    def start(folder="INBOX", agent=None, **options):
        options = {"smtp_url": post.smtp_url, "sender": HELP, "mode": "live", "poll_seconds": 0.05} | options
        rig = rig_for(Mailbox(f"{post.imap_url}/{folder}", **options), **(agent or {}))

        def has_read(name):
            status, rows = post.imap.folder_status(name), rig.sql("SELECT cursor FROM support_cursors")
            place = json.loads((rows and rows[0][0]) or "{}").get(name, [])
            return place[:2] == [status[b"UIDVALIDITY"], status[b"UIDNEXT"] - 1]

        def deliver(*mails, into=folder):
            for mail in mails:
                post.imap.append(into, mail if isinstance(mail, bytes) else mail.as_bytes())
            eventually(lambda: has_read(into))
            rig.settle()
            eventually(lambda: len(post.sent) >= len(rig.sql("SELECT 1 FROM support_sends")))
            return post.sent[-1] if post.sent else None

        rig.deliver = deliver
        deliver()
        return rig

    return start


def offered(rig):
    asked = rig.deliver(letter(ASK_CANCEL))
    assert asked.get_content().startswith("Please sign in")  # though the sender's address is a customer's
    sent = rig.deliver(letter(ADA, to=asked, quoting=True))
    offer = rig.deliver(letter(eventually(lambda: rig.codes)[0], to=sent, quoting=True))
    assert "I can cancel" in offer.get_content()
    return offer


def test_a_thread_from_question_to_write(start, post):
    rig = start()
    offer = offered(rig)
    rig.clock.now += timedelta(hours=20)
    done = rig.deliver(yes := letter("Yes", to=offer, quoting=True, Cc=EVE, Reply_To=EVE))
    assert (done.get_content().strip(), rig.firm.cancelled) == ("Booking BK-101 is cancelled.", ["BK-101"])
    assert (done["Delivered-To"], done["Subject"], done["Auto-Submitted"]) == (ADA, "Re: Hello", "auto-replied")
    assert (done["In-Reply-To"], done["References"]) == (yes["Message-ID"], f"{yes['References']} {yes['Message-ID']}")
    assert len(post.folder("INBOX", "ANSWERED", "UNSEEN")) == len(post.folder("Sent")) == len(post.sent) == 4
    assert rig.codes[0] not in rig.stored


@pytest.mark.parametrize("yes", ["to an older offer", "from someone copied in", "over a refusal"])
def test_a_yes_that_writes_nothing(start, post, yes):
    rig = start()
    offer = offered(rig)
    if yes == "to an older offer":
        rig.deliver(letter(ASK_CANCEL, to=offer))
    mail = letter("Yes", to=offer, sender=EVE if yes == "from someone copied in" else ADA)
    if yes == "over a refusal":
        mail.set_content("<div>Yes</div><blockquote>Actually no, <b>keep it</b></blockquote>", subtype="html")
    answer = rig.deliver(mail)
    assert rig.firm.cancelled == []
    assert answer["Delivered-To"] == ADA or "BK-101" not in answer.get_content()


@pytest.mark.parametrize("where", ["a reply", "a new mail", "a reply to the code's mail", "a person's reply"])
@pytest.mark.parametrize("subject", ["{0} {1}", "Re: order 1001 {0}{1}", "code-{0}{1}", "x" * 192 + " {0}{1}"], ids=len)
def test_a_code_in_a_subject_is_never_stored(start, post, where, subject):
    rig = start()
    sent = rig.deliver(letter(ADA, to=rig.deliver(letter(ASK_CANCEL))))
    code = eventually(lambda: rig.codes)[0]
    subject = subject.format(code[:4], code[4:])
    rig.sql("CREATE TABLE ever (body)")  # an event's text is dropped once it has been handled
    rig.sql("CREATE TRIGGER keep AFTER INSERT ON support_events BEGIN INSERT INTO ever VALUES (new.body); END")
    if where == "a person's reply":
        rig.deliver(letter("Sam here.", to=sent, subject=subject, sender=HELP, To=ADA), into="Sent")
    else:
        parent = {"a reply": sent, "a new mail": None, "a reply to the code's mail": letter(code, sender=HELP)}[where]
        rig.deliver(letter("Here it is.", to=parent, subject=subject))
    assert rig.sql("SELECT 1 FROM ever")
    assert not re.search(f"{code[:4]} ?{code[4:7]}", rig.stored)
    if where != "a person's reply":
        assert "I can cancel" in rig.deliver(letter(code, to=sent)).get_content()


@pytest.mark.parametrize("state", ["live", "used", "expired"])
def test_a_code_in_another_thread_is_not_stored_even_with_a_slip(start, state):
    rig = start()
    sent = rig.deliver(letter(ADA, to=rig.deliver(letter(ASK_CANCEL))))
    code = eventually(lambda: rig.codes)[0]
    if state == "used":
        rig.deliver(letter(code, to=sent))
    elif state == "expired":
        rig.sql("UPDATE support_codes SET expires_at = 1")
    typed = [code, code[1:], f"{code[:3]}7{code[3:]}", f"{code[:7]}{9 - int(code[7])}", code[1::-1] + code[2:]]
    rig.deliver(*(letter(f"I was sent {each} for invoice 20310309") for each in typed))
    assert ([each for each in typed if each in rig.stored], "20310309" in rig.stored) == ([], True)


def test_a_mail_that_is_too_long_only_by_its_quotations_is_answered_but_is_no_yes(start):
    rig, history = start(), f"\n\nOn Mon, 4 Jan 2027 at 10:00, {HELP} wrote:\n" + "> An old line of ours.\n" * 2000
    offer = rig.deliver(letter(ASK_CANCEL + history, to=offered(rig)))
    assert "I can cancel" in offer.get_content()
    rig.deliver(letter("Yes" + history, to=offer))
    assert (rig.firm.cancelled, rig.agent.tickets()) == ([], [])
    rig.deliver(letter(f"Hello{history}\nAnd this is what I really want to say."))
    assert rig.agent.tickets()[0].reason == "too_long"


def test_a_reply_that_went_is_found_in_sent(post):
    channel, reply = Mailbox(post.imap_url, smtp_url=post.smtp_url, sender=HELP), Reply(id="snd_1", turn=1, text="Hi")
    thread = Thread("a-b", {"to": ADA, "subject": "Hello", "references": ["<1@example.com>"]})
    assert channel.find(thread, reply) is None
    assert channel.reply(thread, reply) == channel.find(thread, reply)
    eventually(lambda: post.sent)


def test_another_number_in_a_new_subject_is_kept(start):
    rig = start()
    rig.deliver(letter(ADA, to=rig.deliver(letter(ASK_CANCEL))))
    assert rig.deliver(letter("hello", subject="Invoice 20310309"))["Subject"] == "Re: Invoice 20310309"


def test_robots_and_older_mail_get_no_answer_and_a_broken_mail_stops_nothing(start, post):
    post.imap.append("INBOX", letter("hello").as_bytes())
    headers = [{"Auto_Submitted": "auto-replied"}, {"List_Id": "<a.example>"}, {"Precedence": "bulk"}]
    headers += [{"Return_Path": "<>"}, {"sender": "MAILER-DAEMON@example.com"}, {"sender": HELP}]
    start().deliver(*(letter("hello", **each) for each in headers), b"\xff: no\r\n\r\n", good := letter("hello"), good)
    assert [mail["In-Reply-To"] for mail in post.sent] == [good["Message-ID"]]


def test_an_attachment_goes_to_a_person_until_the_ticket_is_closed(start, post):
    post.imap.create_folder("Photos")
    rig, mail = start(folders={"attachment": "Photos"}), letter("It arrived like this.")
    mail.add_attachment(b"\0" * 100, "image", "jpeg", filename="dent.jpg")
    told = rig.deliver(mail)
    assert [each["Message-ID"] for each in post.folder("Photos", "FLAGGED")] == [mail["Message-ID"]]
    assert "Reason: attachment" in post.folder("INBOX")[-1].get_content()
    rig.deliver(letter("hello", to=told))
    assert len(post.sent) == 1
    rig.agent.close_ticket(rig.agent.tickets()[0].id)
    rig.deliver(letter("thanks", to=told))
    assert len(post.sent) == 2


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        (b"", b""),
        (b'charset="utf-8"', b'charset="x-unknown"'),
        (b"Subject: Hello", b"Subject: =?x-unknown?q?Gr=FC=DFe?="),
        (b"\nTo: ", "\nTo: zoë@example.com, ".encode()),
    ],
    ids=["plainly", "in an unknown charset", "with such a subject", "to an unusable address too"],
)
def test_it_falls_silent_when_a_person_replies(start, post, usual, odd):
    rig = start()
    answer = rig.deliver(first := letter("hello"))
    rig.deliver(letter("Sam here.", to=first, sender=HELP, To=ADA).as_bytes().replace(usual, odd), into="Sent")
    rig.deliver(letter("hello?", to=answer))
    assert len(post.sent) == 1


def test_a_draft_waits_in_drafts_and_is_set_beside_what_was_sent(start, post):
    rig = start(mode="draft")
    rig.deliver(mail := letter("It is urgent.", subject=ASK_WHEN))
    [draft] = post.folder("Drafts")
    assert (post.sent, draft["To"], draft["In-Reply-To"]) == ([], ADA, mail["Message-ID"])
    draft.set_content("On Friday.")
    rig.deliver(draft, into="Sent")
    [draft] = compared(rig.agent.history(rig.agent.conversations()[0].conversation_id))
    assert (draft.intent, draft.sent) == (WHEN.name, "On Friday.")
    assert (rig.agent.erase("nobody", email=ADA), ADA in rig.stored) == (1, False)


def test_a_renumbered_folder_is_read_again_and_nothing_is_answered_twice(start, post):
    post.imap.create_folder("Support")
    rig = start("Support")
    rig.deliver(first := letter("hello"))
    rig.relay.close()
    post.imap.delete_folder("Support"), post.imap.create_folder("Support")
    post.imap.append("Support", first.as_bytes()), post.imap.append("Support", letter("thanks").as_bytes())
    rig.relay.start()
    rig.deliver()
    assert len(post.sent) == 2


def test_a_mail_comes_and_goes_by_smtp(start, post):
    start()
    post.send(mail := letter("hello"))
    assert eventually(lambda: post.sent)[0]["In-Reply-To"] == mail["Message-ID"]


def test_a_reply_that_the_server_refuses_goes_to_a_person(start, post):
    start().deliver(letter("hello", sender="ada@elsewhere.invalid"))
    assert "it was refused (SMTP 554 for a recipient)" in post.folder("INBOX")[-1].get_content()
    assert len(post.folder("INBOX", "FLAGGED")) == 1


def test_a_reply_that_the_server_puts_off_is_tried_again(start, post):
    rig = start()
    post.send(letter("hello", sender="busy@example.com"))
    eventually(lambda: rig.sql("SELECT 1 FROM support_threads WHERE failures > 1"))
    assert (post.folder("INBOX", "FLAGGED"), post.folder("Sent")) == ([], [])


def test_a_sender_who_keeps_starting_threads_is_left_to_a_person(start, post, monkeypatch):
    monkeypatch.setattr(Mailbox, "threads_per_hour", 2)
    start().deliver(*(letter("hello") for _ in range(3)))
    assert (len(post.sent), len(post.folder("INBOX", "FLAGGED"))) == (2, 1)


def test_a_subject_adds_no_header(start):
    raw = (
        letter("hello", subject="X").as_bytes().replace(b"Subject: X", b"Subject: =?utf-8?q?a=0D=0ABcc:_e@x.example?=")
    )
    answer = start().deliver(raw)
    assert (answer["Delivered-To"], answer["Bcc"]) == (ADA, None)


def test_its_check_names_what_is_wrong(post):
    def check(imap=post.imap_url, smtp=post.smtp_url, **options):
        return " ".join(Mailbox(imap, smtp_url=smtp, sender=HELP, **options).check())

    assert (check(), post.sent) == ("", [])
    assert "password was refused" in check(imap=post.imap_url.replace(":support@", ":wrong@"))
    assert "no folder 'Legal'" in check(folders={"legal": "Legal"})
    assert "SMTP: the server lacks" in check(smtp=post.smtp_url.replace("//", "//me:pw@"))


def test_html_keeps_its_lines_and_marks_its_quotations():
    mail = letter("")
    markup = "<style>p{}</style><p>Caf&eacute;\n <b>au</b> lait<br>two<blockquote><p>old</p>er</blockquote>last"
    mail.add_alternative(markup, subtype="html")
    assert mime.text_of(mail) == "Café au lait\ntwo\n> old\n> er\nlast"


@pytest.mark.parametrize(("size", "matters"), [(2_000, False), (200_000, True)])
def test_a_logo_is_no_attachment_but_a_pasted_photo_is(size, matters):
    mail = letter("hello")
    mail.add_alternative('<img src="cid:1">', subtype="html")
    mail.get_body(["html"]).add_related(b"\0" * size, "image", "png", cid="<1>")
    assert mime.has_attachment(mail) == matters
