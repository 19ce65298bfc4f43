"""Dialogs that answer their own actions."""
