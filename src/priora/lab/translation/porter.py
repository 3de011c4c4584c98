"""Porter's stemmer (1980) with NLTK's amendments, on which published METEOR scores rest.

Snowball has only the original, which gives "dy" for "dying" and "dai" for "days".
"""

import re

_IRREGULAR = {
    "skies": "sky",
    "dying": "die",
    "lying": "lie",
    "tying": "tie",
    **{word: word for word in ("sky", "news", "howe", "proceed", "exceed", "succeed")},
    **{word + end: word for word in ("inning", "outing", "canning") for end in ("", "s")},
}
_DOUBLE_SUFFIXES = """
    ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e ousli>ous
    ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive
    biliti>ble fulli>ful ogi>og
"""
_WEAK_SUFFIXES = "icate>ic ative> alize>al iciti>ic ical>ic ful> ness>"
_LAST_SUFFIXES = """
    al> ance> ence> er> ic> able> ible> ant> ement> ment> ent> ion> ou> ism> ate> iti> ous> ive>
    ize>
"""
_DOUBLE, _WEAK, _LAST = (
    dict(rule.split(">") for rule in rules.split())
    for rules in (_DOUBLE_SUFFIXES, _WEAK_SUFFIXES, _LAST_SUFFIXES)
)
_ONLY_AFTER = {"ogi": ("l",), "ion": ("s", "t")}


def stem(word: str) -> str:
    """Of a word in lower case."""
    if word in _IRREGULAR or len(word) <= 2:
        return _IRREGULAR.get(word, word)
    word = _without_tense(re.sub(r"(?<=ss)es$|(?<=..i)es$|(?<=^i)es$|(?<!s)s$", "", word))
    if word.endswith("y") and len(word) > 2 and _shape(word)[-2] == "c":
        word = word[:-1] + "i"
    if word.endswith("alli"):
        word = _replaced(word, _DOUBLE, 1)
    word = _replaced(_replaced(_replaced(word, _DOUBLE, 1), _WEAK, 1), _LAST, 2)
    if word.endswith("e") and _measure(word[:-1]) > _ends_short(word[:-1]):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and _measure(word) > 1 else word


def _without_tense(word: str) -> str:
    if word.endswith("ied"):
        return word[:-1] if len(word) == 4 else word[:-2]
    if word.endswith("eed"):
        return word[:-1] if _measure(word[:-3]) else word
    base = re.sub("(?:ed|ing)$", "", word)
    if base == word or "v" not in _shape(base):
        return word
    if base[-2:] == 2 * base[-1] and _shape(base)[-1] == "c":
        return base if base[-1] in "lsz" else base[:-1]
    lost_e = base.endswith(("at", "bl", "iz")) or (_measure(base) == 1 and _ends_short(base))
    return base + "e" if lost_e else base


def _replaced(word: str, rules: dict[str, str], least_measure: int) -> str:
    """Only the longest suffix that fits is tried."""
    for cut in range(max(len(word) - 7, 0), len(word) - 1):
        if (suffix := word[cut:]) in rules:
            base = word[:cut]
            applies = _measure(base) >= least_measure and base.endswith(_ONLY_AFTER.get(suffix, ""))
            return base + rules[suffix] if applies else word
    return word


def _shape(word: str) -> str:
    """Vowel or consonant, for each letter. Y is a vowel after a consonant."""
    shape = ""
    for letter in word:
        shape += "v" if letter in "aeiou" or (letter == "y" and shape.endswith("c")) else "c"
    return shape


def _measure(word: str) -> int:
    return _shape(word).count("vc")


def _ends_short(word: str) -> bool:
    shape = _shape(word)
    return shape == "vc" or (shape.endswith("cvc") and word[-1] not in "wxy")
