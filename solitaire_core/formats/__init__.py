"""Boards, actions and games as text."""
