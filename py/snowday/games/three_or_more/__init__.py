"""Three or More: three rolls to gather dice that match."""
