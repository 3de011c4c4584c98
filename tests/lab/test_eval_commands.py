import json
import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def evaluate(priora, monkeypatch, tmp_path, write):
    """Runs `priora eval` among a few files, and gives its exit code, results and notes."""
    monkeypatch.chdir(tmp_path)
    write("ref.txt", "the valve (12) is not open", "the the pump")
    write("a.txt", "the valve (12) is not open", "the the pump")
    write("b.txt", "the valve (21) is open", "the the the \x1b[2J")
    write("docs.txt", "D1", "D2")
    write("qrels", "1 0 x 1", "2 0 y 1")
    write("run.txt", "1 Q0 x 1 1 tag")
    return lambda line: priora("eval", *line.split())


def test_the_json_of_mt_and_ir(evaluate):
    _, out, _ = evaluate("mt a.txt b.txt --ref ref.txt --ref ref.txt -m bleu -m nist --json")
    a, b = json.loads(out)["systems"]
    assert (a["name"], a["scores"]["bleu"], list(b["scores"])) == ("a", 100, ["bleu", "nist"])
    code, out, notes = evaluate("ir qrels run.txt -m AP -m R@100 -m PRES@100 --json")
    assert json.loads(out)["systems"][0]["scores"] == {"AP": 0.5, "R@100": 0.5, "PRES@100": 0.5}
    assert (code, notes) == (0, "run: unanswered topics, which score 0: 2\n")


def test_an_empty_run_scores_nothing_beside_the_others(evaluate, write):
    write("failed.txt")
    code, out, notes = evaluate("ir qrels failed.txt run.txt --metric AP --json")
    assert (code, [system["scores"]["AP"] for system in json.loads(out)["systems"]]) == (
        0,
        [0, 0.5],
    )
    assert "no hits at all\nfailed: unanswered topics, which score 0: 1, 2\n" in notes


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("mt a.txt b.txt --ref ref.txt --confidence --test bootstrap", r"100.00 \[100.00.*p=0\."),
        ("mt a.txt --ref ref.txt -m ter --docs docs.txt --level document", r"  D2 +0.00"),
        ("mt b.txt --ref ref.txt --explain 2", r"2  the \(clipped from 3\).*penalty: 1.0000"),
        (
            "edits b.txt --post-edit ref.txt --weight sign=2",
            r"\[-\(21\)-\]\[\+\(12\)\+\].*lost not",
        ),
        ("check b.txt --source ref.txt --from en --to en", r"b  1: lost \(12\), added \(21\)"),
        ("study a.txt b.txt --ref ref.txt --docs docs.txt -o r.html", r"a +100.00"),
        ("sheets a.txt b.txt -o sheets --scale 0 100", r"4 items.*rater-1.xlsx"),
        ("ir qrels run.txt --per-topic -m RR", r"run +0.5000\n  1 +1.0000"),
        ("pool run.txt -o pool.xlsx", "1 document to judge"),
        ("convert run.txt --to clef-ip", "1 Q0 x 1 1\n"),
    ],
)
def test_what_a_person_reads(evaluate, line, expected):
    code, out, _ = evaluate(line)
    assert code == 0
    assert re.search(expected, out, re.DOTALL)
    assert "\x1b" not in out


def test_the_page_of_edits_keeps_text_as_text(evaluate, write):
    write("c.txt", "<b>", "the pump")
    evaluate("edits c.txt --post-edit ref.txt -o edits.html")
    assert "<del>&lt;b&gt;</del>" in Path("edits.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("mt run.txt --ref ref.txt", 1, "run.txt has 1, and ref.txt has 2"),
        ("mt none.txt --ref ref.txt", 1, "none.txt: no such file"),
        ("mt a.txt --ref ref.txt --explain 3", 1, "no segment 3"),
        ("mt a.txt --ref ref.txt --level document", 1, "--docs"),
        ("mt a.txt --ref ref.txt --test bootstrap", 1, "two systems"),
        ("edits a.txt --ref ref.txt --weight shift", 2, "KIND=X"),
        ("edits a.txt --ref ref.txt -o ./ref.txt", 1, "one of the inputs"),
        ("edits a.txt --ref ref.txt -o .", 1, "is a folder"),
        ("study a.txt -o r.html", 2, "either --ref"),
        ("convert run.txt --to clef-ip -o out", 1, "CLEF-IP's topics, and nothing else"),
        ("build -o out", 1, "collection"),
    ],
)
def test_mistakes_are_named(evaluate, line, code, cause):
    found, out, notes = evaluate(line)
    assert (found, out) == (code, "")
    assert cause in notes


def test_scoring_loads_nothing_heavy(evaluate):
    program = """if True:
        import sys
        from priora import lab, studies
        lab.mt("b.txt", "ref.txt", ["bleu", "nist", "chrf", "ter"], confidence=True)
        lab.ir("qrels", "run.txt")
        print(*sys.modules.keys() & {"torch", "numba", "scipy", "matplotlib"})
    """
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b""


def test_the_python_example_of_the_manual_runs(capsys):
    page = (Path(__file__).parents[2] / "docs/lab.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out.endswith("{'AP': 0.5}\n")
