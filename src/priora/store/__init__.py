"""Where is it kept? The records, which are the truth, and the index derived from them."""
