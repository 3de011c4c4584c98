"""Documents to sketches, on every core when there is enough text to pay for starting them."""

import gc
import os
import signal
import threading
import time
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from priora.analysis.sketch import Sketch
from priora.documents.document import Document
from priora.graph.parsing import document_graph
from priora.lexicon.phrases import Phrases

_SHARE = 300_000
"""Characters that a worker takes at a time: half a second's work."""
_FEWEST_SHARES = 8
_MOST_WORKERS = 8
"""Each holds the segmenters' dictionaries."""


def size_of(document: Document) -> int:
    return sum(len(passage.text) for passage in document.passages())


def sketches(documents: Iterable[Document], phrases: Phrases) -> Iterator[Sketch]:
    """In the documents' order. The documents are drawn in the caller's thread."""
    shares = _shares(documents)
    first = list(islice(shares, _FEWEST_SHARES))
    if len(first) < _FEWEST_SHARES:
        yield from _sketched(list(chain.from_iterable(first)), phrases)
        return
    # Unlike the standard library's workers, these do not run the user's program again.
    from joblib.externals import loky

    workers = min(loky.cpu_count(), _MOST_WORKERS)
    with loky.ProcessPoolExecutor(workers, initializer=_settle, initargs=(os.getpid(),)) as pool:
        waiting = []
        for share in chain(first, shares):
            waiting.append(pool.submit(_sketched, share, phrases))
            if len(waiting) > 2 * workers:
                yield from waiting.pop(0).result()
        for work in waiting:
            yield from work.result()


def _settle(parent: int) -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive one that is killed."""

    def follow() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # On Windows a launcher may stand between the two.
        threading.Thread(target=follow, daemon=True).start()
    gc.set_threshold(100_000)  # A graph is many small objects, with no cycles.


def _shares(documents: Iterable[Document]) -> Iterator[list[Document]]:
    share, size = [], 0
    for document in documents:
        share.append(document)
        if (size := size + size_of(document)) >= _SHARE:
            yield share
            share, size = [], 0
    if share:
        yield share


def _sketched(documents: list[Document], phrases: Phrases) -> list[Sketch]:
    return [Sketch.of(document_graph(document, phrases.tokens)) for document in documents]
