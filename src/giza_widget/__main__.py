"""`python -m giza_widget` is the `giza` command, for when pip's scripts are not on the PATH."""

from giza_widget.apps.command import main

if __name__ == "__main__":
    main()
