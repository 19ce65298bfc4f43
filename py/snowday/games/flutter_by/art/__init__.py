"""The butterflies and their flowers."""
