"""The built-in games and modifiers, one short module each."""
