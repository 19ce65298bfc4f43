"""Pig, the least that a game can be: rules, a view and a guide. It lives only in the tests."""
