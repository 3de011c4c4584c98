"""How often the nearest other sheet is of the same patent: `python benchmarks/drawings.py`."""

import time
from pathlib import Path

import data
import numpy as np
from PIL import Image

from priora.pretrained import vision
from priora.search.drawings.framing import framed
from priora.search.drawings.regions import Whitening, regions

HEADER = 0.1
"""The share of the page that is cut off here, whatever Priora would make of the header."""


def without_header(path: Path) -> Image.Image:
    with Image.open(path) as page:
        return page.crop((0, round(HEADER * page.height), page.width, page.height))


def main() -> None:
    paths, viewer = sorted((data.SHARED / "data/drawings").glob("*/*.tif")), vision.load()
    start = time.process_time()
    seen = [regions(framed(without_header(path)), viewer) for path in paths]
    each = (time.process_time() - start) / len(paths)
    sheets = np.array(seen, np.float16).astype(np.float32)
    scores = Whitening.of(sheets).likeness(sheets, sheets)
    np.fill_diagonal(scores, -1)
    patents = np.array([path.parent.name for path in paths])
    right = np.sum(patents[scores.argmax(axis=1)] == patents)
    print(f"{right} of {len(paths)} sheets: {right / len(paths):.1%}; {each:.2f} s of CPU a sheet")


if __name__ == "__main__":
    main()
