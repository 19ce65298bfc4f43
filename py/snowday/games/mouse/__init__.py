"""Mouse: one die draws a mouse, part by part."""
