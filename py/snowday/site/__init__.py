"""Builds and serves the site. CPython only: none of this is sent to the browser."""
