"""Going to the North Pole: three dice, as high as they will go."""
