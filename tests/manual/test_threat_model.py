import re

from tests.manual.pages import ROOT

PAGE = (ROOT / "THREAT-MODEL.md").read_text("utf-8")


def test_every_test_that_it_names_exists():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    assert set(re.findall(r"`(test_\w+)`", PAGE)) - set(re.findall(r"def (test_\w+)", source)) == set()


def test_every_mitigation_names_a_test():
    mitigations = PAGE.partition("## Mitigations")[2].partition("## Not mitigated")[0]
    rows = re.findall(r"^\| (?!threat \|).*", mitigations, re.M)
    assert rows
    assert [row for row in rows if "`test_" not in row] == []
