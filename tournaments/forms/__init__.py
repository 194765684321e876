"""The forms that give a tournament its terms, and a director’s steps their details."""
