"""`python -m gomme`."""

from gomme.cli import main

main()
