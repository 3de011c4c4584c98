"""How does a document become searchable? Import, merge, learn, index and replay."""
