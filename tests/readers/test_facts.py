from hypothesis import given
from hypothesis import strategies as st

from priora.readers.facts import classes
from priora.readers.prose import split_claims
from priora.readers.xml.entities import character

SUBCLASSES = st.from_regex(r"[A-H][0-9]{2}[A-Z]", fullmatch=True)
SUBGROUPS = st.from_regex(r"[0-9]{2}|[0-9]{2,4}[1-9]", fullmatch=True)


@given(SUBCLASSES, st.integers(1, 999), SUBGROUPS)
def test_every_office_spells_one_class(subclass, group, subgroup):
    spellings = [
        f"{subclass}{group:>3}{subgroup}",
        f"{subclass}{group:03}/{subgroup}",
        f"{subclass}{group:>4}/{subgroup:<6}    20060101AFI20191003BHEP",
        f"{subclass}{group:>4}/{subgroup:>6}            A I",
        f" 7{subclass[0]} {subclass[1:]}{group:>4}/{subgroup}   A",
        f"{subclass}{group}/{subgroup} (EP,KR,US)",
        f"{subclass}{group:04}{subgroup:0<6}",
    ]
    assert [classes([each]) for each in spellings] == [(f"{subclass} {group}/{subgroup}",)] * 7


@given(st.lists(st.text("ab 1.\n", max_size=30), min_size=1, max_size=9))
def test_splitting_claims_loses_no_word(bodies):
    text = "\n".join(f"{number}. A {body}" for number, body in enumerate(bodies, 1))
    assert "".join("".join(split_claims(text)).split()) == "".join(text.split())


def test_cancelled_claims_leave_a_gap():
    assert len(split_claims("1. A pump.\n2-5. (canceled)\n6. A seal of\n100. parts")) == 3


def test_named_characters():
    names = ["mgr", "EEgr", "sfgr", "eacgr", "b.alpha", "lsqb", "EACUTE", "plusmn"]
    assert "".join(map(character, names)) == "μΗςέα[É±"
