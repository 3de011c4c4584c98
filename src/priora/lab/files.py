"""What every reader of the lab starts from: a file's text, and a short name for the file."""

import gzip
import re
import sys
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from priora.errors import InputError

AnyPath = str | PathLike[str]
_MOST_NAMED = 10
_ENDINGS = re.compile(r"(?:\.(?:txt|tsv|csv|xlsx|sgml?|xml|jsonl|run|trec))?(?:\.gz)?$", re.I)


def read_text(path: AnyPath) -> str:
    return read_bytes(path).decode()


def read_bytes(path: AnyPath) -> bytes:
    """Valid UTF-8 with plain line ends, from a file that may be gzipped. `-` is standard input."""
    try:
        data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
        data = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
        data = data if data.isascii() else data.decode("utf-8-sig").encode()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise at_line(path, line, "the text is not UTF-8: save it as UTF-8") from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{path}: the gzip file is damaged or cut short") from None
    except OSError as error:
        raise InputError(f"{path}: {str(error.strerror).lower()}") from None
    if b"\0" in data:
        raise InputError(f"{path}: it holds NUL characters: save it as plain text in UTF-8")
    if b"\r" not in data:
        return data
    # A stray carriage return inside a segment must not shift every later line.
    return data.replace(b"\r\n" if b"\n" in data else b"\r", b"\n")


def lines_of(text: str) -> list[str]:
    """Not `splitlines`, which also breaks at characters that real segments hold."""
    return text.removesuffix("\n").split("\n") if text else []


def at_line(path: AnyPath, line: int, cause: object) -> InputError:
    return InputError(f"{path}: line {line}: {cause}")


def short_name(path: AnyPath) -> str:
    return _ENDINGS.sub("", Path(path).name)


def distinct_names(short: Sequence[str], long: Sequence[str]) -> list[str]:
    """The short names, but the long one wherever two would be the same."""
    uses = Counter(short)
    names = [brief if uses[brief] == 1 else full for brief, full in zip(short, long, strict=True)]
    return [
        f"{name} ({names[:place].count(name) + 1})" if name in names[:place] else name
        for place, name in enumerate(names)
    ]


def split_column(given: AnyPath) -> tuple[str, str | None]:
    """`FILE:COLUMN`, unless a file has that very name."""
    file, _, column = str(given).rpartition(":")
    is_pair = file and not Path(given).exists() and Path(file).is_file()
    return (file, column) if is_pair else (str(given), None)


def check_output(out: AnyPath | None, *inputs: object) -> None:
    """A report may replace an earlier one, but not a file that it is made from."""
    if out is None or not Path(out).exists():
        return
    if Path(out).is_dir():
        raise InputError(f"{out} is a folder: name a file")
    for given in (
        each for one in inputs for each in (one if isinstance(one, list | tuple) else [one])
    ):
        file = Path(split_column(given)[0]) if isinstance(given, str | PathLike) else None
        if file and file.exists() and file.samefile(out):
            raise InputError(f"{out} is one of the inputs: choose another --out")


def paths_of(given: AnyPath | Iterable[AnyPath]) -> list[AnyPath]:
    """One path is as good as a list of one."""
    return [given] if isinstance(given, str | PathLike) else list(given)


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
