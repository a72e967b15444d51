"""The set-up of a battle, with its army lists."""
