"""Works out the computer players’ tables: `./build.sh solve`. docs/computer.md explains them."""
