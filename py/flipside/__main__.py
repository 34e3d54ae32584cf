"""`python -m flipside` is the `flipside` command."""

from flipside.cli import main

main()
