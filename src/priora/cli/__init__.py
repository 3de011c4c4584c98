"""How does a person reach it? Each command parses, makes one call, and prints."""

from priora.cli.app import main

__all__ = ["main"]
