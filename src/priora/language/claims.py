"""Which claims a claim refers to, as each language's patent drafters write it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

UNSPACED = "[ぁ-ヿ一-鿿]"
"""Chinese and Japanese, whose lines break anywhere."""

# Scanned text has "daim" for claim, and anything for the ü of Ansprüche.
_CLAIM = (
    r"(?:cl|\bd)aims?|anspr(?:uch(?:e?s)?|\w{1,2}chen?)|revendications?|reivindicaci[oó]n(?:es)?"
    r"|[权權]利要求书?|請求項|請求の範囲|청구항|(?<!\w)(?:пункт[а-я]*|п\.? ?п|п)"
)
_THROUGH = r"[-‐‑–—−~〜∼]|to|through|thru|bis|à|al?|hasta|至|到|乃至|ないし|から|내지|до|по"
_AND = (
    r"[,、/]|and|or|und|oder|et|ou|y|o|或者?|和|及び?|与|又は|または|若しくは|もしくは|および"
    r"|あるいは|또는|및|혹은|или|и"
)
# Words that may stand between the numbers of one reference: "claim 1 or in any one of claims 3…".
_FILLER = rf"{_CLAIM}|in|of|to|any|one|la|les?|las|de[mnrs]?|nach|einem|nos?|nr|第|제|[项項항]|\."
_LEAD_IN = r"nos?\.?|nr\.?|n°|de|von|from|précédentes?|anteriores|precedentes"
_NUMBER = r"\d{1,4}(?!\d|\.\d| ?%)"
_LINK = rf" ?(?:[项項항] ?)?(?:{_THROUGH}|{_AND}) ?(?:(?:{_AND}|{_FILLER}) ?){{0,6}}"
_STATUS = (
    r"[(\[] ?(?:(?:currently|previously|once|twice|original|amended|presented|withdrawn|new"
    r"|not entered|cancell?ed|deleted|gestrichen|supprimée|削除|删除)[ ,–—-]*)+[)\]]|삭제$"
)
_OWN_NUMBER = re.compile(
    rf"(?:(?:claims? )?\d{{1,4}}(?: ?\.)?(?: ?[-–] ?\d{{1,4}}\.?)?(?= ?(?:{_STATUS}))|"
    # A dependent claim in Japanese or Korean may begin with the claim that it refers to.
    rf"[【\[]? ?(?:{_CLAIM}) ?\d{{1,4}}(?: ?[】\].:]|$|(?!{_LINK}\d) (?![にの에]))"
    r"|[\[(]?\d{1,4}(?: ?[-–] ?\d{1,4})? ?(?:[.:、](?!\d)|[)\]](?!-))"
    rf")(?: ?(?:{_STATUS})[:.]?)?"
)
_REFERENCE = re.compile(
    rf"(?:(?:{_CLAIM})[ .:第제]*(?:(?:{_LEAD_IN}) ?){{0,2}}|제 ?(?=\d+ ?항))"
    rf"(?P<numbers>{_NUMBER}(?:{_LINK}{_NUMBER})*)"
)
_MISREAD_ONE = re.compile(rf"({_CLAIM}) [il]\b(?!')")  # Scanned text has "claim I" for claim 1.
_OPENING = 60
_WRAPPED = re.compile(f" (?<={UNSPACED} )(?={UNSPACED})")
_STEP = re.compile(r"(\D*)(\d+)")
_RANGE = re.compile(rf"[ 项項항]*(?:{_THROUGH})(?![a-z])")

_EARLIER = (
    r"(?:preceding|previous|foregoing|above|prior|earlier|aforementioned) claims?"
    r"|claims? (?:above|hereinbefore)"
    r"|(?:vor(?:her|an|aus)?(?:ge(?:hend|gangen|nannt)|stehend|ig)|obig|ober)e[mnr]? "
    r"(?:patent|schutz)?anspr\w+"
    r"|revendications? (?:pr[ée]c[ée].entes?|qui précèdent)|précédentes? revendications?"
    r"|reivindicaci\w+ (?:anterior|precedente)\w*|(?:anteriores|precedentes) reivindicaciones"
    r"|(?:前述|上述|前面|以上|在前|先前)的?(?:任[一意何]+[项个]?)?[权權]利要求"
    r"|(?:先行する|前記|上記|前述の)請求項|(?:선행하는|선행|전술한|이전) ?(?:청구)?항"
    r"|(?:предыдущ|предшествующ)\w+ (?:пункт\w*|пп?\b)"
)
# "The preceding claims 1 to 3" says which, and is read as a reference by number.
_ANY_EARLIER = re.compile(rf"(?>{_EARLIER})(?![ .]*(?:de |von |from )?\d)")
_THE_ONE_BEFORE = re.compile(
    r"(?<!any of )(?<!one of )the (?:immediately )?(?:preceding|previous) claim\b"
    r"|(?:dem|nach|gemäß) vor\w+ (?:patent)?anspruch\b"
    r"|la (?:revendication précédente|précédente revendication)"
    r"|la reivindicación (?:anterior|precedente)|по предыдущему пункту"
)
_THE_TWO_BEFORE = re.compile(
    r"two (?:preceding|previous) claims|beiden vor\w+ anspr|deux revendications précédentes"
)


def claim_number(text: str) -> int | None:
    """The number with which a claim begins, as in `4. The pump` or `【請求項４】`."""
    return next(iter(stated_numbers(text)), None)


def stated_numbers(text: str) -> list[int]:
    """That number or, of `2-5. (canceled)`, the first and the last."""
    label = _OWN_NUMBER.match(_folded(text[:_OPENING]))
    return list(map(int, re.findall(r"\d+", label[0]))) if label else []


def speaks_of_claims(text: str) -> bool:
    return bool(re.search(_CLAIM, _folded(text)))


def awaits_number(text: str) -> bool:
    """True of a line that ends in "the pump of claim"."""
    return bool(re.search(f"(?:{_CLAIM})$", _folded(text)))


def body_start(claim: str) -> int:
    """Where the claim's words begin, after its number and a status such as "(new)"."""
    rest = len(_body(claim[:_OPENING]).strip())
    places = range(min(len(claim), _OPENING) + 1)
    return next(at for at in places if len(_folded(claim[at:_OPENING])) <= rest)


def numbers(claims: Sequence[str]) -> list[int]:
    """A claim that does not state its number follows the one before it."""
    found = [0]
    for claim in claims:
        found.append(claim_number(claim) or found[-1] + 1)
    return found[1:]


def references(claim: str, number: int) -> set[int]:
    """The numbers of the claims to which claim `number` refers, whether they exist or not."""
    found: set[int] = set()
    done = -1
    for first, last in sorted(_ranges(_body(claim), number)):  # Each number is added once.
        found.update(range(max(first, done + 1), last + 1))
        done = max(done, last)
    return found


def dependencies(claims: Sequence[str]) -> list[tuple[int, ...]]:
    """For each claim, the numbers of the other claims of this set to which it refers."""
    numbered = numbers(claims)
    present = set(numbered)
    return [
        tuple(sorted(references(claim, number) & present - {number}))
        for number, claim in zip(numbered, claims, strict=True)
    ]


def _folded(text: str) -> str:
    folded = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    return folded if folded.isascii() else _WRAPPED.sub("", folded)


def _body(claim: str) -> str:
    text = _folded(claim)
    label = _OWN_NUMBER.match(text)
    return text[label.end() :] if label else text


def _ranges(body: str, own: int) -> Iterator[tuple[int, int]]:
    """The first and last claim of each stretch that is referred to."""
    for reference in _REFERENCE.finditer(_MISREAD_ONE.sub(r"\1 1", body)):
        previous = 0
        for link, digits in _STEP.findall(reference["numbers"]):
            number = int(digits)
            if number < previous and not link.strip(" ,、"):
                break  # Lists ascend, so this counts something else: "claim 5, 2 valves being…".
            yield min(previous + 1, number) if _RANGE.match(link) else number, number
            previous = number
    if _THE_ONE_BEFORE.search(body):
        yield own - 1, own - 1
    elif _ANY_EARLIER.search(body):
        yield max(1, own - 2) if _THE_TWO_BEFORE.search(body) else 1, own - 1
