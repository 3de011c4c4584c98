"""The index for exact queries: every word of every document, with its place."""
