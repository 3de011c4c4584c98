"""Writes derived files beside the current ones. Nothing is current until its manifest commits."""

import random
from dataclasses import dataclass, replace

import numpy as np

from priora.analysis.generation import Generation, save_generation
from priora.arrays import Integers
from priora.ingest import vocabulary
from priora.ingest.batch import Batch
from priora.ingest.learning import fit
from priora.ingest.recipe import Recipe
from priora.ingest.supplies import Supplies
from priora.lexicon.entries import Entry
from priora.lexicon.induction import Targets
from priora.lexicon.lexicon import Lexicon
from priora.lexicon.phrases import Phrases
from priora.lexicon.shelf import Shelf
from priora.pretrained.encoder import MULTILINGUAL
from priora.store.derived import Derived, fresh_name
from priora.store.manifest import Manifest
from priora.store.records import Records


@dataclass(frozen=True)
class Builder:
    records: Records
    derived: Derived
    shelf: Shelf
    recipe: Recipe
    supplies: Supplies

    def learn(self) -> Manifest:
        """A new generation, learned from a bounded sample, with every document indexed in it."""
        progress, seqs = self.supplies.progress, self.records.after(0)
        self.supplies.prepare()
        encoder, wanted = self.supplies.encoder(MULTILINGUAL), self.recipe.pretrained(len(seqs))
        manifest = Manifest(
            generation=fresh_name(),
            recipe=self.recipe.signature,
            trained_on=self.records.languages(),
            trained_until=seqs[-1],
            indexed_until=seqs[-1],
            pretrained=wanted if wanted and self.supplies.encoder(wanted) else None,
            has_induction=encoder is not None,
        )
        random.Random(0).shuffle(seqs)
        sample = self._read(manifest, seqs)
        spread = sample.counts.spread()
        english = vocabulary.english_stems(spread)
        targets = Targets.build(encoder, spread, progress) if encoder else None
        entries = self._translate(manifest, sample, Lexicon(self.shelf, english, {}), targets)
        entries, model = fit(sample.counts, entries, english, self._citations(sample), progress)

        folder = self.derived.folder_of(manifest)
        save_generation(folder, english, targets, model)
        manifest = self._index(manifest, Generation.open(folder, self.shelf), sample, entries)
        return self.extend(manifest, sorted(seqs[len(sample.rows) :]))

    def extend(self, manifest: Manifest, seqs: list[int]) -> Manifest:
        """The same generation with these documents too, which come in ascending order."""
        generation = Generation.open(self.derived.folder_of(manifest), self.shelf)
        manifest = replace(manifest, indexed_until=max([manifest.indexed_until, *seqs[-1:]]))
        while seqs:
            batch = self._read(manifest, seqs)
            entries = self._translate(manifest, batch, generation.lexicon, generation.targets)
            manifest = self._index(manifest, generation, batch, entries)
            seqs = seqs[len(batch.rows) :]
        return manifest

    def _read(self, manifest: Manifest, seqs: list[int]) -> Batch:
        pieces = self.recipe.pieces(manifest.trained_size) if manifest.pretrained else 0
        batch = Batch.read(self.records, seqs, Phrases(self.shelf), pieces, self.supplies.progress)
        self.supplies.fetch_dictionaries(vocabulary.languages_of(batch.counts))
        return batch

    def _translate(
        self, manifest: Manifest, batch: Batch, lexicon: Lexicon, targets: Targets | None
    ) -> dict[str, Entry]:
        with self.supplies.progress.task("Looking words up"):
            entries = lexicon.entries(batch.counts.words)
            budget = self.recipe.induced_words(manifest.trained_size)
            chosen = vocabulary.worth_inducing(batch.counts, entries, lexicon.known)[:budget]
        if chosen and targets and (encoder := self.supplies.encoder(MULTILINGUAL)):
            entries |= targets.induce(encoder, entries, chosen, self.supplies.progress)
        return entries

    def _index(
        self, manifest: Manifest, generation: Generation, batch: Batch, entries: dict[str, Entry]
    ) -> Manifest:
        new = generation.known.add(dict.fromkeys(batch.counts.words, Entry()) | entries)
        reader = self.supplies.encoder(manifest.pretrained) if manifest.pretrained else None
        meanings = batch.counts.meanings(entries)
        segment = batch.segment(meanings, generation.model, reader, self.supplies.progress)
        langs = vocabulary.languages_of(batch.counts)
        coverage = vocabulary.covering(manifest.coverage, new, langs, self.shelf)
        return self.derived.add(replace(manifest, coverage=coverage), segment)

    def _citations(self, batch: Batch) -> Integers:
        """The pairs of the batch's rows in which the first cites the second."""
        row = {seq: place for place, seq in enumerate(batch.rows["seq"].tolist())}
        pairs = [(row[a], row[b]) for a, b in self.records.citations(row) if b in row]
        return np.array(pairs, np.intp).reshape(-1, 2)
