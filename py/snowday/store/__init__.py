"""What lasts, as types: saves, people, preferences, results, links and backups."""
