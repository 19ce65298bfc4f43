"""The dialogs, each of which draws itself and answers its own actions."""
