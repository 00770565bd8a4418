import pytest

from support_agent.knowledge.text import Unreadable
from tests.knowledge.helpers import chunked, pdf, read


@pytest.mark.parametrize(
    ("suffix", "markup", "text"),
    [
        (".md", ":::tip[Free over $50]\nAdd a code.\n:::", "Free over $50\nAdd a code."),
        (".md", ":::warning Not on Sundays\nWe rest.\n:::", "Not on Sundays\nWe rest."),
        (".md", '!!! note "Two days"\n\n    It **can** be slower.', "Two days\nIt can be slower."),
        (".md", "Bring:\n\n-\xa0a\xa0box", "Bring:\n- a box"),
        (".md", "> [!NOTE]\n> Keep the box.", "Keep the box."),
        (".md", "<details>\n<summary>Is it free?</summary>\nYes, *always*.\n</details>", "Is it free?\nYes, always."),
        (".md", "Rates:\n\n| Zone | Fee |\n|-|-|\n| A | $2 |", "Rates:\n- Zone: A; Fee: $2"),
        (".md", "{% capture tip %}Call by noon.{% endcapture %}\n{{ tip }}", "Call by noon."),
        (".md", '{% include note.html content="Call by noon." %}', "Call by noon."),
        (".md", '{{< alert title="Call by noon." >}}', "Call by noon."),
        (".md", "Use `{{ name }}` and `<Tag />` in <region>.", "Use {{ name }} and <Tag /> in <region>."),
        (".md", "See [fees](fees.md)\\. ![a chart](a.png) ** Now ** {#anchor}", "See fees. Now"),
        (".mdx", '<Plan tier="Pro" seats={5} icon="star" />', "Tier: Pro – Seats: 5"),
        (".mdx", '<Tabs>\n  <Tab title="Mac">\n      Press `K`.\n  </Tab>\n</Tabs>', "Mac\nPress K."),
        (".mdx", '<Card\n  title="Express"\n  style={{a: {b: 1}}}\n>\nNext day.\n</Card>', "Express\nNext day."),
        (".mdx", "Run:\n\n```js\nimport a from 'b'\n<Keep />\n```", "Run:\nimport a from 'b'\n<Keep />"),
        (".html", "<details><summary>Is it free?</summary><p>Yes.</p></details>", "Is it free?\nYes."),
        (".html", "<p>Caf&eacute; <b>open</b>s at<br>nine.\x1b</p>", "Café opens at nine."),
        (".html", '<button aria-expanded="false">Why?</button><p role="region" hidden>Cost.</p>', "Why?\nCost."),
    ],
)
def test_facts_are_kept_as_text_under_their_heading(suffix, markup, text):
    headings = "<h1>Help</h1><h2>Delivery</h2>" if suffix == ".html" else "# Help\n\n## Delivery\n\n"
    assert read(headings + markup, suffix) == [("Help > Delivery", text)]


@pytest.mark.parametrize(
    "matter",
    [
        "---\ntitle: Fees\ndescription: Setup is $5.\ntrial_days: 9\nslug: fees\nredirect_from:\n  - /old fees\n---",
        '+++\ntitle = "Fees"\ndescription = "Setup is $5."\ntrial_days = 9\nweight = 2\n+++',
    ],
)
def test_front_matter_gives_the_title_and_its_facts_but_not_its_plumbing(matter):
    assert read(f"{matter}\nPay monthly.") == [("Fees", "Setup is $5.\nTrial days: 9\nPay monthly.")]


@pytest.mark.parametrize(
    ("matter", "heading", "text"),
    [
        ("title: Fees at {{ site.name }}", "Fees at …", "Pay monthly."),
        ("title: '{{ site.name }}'", "Page", "Pay monthly."),
        ("title: '{{ page.plan }} fees'\nplan: Pro", "Pro fees", "Plan: Pro\nPay monthly."),
        ("title: The {% if %} tag", "Page", "Pay monthly."),
        ("description: Setup is <%= fee %>.", "Page", "Setup is ….\nPay monthly."),
        ("description: We ship. {% if eu %}It is free.{% endif %}", "Page", "We ship. …\nPay monthly."),
    ],
)
def test_template_tags_in_front_matter_are_read_as_in_the_page(matter, heading, text):
    assert read(f"---\n{matter}\n---\nPay monthly.") == [(heading, text)]


def test_html_with_front_matter_is_a_site_generators_source():
    markup = "<nav><a href=/>Home</a></nav>\n<div>\n\n    <p>It is {{ page.meta_fee }}.</p>\n</div>"
    assert read(f"---\ntitle: Fees\nmeta_fee: $5\n---\n{markup}", ".html") == [("Fees", "It is $5.")]
    with pytest.raises(Unreadable, match="draft"):
        read(f"---\ndraft: true\n---\n{markup}", ".html")


def test_an_address_with_template_tags_is_not_cited():
    [chunk], _ = chunked("---\ncanonical: '{{ site.url }}/a'\nslug: fees\n---\nPay.", base_url="https://a.example/")
    assert chunk.url == "https://a.example/fees"


def test_template_tags_are_not_quoted_from_a_variable_or_an_faq_question():
    assert read("---\nmeta_fee: '{{ site.fee }}'\n---\nIt is {{ page.meta_fee }}.") == [("Page", "It is ….")]
    assert read("question,answer\nIs {{ shop }} open?,Yes.", ".csv") == [("Page > Is … open?", "Yes.")]


@pytest.mark.parametrize(
    ("suffix", "markup"),
    [
        (
            ".mdx",
            "import A from './a'\nimport {\n  B,\n} from 'b';\n\nexport const c = () => {\n\n  return 1\n}\n\nKept.",
        ),
        (".mdx", "{/* a note to self */}\n\nKept."),
        (".md", '<head>\n<script type="application/ld+json">{`\n\n{"@type": "FAQ"}`}</script>\n</head>\n\nKept.'),
        (".md", "<!-- draft -->\n{% comment %}draft{% endcomment %}\n\nKept. ~~Not any more.~~"),
        (".md", "On this page:\n\n- [One](#one)\n- [Two](two.md)\n\nKept."),
        (".md", "<!-- keywords: secret handshake -->\n\nKept."),
        (".html", "<nav>Home</nav><header>Acme</header><script>go()</script><p>Kept.</p><footer>Legal</footer>"),
        (".html", '<div>Menu</div><main><p>Kept.</p><script type="application/ld+json">{}</script></main>'),
    ],
)
def test_navigation_scripts_and_imports_are_never_quoted(suffix, markup):
    assert read(markup, suffix) == [("Page", "Kept.")]


def test_a_long_list_stays_whole_with_its_lead_in():
    items = "\n".join(f"- coupon of series {number}" for number in range(90))
    chunks = read(f"# Pay\n\n{'We like cards. ' * 35}\n\nWe do not accept:\n\n{items}\n\nThank you.")
    assert f"We do not accept:\n{items}" in [text for _, text in chunks]


def test_a_list_with_only_a_heading_has_it_as_its_lead_in():
    assert read("# Pay\n\n## Not accepted\n\n- cash") == [("Pay > Not accepted", "Not accepted\n- cash")]


def test_plain_text_and_pdf_get_headings_and_lists():
    lines = ["Returns", "", "Send it back within 30 days of", "delivery. We do not take:", "- food", "- plants"]
    expected = [("Returns", "Send it back within 30 days of delivery. We do not take:\n- food\n- plants")]
    assert read("\n".join(lines), ".txt") == read(pdf(*lines), ".pdf") == expected


@pytest.mark.parametrize("suffix", [".md", ".mdx", ".txt", ".html"])
def test_a_file_saved_on_windows_reads_the_same(suffix):
    text = "---\ntitle: Café\n---\n\n:::note Hours\nOpen daily:\n:::\n\n- Monday\n"
    assert read("\ufeff" + text.replace("\n", "\r\n"), suffix) == read(text, suffix)


def test_html_is_read_in_the_encoding_that_it_declares():
    assert read('<meta charset="windows-1252"><p>Only £5.</p>'.encode("cp1252"), ".html") == [("Page", "Only £5.")]


@pytest.mark.parametrize(
    ("suffix", "data", "reason"),
    [
        (".md", "£5".encode("cp1252"), "save it as UTF-8"),
        (".md", b"---\ndraft: true\n---\nSoon.", "draft"),
        (".mdx", b"---\nnoindex: true\n---\nOld.", "noindex"),
        (".pdf", b"%PDF-1.4 and then nothing", "damaged"),
        (".pdf", pdf(), "OCR"),
        (".html", b'<meta name="robots" content="NOINDEX"><p>Old.</p>', "noindex"),
        (".html", b'<meta http-equiv="refresh" content="0; url=/new"><p>Moved.</p>', "redirects to /new"),
    ],
)
def test_what_cannot_be_used_says_why(suffix, data, reason):
    with pytest.raises(Unreadable, match=reason):
        read(data, suffix)
