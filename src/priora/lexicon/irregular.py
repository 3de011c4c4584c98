"""English forms that no stemmer brings to the word that a dictionary lists."""

import re

_FORMS = """
analysis analyses, apex apices, arise arose arisen, axis axes, bear bore born borne, become became,
begin began begun, bend bent, bind bound, blow blew blown, break broke broken, bring brought,
build built, burn burnt, buy bought, catch caught, child children, choose chose chosen, come came,
criterion criteria, deal dealt, die died dying, dig dug, draw drew drawn, drive drove driven,
eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled,
fly flew flown, foot feet, freeze froze frozen, gas gases gasses, get got, give gave given,
go went gone, grind ground, grow grew grown, half halves, hang hung, hear heard, helix helices,
hide hid hidden, hold held, index indices, keep kept, knife knives, know knew known, lay laid,
lead led, leaf leaves, leave left, lens lenses, life lives, lose lost, make made, matrix matrices,
mean meant, medium media, meet met, mouse mice, nucleus nuclei, pay paid, radius radii,
rise rose risen, run ran, see saw seen, seek sought, sell sold, send sent, shelf shelves,
shoot shot, show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, slide slid,
speak spoke spoken, spectrum spectra, spend spent, spin spun, stand stood, stick stuck,
strike struck, take took taken, teach taught, tear tore torn, tell told, think thought,
throw threw thrown, tooth teeth, vertex vertices, vortex vortices, wear wore worn, weave wove woven,
win won, wind wound, withdraw withdrew withdrawn, write wrote written
"""
_BASES = {form: base for base, *forms in map(str.split, _FORMS.split(",")) for form in forms}


def readings(form: str) -> list[str]:
    """`ground` may be itself, or a form of `grind`."""
    return list(dict.fromkeys([form, _BASES.get(form) or re.sub("men$", "man", form)]))
