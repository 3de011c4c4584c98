import json

import pytest


@pytest.fixture
def claim(collection, tmp_path):
    collection.add(
        [
            {"id": "US7654321B2", "claims": ["1. A pump comprising a valve fixed to the pump."]},
            {"id": "CN101234567A", "abstract": "阀门关闭入口。"},
        ]
    )
    path = tmp_path / "claim.txt"
    path.write_text("1. A pump comprising\r\na valve; and\r\na [red]lid\x1b.", "utf-8")
    return path


def test_graph_needs_no_collection(priora, claim, tmp_path):
    code, out, _ = priora("graph", "--file", claim, "-c", tmp_path / "none")
    assert code == 0
    assert "1.2  a valve" in out
    assert "\npump\n  valve\n" in out
    assert "\x1b" not in out
    assert not (tmp_path / "none").exists()
    drawn = json.loads(priora("graph", "US", "7,654,321", "--json")[1])
    assert (drawn["claims"][0]["number"], drawn["claims"][0]["depends_on"]) == (1, [])
    assert {"source": 1, "target": 0, "label": "part of"} in drawn["edges"]


def test_explain_lists_or_simplifies(priora, claim):
    assert "pump  claim 1, named 2 times" in priora("explain", "US7654321", "--file", claim)[1]
    assert "of 3 nodes" in priora("explain", "US7654321", "--file", claim, "--keep", "0.3")[1]
    out = priora("explain", "CN101234567", "--file", claim, "--method", "noise", "--json")[1]
    assert json.loads(out)["nodes"][0].keys() >= {"id", "text", "parent", "saliency", "kept"}
    assert "features  valve +" in priora("search", "valve", "--explain")[1]


def test_chart_prints_and_writes(priora, claim, tmp_path):
    numbers, page = ("US7654321", "CN101234567"), tmp_path / "chart.html"
    code, out, _ = priora("chart", *numbers, "--file", claim, "--weight", "1.2=2", "--out", page)
    assert (code, page.exists()) == (0, True)
    assert "1.2 ×2 a valve" in out
    assert "«阀门»关闭入口。" in out
    assert "US7654321B2 shows 2 of 3 elements, and lacks all or part of 1.3." in out
    rows = json.loads(priora("chart", *numbers, "--file", claim, "--json")[1])["elements"]
    assert [cell["verdict"] for cell in rows[0]["cells"]] == ["found", "not_found"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["graph"],
        ["chart", "US7654321"],
        ["explain", "US7654321"],
        ["search", "valve", "--weight", "1.2=much"],
        ["search", "valve", "--hide-cited"],
    ],
)
def test_wrong_usage(priora, claim, arguments):
    assert priora(*arguments)[0] == 2
