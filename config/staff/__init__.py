"""What staff see and do. `admin/` holds the pages, and the modules beside it the work."""
