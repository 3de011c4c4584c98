import subprocess
import sys

from priora.ingest import sketching

DIES_WHILE_THEY_WORK = """
import os, sys
from pathlib import Path
from priora.documents.record import from_record
from priora.ingest import sketching
from priora.lexicon.phrases import Phrases
from priora.lexicon.shelf import Shelf

sketching._SHARE = 1
documents = [from_record({"id": "a", "description": ["A pump with a rotor."] * 2000})] * 20
for sketch in sketching.sketches(documents, Phrases(Shelf(Path(sys.argv[1])))):
    print(sketch.words, flush=True)
    os._exit(9)
"""


def test_workers_draw_the_same_graphs(collection, monkeypatch):
    collection.add({"id": n, "abstract": f"A pump with a rotor{n % 3}."} for n in range(12))
    before = collection.search("a pump with a rotor1", explain=True)
    monkeypatch.setattr(sketching, "_SHARE", 1)
    collection.train()
    assert collection.search("a pump with a rotor1", explain=True) == before


def test_workers_end_with_their_parent(tmp_path):
    """Any that lived on would hold the pipe open, and this would not return."""
    command = [sys.executable, "-c", DIES_WHILE_THEY_WORK, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (9, "['en:pump', 'en:rotor']\n")
