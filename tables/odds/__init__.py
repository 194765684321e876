"""The odds page: each hand's chances in any game, from cards that are picked or typed."""
