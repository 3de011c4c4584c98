import pytest

from priora import InputError, lab
from priora.lab.human.ratings import _alpha

QUESTIONS = ["question,level,answer", "q1,1,a valve|the valve", "q2,1,5 bar", "q3,2,"]
ANSWERS = "system,reader,question,answer,credit"
FACTS = "system,query,relevant,irrelevant,found"


def test_comprehension(write):
    rows = ["mt,r1,q1,The Valve.,", "mt,r1,q2,-5 bar,", "mt,r1,q3,it leaks,0.5"]
    rows += ["mt,r2,q1,a tap,1", "mt,r2,q2,5 bar,", "mt,r2,q3,x,0.1", "human,r3,q1,,"]
    result = lab.comprehension(write("q.csv", *QUESTIONS), write("a.csv", ANSWERS, *rows))
    machine, human = result.systems
    assert machine.scores == {"comprehension": 60, "pass_rate": 50}
    assert [(p.name, *p.scores.values()) for p in machine.parts] == [
        ("level=1", 75, 50),
        ("level=2", 30, 0),
    ]
    assert human.scores["comprehension"] == 0
    assert "lines 3." in result.notes[0]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["mt,r,q9,,1"], "line 2: question q9 is not in"),
        (["mt,r,q1,,2"], "2 is not from 0 to 1"),
        (["mt,r,q3,it leaks,"], "needs a credit"),
        (["mt,r,q1,,1"] * 2, "line 3: r has answered q1"),
    ],
)
def test_bad_answers(write, rows, cause):
    with pytest.raises(InputError, match=cause):
        lab.comprehension(write("q.csv", *QUESTIONS), write("a.csv", ANSWERS, *rows))


def test_distillation(write):
    result = lab.distillation(write("f.csv", FACTS, "a,q1,6,1,10", "a,q2,1,3,2", "b,q1,3,0,10"))
    assert [system.scores["distillation"] for system in result.systems] == [0.25, 0.25]
    assert [query.scores["distillation"] for query in result.systems[0].parts] == [0.5, -1]
    assert result.notes == ("b: unanswered queries, which score 0: q2",)
    with pytest.raises(InputError, match="line 3: an earlier row says"):
        lab.distillation(write("f.csv", FACTS, "a,q1,6,1,10", "b,q1,3,0,9"))


def test_a_name_in_two_spellings_is_refused(write):
    with pytest.raises(InputError, match=r"line 3: system: 'A\.' is spelled 'a' further up"):
        lab.distillation(write("f.csv", FACTS, "a,q1,6,1,10", "A.,q2,3,0,9"))


def test_agreement():
    # Observed disagreement is 4/6, and expected 120/30.
    assert _alpha([[1, 2], [3, 3], [4, 5], [2]]) == pytest.approx(1 - (4 / 6) / (120 / 30))
    assert _alpha([[1], [2]]) is None
