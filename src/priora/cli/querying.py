"""The commands for exact queries and their translation."""

from typer import Typer

commands = Typer()
