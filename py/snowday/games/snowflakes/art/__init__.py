"""The snowflake: ice forms, the 18 symbols made of them, and the whole crystal."""
