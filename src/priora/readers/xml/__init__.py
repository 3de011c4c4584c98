"""The offices' XML. One reader serves them all, and each office's file is a table of paths."""
