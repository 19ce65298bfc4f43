"""The screens, each of which draws itself and answers its own actions."""
