"""The list of places in a user's library, and the folders in which cardwright keeps its own files."""

import json
import os
from pathlib import Path

import platformdirs

from generator.model.errors import CardwrightError, Place
from generator.pipeline.output import Writer
from generator.pipeline.sources import read_file

FORMAT = 1


def settings_file() -> Path:
    home = os.environ.get("CARDWRIGHT_HOME")
    return Path(home or platformdirs.user_config_dir("cardwright", appauthor=False)) / "library.json"


def cache_folder() -> Path:
    home = os.environ.get("CARDWRIGHT_HOME")
    return Path(home or platformdirs.user_cache_dir("cardwright", appauthor=False)) / "index"


def saved_places() -> list[Path]:
    path = settings_file()
    if not path.exists():
        return []
    try:
        saved = json.loads(read_file(path).text())
        if saved["format"] > FORMAT:
            cause = "A newer cardwright wrote this list of library folders."
            raise CardwrightError(cause, "Upgrade cardwright.", Place(str(path)))
        return [Path(place["path"]) for place in saved["places"]]
    except (ValueError, KeyError, TypeError):
        remedy = "Delete it, and add your folders again with `cardwright library add`."
        raise CardwrightError("The list of library folders is damaged.", remedy, Place(str(path))) from None


def save_places(places: list[Path]) -> None:
    saved = {"format": FORMAT, "places": [{"path": str(place)} for place in places]}
    Writer().write(settings_file(), json.dumps(saved, indent=2).encode())
