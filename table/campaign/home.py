"""Where the user's own campaigns, saves and links are kept."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Where the user's campaigns, saves and links are kept."""
    return user_data_path("suasion", appauthor=False)
