"""How does a text become comparable? The lexicon and the models of one generation, applied."""
