#!/usr/bin/env python
"""Runs a management command, as the installed `fifthstreet` does."""

from config.cli import main

if __name__ == "__main__":
    main()
