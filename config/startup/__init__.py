"""Starting and tuning a web or worker process."""
