"""A quotation says nothing that a reader of the page wouldn't take from it."""

import csv
import random
import re
from functools import partial

import pytest

from support_agent.knowledge.text import Unreadable
from tests.knowledge.helpers import chunked, laid_out, read

PLANS = "| Feature | Solo | Team |\n|-|-|-|\n"
ROW = "<table><tr><th>Feature<th>Solo<th>Team<tr><td>Audit log<td>{}<td>{}</table>"
TICKED = "Page\n- Feature: Audit log; Solo: ✗; Team: ✓"


def text_of(source, suffix):
    return "\n".join(text for _, text in read(source, suffix))


@pytest.mark.parametrize(
    ("suffix", "markup", "text"),
    [
        (".html", "<p>It is $8<sup>4</sup> a box.</p><p><sup>4</sup>Before tax.</p>", "It is $8 (Before tax.) a box."),
        (
            ".html",
            "<p>Up to 10<sup>6</sup> rows of CO<sub>2</sub> by the 1<sup>st</sup>.</p>",
            "Up to 10^6 rows of CO2 by the 1st.",
        ),
        (".html", '<p>Free.<a href="#n"><sup>7</sup></a></p><ol><li id="n">Not abroad.</ol>', "Free. (Not abroad.)"),
        (".md", "Swaps are free.[^a]\n\n[^a]: Once a year.", "Swaps are free. (Once a year.)"),
        (".html", "<p>Now <strike>$20</strike> $15.</p>", "Now $15."),
        (".md", 'Has:\n\n- <span style="text-decoration: line-through">fax</span>\n- chat', "Has:\n- chat"),
        (".mdx", "Now <span style={{textDecoration: 'line-through'}}>$20</span> $15.", "Now $15."),
        (".md", '<div style="display: none">\n\nStaff code 4411.\n\n</div>\n\nHello.', "Hello."),
        (".md", "Hello. Swaps take {% if eu %}14{% else %}30{% endif %} days. Ask us.", "Hello. … Ask us."),
        (".md", "{% if a %}\nFree.\n{% if b %}x{% endif %}\n{% else %}\nPaid.\n{% endif %}\n\nAsk us.", "Ask us."),
        (".md", "<% if eu %>Free.<% else %>Paid.<% end %>\n\nWe have <%= n %> shops.", "We have … shops."),
        (".md", "{% capture wait-time %}9{% endcapture %}\nWait {{ wait-time }} days.", "Wait 9 days."),
        (".md", '{% capture tip_1 %}Call us.{% endcapture %}\n{% include tip.html content="tip_1" %}', "Call us."),
        (".md", "{% assign fee = 4 %}It is ${{ fee }}, or ${{ fee | times: 2 }}.", "It is $4, or $…."),
        (".md", "Type {% raw %}{{ name }}{% endraw %}.", "Type {{ name }}."),
        (".mdx", "Wait {hours} hours for <Product /> to start.", "Wait … hours for … to start."),
        (".mdx", "export const hours = 6\n\nWait {hours} hours.", "Wait 6 hours."),
        (".mdx", "Hello. It is {pro ? 'free' : 'paid'} for you.", "Hello. …"),
        (".mdx", 'Look.\n\n<iframe src="a" />\n\n<video src="b">\n\nThen pay.', "Look.\nThen pay."),
        (".mdx", 'Look.\n\n<img\n  src="a.png"\n/>\n\nThen pay.', "Look.\nThen pay."),
        (".md", "## Contents\n\n- toc\n{:toc}\n\nHello.", "Hello."),
        (".mdx", PLANS + '| Audit log | <Icon icon="xmark" /> | <CheckIcon /> |', TICKED),
        (".mdx", PLANS + "| Audit log | <No /> | <Yes /> |", TICKED),
        (".md", PLANS + '| Audit log | {% octicon "x" %} | {{< icon "check" >}} |', TICKED),
        (".html", ROW.format('<i class="fa fa-times" aria-hidden="true"></i>', '<img src="/i/tick.svg">'), TICKED),
        (".html", ROW.format("<svg><title>✗</title></svg>", '<svg></svg><span class="sr-only">✓</span>'), TICKED),
        (".html", '<p>Solo:</p><ul><li><svg class="icon-cross"></svg>Audit log</ul>', "Solo:\n- ✗ Audit log"),
        (".html", "<table><tr><td>Chat<td>Yes<td>Yes<td>No</table>", "Page\n- Chat; Yes; Yes; No"),
        (
            ".html",
            "<table><tr><th rowspan=2>Zone<th colspan=2>Box<tr><th>Small<th>Big"
            "<tr><td rowspan=2>A<td>$1<td>$2<tr><td colspan=2>$3</table>",
            "Page\n- Zone: A; Box Small: $1; Box Big: $2\n- Zone: A; Box Small: $3; Box Big: $3",
        ),
        (".md", "<div>\nFees:\n| Zone | Fee |\n|--|\n| A | $2 |\n</div>", "Fees:\n- Zone: A; Fee: $2"),
        (".md", "Fees:\n| A | $2 |\n| B | $3 |", "Fees:\n- A; $2\n- B; $3"),
        (
            ".txt",
            "Fees:\nZone | Fee\n-----|----\nA    | $2\nB    | $3",
            "Fees:\n- Zone: A; Fee: $2\n- Zone: B; Fee: $3",
        ),
        (".html", '<button>Cash?</button><p style="display:none">No.</p><button>Copy</button>', "Cash?\nNo."),
        (".html", '<a data-toggle="collapse" href="#a">Cash?</a><div id="a" hidden>No.</div>', "Cash?\nNo."),
    ],
)
def test_the_text_is_what_the_page_shows(suffix, markup, text):
    assert text_of(markup, suffix) == text


@pytest.mark.parametrize("cell", ["<Sparkle />", "![](a1.png)", "~~Yes~~", "\ue5cd"])
def test_a_row_with_a_cell_that_cannot_be_read_is_left_out_and_named(cell):
    [chunk], left_out = chunked(f"{PLANS}| Audit log | {cell} | Yes |\n| Chat | No | Yes |", ".mdx")
    assert chunk.text == "Page\n- Feature: Chat; Solo: No; Team: Yes"
    assert "table row" in left_out[0]


@pytest.mark.parametrize(
    ("suffix", "markup"),
    [
        (
            ".mdx",
            '<Tabs>\n<TabItem value="a" label="Mac">\n\nA\n\nB\n\n</TabItem>\n'
            '<TabItem value="b" label="Linux">\n\nC\n\n</TabItem>\n</Tabs>\n\nD',
        ),
        (".md", '=== "Mac"\n\n    A\n\n    B\n\n=== "Linux"\n\n    C\n\nD'),
        (
            ".md",
            '{% tabs %}\n{% tab title="Mac" %}\nA\n\nB\n{% endtab %}\n{% tab title="Linux" %}\nC\n'
            "{% endtab %}\n{% endtabs %}\nD",
        ),
        (
            ".html",
            "<ul role=tablist><li role=tab>Mac<li role=tab>Linux</ul><div role=tabpanel><p>A<p>B</div>"
            "<div role=tabpanel hidden>C</div><p>D",
        ),
        (
            ".html",
            "<div class=tabbed-labels><label>Mac</label><label>Linux</label></div>"
            "<div class=tabbed-block><p>A<p>B</div><div class=tabbed-block>C</div><p>D",
        ),
        (".html", "<details><summary>Mac</summary><p>A<p>B</details><details><summary>Linux</summary>C</details><p>D"),
    ],
)
def test_every_passage_of_a_tab_is_under_its_label(suffix, markup):
    long = re.sub(r"\b[A-D]\b", lambda letter: f"{letter[0]} comes next. " * 30, markup)
    starts = [text.partition(" comes")[0] for _, text in read(long, suffix)]
    assert starts == ["Mac\nA", "Mac\nB", "Linux\nC", "D"]


@pytest.mark.parametrize(
    "matter",
    [
        *(
            f"---\n{entry}\n---"
            for entry in [
                "hidden: true",
                "noIndex: true",
                "unlisted: yes",
                "groups: [staff]",
                "expiryDate: 2020-02-01",
                "date: 2999-01-01T10:00:00Z",
                "title: Soon: new plans\ndraft: true # for now",
                'draft: "true"',
                "seo:\n  robots: noindex, follow",
                "search:\n  exclude: true",
                "status: Draft",
                "audience: [internal, staff]",
                "visibility: Staff, private",
                "published: false",
            ]
        ),
        '{\n  "draft": true\n}',
        '{"title": "Plans", "draft": true}',
        "+++\npublishDate = 2999-01-01\n+++",
        "+++\ndraft = true\ntitle = no quotes\n+++",
        "---\ndraft: true",
    ],
)
def test_a_page_that_is_not_for_customers_is_refused(matter):
    with pytest.raises(Unreadable, match="front matter"):
        read(f"{matter}\n\nThe code is 4411.")


@pytest.mark.parametrize(
    "entry", ["hidden: false", "groups: []", "date: 2020-01-01", "expiryDate: 2999-01-01", "a: &a {}\nb: *a"]
)
def test_front_matter_that_hides_nothing_is_read(entry):
    assert read(f"---\n{entry}\n---\nHello.") == [("Page", "Hello.")]


def test_a_page_for_customers_and_for_staff_is_read():
    assert read("---\naudience: [staff, customers]\n---\nHello.")[0][1].endswith("Hello.")


def test_a_title_in_front_matter_loses_its_control_characters():
    assert read('---\ntitle: "Our\\u202e hours\\e"\n---\nHello.') == [("Our hours", "Hello.")]


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (
            ".md",
            "---\na0: &a0 {k: v}\n"
            + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(60))
            + "---\nHi.",
        ),
        (".md", f"---\na: {'[' * 90}{']' * 90}\n---\nHi."),
        (".md", "{% capture a %}xx{% endcapture %}" + "{% capture a %}{{a}}{{a}}{% endcapture %}" * 60),
        (".md", "<section>" * 9000 + "</section>"),
        (".html", "<span><div></span>" * 90_000),
        (".html", "<table>" + "<tr><td colspan=100 rowspan=100>x" * 9000),
    ],
    ids=range(6),
)
def test_a_small_file_that_would_grow_without_bound_is_refused(suffix, source):
    with pytest.raises(Unreadable, match=r"too|over"):
        read(source, suffix)


@pytest.mark.parametrize("in_form", [False, True])
def test_a_pdf_is_read_by_column_and_its_sentences_cross_pages_whole(in_form):
    def framed(number, *lines):
        return [(72, 760, "Terms of hire"), *lines, (72, 30, f"Sheet {number}")]

    first = framed(
        1,
        *[
            (72, 700, "Deposits"),
            (72, 686, "We hold a deposit for each bike and it"),
            (72, 672, "is non-"),
            (72, 658, "refundable after a week."),
        ],
        *[
            (340, 700, "Damage"),
            (340, 686, "We pay for any repair to the frame or"),
            (340, 672, "the wheels of a bike that you hire"),
        ],
    )
    second = framed(
        2,
        *[(72, 700, "unless you raced it."), (72, 660, "Locks ................ 4")],
        *[
            (72, 620, "Extras"),
            (72, 606, "A lock is $3"),
            (136, 610, "1", 7),
            (72, 592, "\\001 Ask at the desk."),
            (72, 578, "-"),
            (100, 578, "Pay there."),
        ],
        *[
            (72, 540, "Bike"),
            (200, 540, "Day"),
            (72, 526, "Road"),
            (200, 526, "$20"),
            (72, 512, "Cargo"),
            (200, 512, "$35"),
        ],
    )
    chunks, _ = chunked(laid_out(first, second, in_form=in_form), ".pdf", "https://a.example/")
    assert [(chunk.headings[-1], chunk.text) for chunk in chunks] == [
        ("Deposits", "We hold a deposit for each bike and it is non-refundable after a week."),
        ("Damage", "We pay for any repair to the frame or the wheels of a bike that you hire unless you raced it."),
        (
            "Extras",
            "A lock is $3^1\n- Ask at the desk.\n- Pay there.\nExtras\n- Bike: Road; Day: $20\n- Bike: Cargo; Day: $35",
        ),
    ]
    assert chunks[-1].url == "https://a.example/page.pdf#page=2"


@pytest.mark.parametrize(
    "rows",
    [
        'question,answer\nCash?,"No, sorry."',
        "\ufeffOur FAQ;\r\n\r\n Answer ;QUESTION;Owner\r\nNo, sorry.;Cash?;Sam\r\n;;\r\n",
        "Q\tA\tStatus\nCash?\t<p>No, sorry.</p>\tlive\nGold?\tSoon.\tdraft",
        'question,answer\nCash?,"No, sorry."\nCards?,Yes, but not Amex.',
    ],
)
def test_faq_rows_are_sections(rows):
    assert read(rows, ".csv") == [("Page > Cash?", "No, sorry.")]


def test_an_faq_answer_may_be_longer_than_the_csv_module_allows(request):
    request.addfinalizer(partial(csv.field_size_limit, csv.field_size_limit(131_072)))
    chunks = read(f'question,answer\nTerms?,"{"We keep each parcel for a week. " * 4200}"\nCash?,No.', ".csv")
    assert sum(text.count("parcel") for _, text in chunks) == 4200
    assert chunks[-1] == ("Page > Cash?", "No.")


def test_other_csv_is_not_quoted():
    with pytest.raises(Unreadable, match="question"):
        read("name,email\nAda,ada@example.com", ".csv")


@pytest.mark.parametrize(
    ("name", "source", "url"),
    [
        ("a/my fees", "# Fees\n\n## What's due?\n\nAll.", "https://a.example/docs/a/my%20fees#whats-due"),
        ("a/index", "# Fees\n\n## Due {#owed}\n\nAll.", "https://a.example/docs/a/#owed"),
        ("a/fees", "---\nslug: /prices\n---\nAll.", "https://a.example/docs/prices"),
        ("a/fees", "---\ncanonical: https://b.example/f\n---\nAll.", "https://b.example/f"),
        ("a/fees", "---\ncanonical: 'javascript:go()'\n---\nAll.", "https://a.example/docs/a/fees"),
    ],
)
def test_a_passage_has_the_address_that_opens_it(name, source, url):
    assert chunked(source, ".md", "https://a.example/docs/", name)[0][0].url == url


def test_a_link_keeps_an_address_that_can_be_opened():
    source = "See [fees](../fees.md#due), [us](mailto:hi@a.example), "
    source += '<a href="javascript:go()">this</a> or <https://b.example>.'
    for base, fees in [("https://a.example/", "fees (https://a.example/fees#due)"), ("", "fees")]:
        [chunk], _ = chunked(source, ".md", base, "a/page")
        assert chunk.linked(str(chunk.blocks[0])) == f"See {fees}, us (hi@a.example), this or https://b.example."


def test_whatever_the_markup_no_number_is_made_up_or_lost():
    shapes = [
        "Pay {0}<sup>{1}</sup> now.",
        "Pay <b>{0}<br>{1}</b> now.",
        "- {0}\n- {1}",
        "| a | b |\n|-|-|\n| {0} | {1} |",
        "<table><tr><td>{0}</td><td>{1}</td></tr></table>",
        "<div>{0}</div><div>{1}</div>",
        ":::note Fee {0}\n{1}\n:::",
        '<Card title="Fee {0}">\n{1}\n</Card>',
        "Pay {0}[^{0}].\n\n[^{0}]: Or {1}.",
        '!!! tip "Fee {0}"\n    {1}',
        "<iframe />\n\n{0} or [{1}](https://a.example)",
        "<dl><dt>{0}</dt><dd>{1}</dd></dl>",
        "```\n{0}\n{1}\n```",
    ]
    for seed in range(60):
        chance = random.Random(seed)
        numbers = [str(number) for number in chance.sample(range(100, 999), 12)]
        source = "\n\n".join(chance.choice(shapes).format(*numbers[n : n + 2]) for n in range(0, 12, 2))
        assert set(re.findall(r"\d+", text_of(source, chance.choice([".md", ".mdx"])))) == set(numbers), source


def test_large_print_makes_a_pdfs_headings():
    lines = [
        (72, 700, "Hire terms", 20),
        (72, 660, "1. Helmets", 16),
        (72, 630, "We lend one with each"),
        (72, 616, "Cargo bike"),
    ]
    lines += [(72, 580, "2. Lights", 16), (72, 550, "Bring your own."), (72, 536, "We sell them too.")]
    assert [heading for heading, _ in read(laid_out(lines), ".pdf")] == [
        "Hire terms > 1. Helmets",
        "Hire terms > 2. Lights",
    ]


def test_links_that_a_sentence_introduces_are_no_table_of_contents():
    assert text_of("We work with these shops only:\n\n- [Ant](a.md)\n- [Bee](b.md)", ".md").endswith("- Ant\n- Bee")
