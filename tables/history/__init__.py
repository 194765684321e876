"""Finished hands: the list, the replayer, share links, statistics, leaderboards and exports."""
