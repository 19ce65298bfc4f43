"""The benchmark: `./build.sh bench`. docs/speed.md says how to read it."""
