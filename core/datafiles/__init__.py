"""Reads the YAML, TSV and array files of a rules folder."""
