"""Pig's party codes start with 9, and it has no options."""

from snowday.games.party import PartyKinds

PARTY: PartyKinds = {"9": [{}]}
