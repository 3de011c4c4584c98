"""The dictionaries that one collection uses: those that its owner added, and the public ones."""

import csv
import hashlib
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from priora.errors import InputError, NotFoundError
from priora.language.languages import PIVOT
from priora.language.spelling import normalise
from priora.lexicon import formats, public
from priora.lexicon.dictionary import PARALLEL, Dictionary, DictionaryInfo, compile_dictionary
from priora.lexicon.glossary import read_glossary
from priora.lexicon.parallel import read_parallel
from priora.lexicon.tables import forget_tables

READERS: dict[str, Callable[[Path], Iterator[formats.Article]]] = {
    "dictd": formats.read_dictd,
    "edict": formats.read_edict,
    "cedict": formats.read_cedict,
}
_TABLES: dict[str, Callable[[Path, str], Iterable[formats.Article]]] = {
    "glossary": read_glossary,
    "parallel": read_parallel,
}
SAVED = "saved"
_SUFFIXES = {".csv": "glossary", ".tsv": "glossary", ".txt": "glossary", ".index": "dictd"}


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._books = [Dictionary(path) for path in sorted(folder.glob("*.sqlite"))]
        self.own = [*self._books, *map(Dictionary, sorted(folder.glob(f"*{PARALLEL}")))]
        self._public: dict[str, Dictionary | None] = {}

    def glossaries(self, lang: str) -> list[Dictionary]:
        return [own for own in self._books if own.info.lang == lang and own.info.is_glossary]

    def dictionaries(self, lang: str) -> list[Dictionary]:
        if lang not in self._public:
            self._public[lang] = public.at_hand(lang)
        added = [own for own in self._books if own.info.lang == lang and not own.info.is_glossary]
        return [*added, *filter(None, [self._public[lang]])]

    def parallel(self, lang: str) -> list[Dictionary]:
        return [own for own in self.own if own.info.lang == lang and own.info.is_parallel]

    def names(self, lang: str) -> list[str]:
        own = [book.info.name for book in self._books if book.info.lang == lang]
        return [*own, *filter(None, [public.name_at_hand(lang)])]

    def edition(self) -> str:
        """Changes whenever a glossary or dictionary that the owner added does."""
        return " ".join(book.edition for book in self._books)

    def add(self, path: Path, lang: str, kind: str | None = None) -> DictionaryInfo:
        """Copies a file in, in place of any of the same name and language."""
        kind = kind or _SUFFIXES.get(path.suffix.lower())
        if kind not in (kinds := (*_TABLES, *READERS)):
            raise InputError(f"{path}: say which format it has: {', '.join(kinds)}")
        if lang == PIVOT:
            raise InputError("entries lead into English: name the language that they come from")
        compiled = self._path(path.name, lang, PARALLEL if kind == "parallel" else ".sqlite")
        try:
            articles = READERS[kind](path) if kind in READERS else _TABLES[kind](path, lang)
            compile_dictionary(articles, compiled, path.name, lang, is_glossary=kind == "glossary")
        except UnicodeDecodeError as error:
            raise InputError(f"{path}: the text is not {error.encoding.upper()}") from None
        except OSError as error:
            raise InputError(f"{error.filename or path}: {error.strerror or error}") from None
        except (ValueError, EOFError, csv.Error, zlib.error) as error:
            raise InputError(f"{path} cannot be read as {kind}: {error}") from None
        forget_tables(compiled)
        return Dictionary(compiled).info

    def save(self, choices: list[formats.Article], lang: str) -> None:
        """Adds to the glossary of saved choices. An entry replaces the one with its headword."""
        path = self._path(SAVED, lang, ".sqlite")
        earlier = Dictionary(path).articles() if path.exists() else ()
        articles = {normalise(article.headword): article for article in (*earlier, *choices)}
        compile_dictionary(articles.values(), path, SAVED, lang, is_glossary=True)
        forget_tables(path)

    def remove(self, name: str) -> list[DictionaryInfo]:
        named = [dictionary for dictionary in self.own if dictionary.info.name == name]
        if not named:
            raise NotFoundError(f"no dictionary or glossary called {name!r} has been added")
        for dictionary in named:
            forget_tables(dictionary.path)
            dictionary.path.unlink()
        return [dictionary.info for dictionary in named]

    def _path(self, name: str, lang: str, suffix: str) -> Path:
        return self._folder / f"{lang}-{hashlib.sha256(bytes(Path(name))).hexdigest()[:12]}{suffix}"
