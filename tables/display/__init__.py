"""What a table looks like to each viewer. Cards reach these modules only through `engine.view`."""
