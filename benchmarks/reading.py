"""How fast a USPTO bulk file is read, beside lxml alone and docling, and in how much memory.

    python benchmarks/reading.py [MEGABYTES] [PYTHON_WITH_DOCLING]

The file repeats the real grants and applications of ../shared/data/formats, each time with other
numbers, so that no cache helps. Each reader runs in a process of its own and is timed by the CPU.
"""

import json
import random
import re
import resource
import subprocess
import sys
import time
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

SAMPLES = Path(__file__).parents[2] / "shared" / "data" / "formats"
COMPARED_MEGABYTES = 40
"""The peers are given a smaller file of the same documents."""
OTHER_FORMATS = (
    "uspto_aps/[Up]*",
    "epo_ep_xml/*B?.xml",
    "uspto_pap_v1/pa*",
    "uspto_grant_v25/*.xml",
    "epo_fulltext_tsv/*.txt",
    "jpo_st96/*.xml",
    "epo_docdb/DE*",
)
"""Each is repeated as it is, up to 10 MB."""


def write_bulk(path, megabytes):
    files = [SAMPLES / "uspto_bulk" / "ipg080101.small.xml", *sorted(SAMPLES.glob("*_v4/*.xml"))]
    pieces = re.split(rb"(?<=\d\d)\d{4}(?=</doc-number>)", b"".join(f.read_bytes() for f in files))
    chance = random.Random(0)
    with path.open("wb") as file:
        while file.tell() < megabytes * 1e6:
            for piece in pieces[:-1]:
                file.write(b"%s%04d" % (piece, chance.randrange(10_000)))
            file.write(pieces[-1])


def documents_of(path):
    return re.split(rb"(?=<\?xml )", path.read_bytes())[1:]


def priora_reader(path):
    import priora.readers.xml.files
    from priora import Document

    return lambda: sum(isinstance(each, Document) for each in priora.readers.read([path]))


def lxml_reader(path):
    from lxml import etree

    documents = documents_of(path)
    return lambda: sum(len(etree.fromstring(each)) > 0 for each in documents)


def docling_reader(path):
    """Its back end alone, handed documents that are already cut apart."""
    from docling.backend.xml.uspto_backend import PatentUsptoDocumentBackend
    from docling.datamodel.base_models import InputFormat
    from docling.datamodel.document import InputDocument

    def convert(data):
        source = InputDocument(
            BytesIO(data), InputFormat.XML_USPTO, PatentUsptoDocumentBackend, filename="patent.xml"
        )
        return source._backend.convert()

    documents = documents_of(path)
    return lambda: sum(len(convert(each).texts) > 0 for each in documents)


def measure(name, path):
    run = globals()[f"{name}_reader"](path)
    start = time.process_time()
    documents = run()
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps([documents, path.stat().st_size / 1e6 / seconds, peak]))


def report(name, path, python=sys.executable):
    command = [python, __file__, "--measure", name, path]
    documents, speed, peak = json.loads(subprocess.check_output(command))
    size = path.stat().st_size / 1e6
    print(f"{name:8} {size:6.0f} MB {documents:7,} documents {speed:6.1f} MB/s {peak:5.0f} MiB")


def main(megabytes="1000", docling_python=None):
    with TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small.xml"), Path(scratch, "large.xml")
        write_bulk(small, COMPARED_MEGABYTES)
        report("priora", small)
        report("lxml", small)
        if docling_python:
            report("docling", small, docling_python)
        write_bulk(large, int(megabytes))
        report("priora", large)
        for pattern in OTHER_FORMATS:
            sample = b"".join(file.read_bytes() + b"\n" for file in sorted(SAMPLES.glob(pattern)))
            small.write_bytes(sample * (10_000_000 // len(sample)))
            print(pattern)
            report("priora", small)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(sys.argv[2], Path(sys.argv[3]))
    else:
        main(*sys.argv[1:])
