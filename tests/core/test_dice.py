from collections import Counter

from snowday.core.dice import seeded


def test_seeded_dice_are_the_same_in_every_release():
    assert seeded("snow", 0, 3, 6) == (4, 5, 3)
    assert seeded("snow", 1, 3, 6) == (1, 1, 1)
    assert seeded("Zoë 🎲", 12, 6, 8) == (3, 2, 1, 5, 7, 2)


def test_faces_are_equally_likely():
    counts = Counter(die for roll in range(10_000) for die in seeded("fair", roll, 6, 6))
    chi_squared = sum((counts[face] - 10_000) ** 2 / 10_000 for face in range(1, 7))
    assert chi_squared < 20.5  # five degrees of freedom, one chance in a thousand
