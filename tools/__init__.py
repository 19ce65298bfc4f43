"""Tools for working on Snowday: the benchmark, the pictures in the docs, and a browser."""
