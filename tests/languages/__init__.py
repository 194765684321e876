PSEUDO_LANGUAGE = ("ru", "Псевдо")
