"""Scenes with a crowd: the ordinary rules, asked once for each kind of member."""
