"""Flutter By: fill a butterfly with palindromes."""
