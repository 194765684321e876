"""What a club plays and keeps: its page, evenings, seasons and news. Its members are in `accounts.clubs`."""
