"""What is about neither accounts nor poker, and every app needs: locks, pub/sub, rate limits, downloads."""
