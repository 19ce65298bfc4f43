"""Dailies on the screen. The rest of the app meets them through `DailyGame`.

`table/daily/` says which day a game belongs to, and `store/daily/` finds the days' results.
"""
