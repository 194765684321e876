"""Sit & Gos, Spins and scheduled events."""
