"""Spreadsheets: CSV, TSV and XLSX, read as the rows of text that a person sees."""
