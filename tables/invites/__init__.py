"""Inviting a friend to a table or a tournament, and the notices of invitations and friend requests."""
