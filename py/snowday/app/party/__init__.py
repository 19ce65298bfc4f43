"""Parties and dares on the screen. The rest of the app meets them through `PartyGo`.

`table/party/` says what a party is, and `store/parties.py` finds its results.
"""
