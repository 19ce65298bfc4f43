"""The rules of Flutter By, as docs/rules/flutter-by.md gives them."""

from snowday.games.flutter_by.rules.position import FlutterBy

RULES = FlutterBy
