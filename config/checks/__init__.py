"""The health check, and the audit of chips and credits."""
