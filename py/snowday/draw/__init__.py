"""Markup and artwork that every game shares."""
