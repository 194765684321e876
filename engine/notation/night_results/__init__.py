"""Reading the results of nights that were played elsewhere, as people type them and keep them in spreadsheets."""
