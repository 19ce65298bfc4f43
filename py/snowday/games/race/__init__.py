"""What Santa's five games share: the race to a target, the tray, and the score pad."""
