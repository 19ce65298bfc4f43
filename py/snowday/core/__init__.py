"""What every game is: a position, moves, a record, and dice."""
