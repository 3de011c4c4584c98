"""The commands of the evaluation lab."""

from typer import Typer

commands = Typer(help="Measure translation and retrieval quality.", no_args_is_help=True)
