"""The dictionaries that one collection uses: those that its owner added, and the public ones."""

import csv
import hashlib
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from priora.errors import InputError, NotFoundError
from priora.language.languages import PIVOT
from priora.lexicon import formats, public
from priora.lexicon.dictionary import Dictionary, DictionaryInfo, compile_dictionary
from priora.lexicon.glossary import read_glossary

READERS: dict[str, Callable[[Path], Iterator[formats.Article]]] = {
    "dictd": formats.read_dictd,
    "edict": formats.read_edict,
    "cedict": formats.read_cedict,
}
_SUFFIXES = {".csv": "glossary", ".tsv": "glossary", ".txt": "glossary", ".index": "dictd"}


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.own = [Dictionary(path) for path in sorted(folder.glob("*.sqlite"))]
        self._public: dict[str, Dictionary | None] = {}

    def glossaries(self, lang: str) -> list[Dictionary]:
        return [own for own in self.own if own.info.lang == lang and own.info.is_glossary]

    def dictionaries(self, lang: str) -> list[Dictionary]:
        if lang not in self._public:
            self._public[lang] = public.at_hand(lang)
        added = [own for own in self.own if own.info.lang == lang and not own.info.is_glossary]
        return [*added, *filter(None, [self._public[lang]])]

    def names(self, lang: str) -> list[str]:
        own = [dictionary.info.name for dictionary in self.own if dictionary.info.lang == lang]
        return [*own, *filter(None, [public.name_at_hand(lang)])]

    def edition(self) -> str:
        """Changes whenever what the owner added does."""
        return " ".join(dictionary.edition for dictionary in self.own)

    def add(self, path: Path, lang: str, kind: str | None = None) -> DictionaryInfo:
        """Copies a file in, in place of any of the same name and language."""
        kind = kind or _SUFFIXES.get(path.suffix.lower())
        if kind not in ("glossary", *READERS):
            raise InputError(f"{path}: say which format it has: glossary, {', '.join(READERS)}")
        if lang == PIVOT:
            raise InputError("entries lead into English: name the language that they come from")
        compiled = (
            self._folder
            / f"{lang}-{hashlib.sha256(bytes(Path(path.name))).hexdigest()[:12]}.sqlite"
        )
        try:
            articles = READERS[kind](path) if kind in READERS else read_glossary(path, lang)
            compile_dictionary(articles, compiled, path.name, lang, is_glossary=kind == "glossary")
        except UnicodeDecodeError as error:
            raise InputError(f"{path}: the text is not {error.encoding.upper()}") from None
        except OSError as error:
            raise InputError(f"{error.filename or path}: {error.strerror or error}") from None
        except (ValueError, EOFError, csv.Error, zlib.error) as error:
            raise InputError(f"{path} cannot be read as {kind}: {error}") from None
        return Dictionary(compiled).info

    def remove(self, name: str) -> list[DictionaryInfo]:
        named = [dictionary for dictionary in self.own if dictionary.info.name == name]
        if not named:
            raise NotFoundError(f"no dictionary or glossary called {name!r} has been added")
        for dictionary in named:
            dictionary.path.unlink()
        return [dictionary.info for dictionary in named]
