"""Snowflakes: roll, tick sections, and draw a snowflake from the symbols earned."""
