"""Gathers each word's candidates, scores them and joins the words."""
