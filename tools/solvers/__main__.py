"""Runs the solvers that are named, or all of them."""

import argparse
import os
from importlib import import_module

SOLVERS = ("three_rolls", "farkle", "snowflakes", "flutter_by")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh solve")
    parser.add_argument("--only", nargs="+", choices=SOLVERS, default=SOLVERS)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the arrays are small, and the games run in parallel
    for solver in parser.parse_args().only:
        import_module(f"tools.solvers.{solver}").solve()


if __name__ == "__main__":
    main()
