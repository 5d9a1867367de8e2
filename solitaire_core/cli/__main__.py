"""`python -m solitaire_core.cli` is the `solitaire-cli` command."""

from solitaire_core.cli import main

main()
