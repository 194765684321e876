"""Proving a deal without showing a hidden card. docs/provable-deal.md gives the protocol and the file format."""
