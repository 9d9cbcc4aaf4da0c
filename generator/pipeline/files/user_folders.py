"""Where a user's settings, caches and saved work are kept. `CARDWRIGHT_HOME` names one folder for all."""

import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def config_folder() -> Path:
    """Return the folder for settings."""
    return _user_folder(platformdirs.user_config_dir)


def cache_folder(name: str) -> Path:
    """Return the folder for the cache called `name`."""
    return _user_folder(platformdirs.user_cache_dir) / name


def data_folder() -> Path:
    """Return the folder for saved work."""
    return _user_folder(platformdirs.user_data_dir)


def _user_folder(system_default: Callable[..., str]) -> Path:
    return Path(os.environ.get("CARDWRIGHT_HOME") or system_default("cardwright", appauthor=False))
