def bounded(most=2_000):
    """Stands in for `while True`, and fails the test if the loop is not left in time."""
    yield from range(most)
    raise AssertionError(f"The loop was still going after {most} rounds")
