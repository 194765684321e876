"""Reading PHH: splitting a file into hands, parsing each, playing it, and telling it in words."""
