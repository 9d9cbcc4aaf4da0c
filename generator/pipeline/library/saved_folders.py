"""The saved list of folders and zips in a user's library."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from generator.model.errors import CardwrightError, Place
from generator.model.messages import MessageCode
from generator.pipeline.files.output import Writer
from generator.pipeline.files.sources import read_file
from generator.pipeline.files.user_folders import config_folder

FORMAT = 1


def settings_file() -> Path:
    """Return the path of `library.json`."""
    return config_folder() / "library.json"


def saved_folders() -> list[Path]:
    """Read the folders and zips that the user has added."""
    path = settings_file()
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a folder that is closed to us
        return []
    try:
        saved = json.loads(read_file(path).data)
        if saved["format"] > FORMAT:
            cause = "A newer cardwright wrote this list of library folders."
            raise CardwrightError(cause, "Upgrade cardwright.", Place(str(path)))
        return [Path(folder["path"]) for folder in saved["places"]]
    except (ValueError, KeyError, TypeError, RecursionError):
        remedy = MessageCode.ADD_FOLDERS_AGAIN()
        raise CardwrightError("The list of library folders is damaged.", remedy, Place(str(path))) from None


def save_folders(folders: list[Path]) -> None:
    """Replace the saved list of folders and zips."""
    saved = {"format": FORMAT, "places": [{"path": str(folder)} for folder in folders]}
    Writer().write(settings_file(), json.dumps(saved, indent=2).encode())


@contextmanager
def editing_folders() -> Iterator[list[Path]]:
    """Yield the saved list to be changed, then save it. Runs take turns, so none loses another's change."""
    from filelock import FileLock

    # Not library.lock: an earlier release may have left a directory of that name.
    lock = FileLock(f"{settings_file()}.lock")
    with ExitStack() as held:
        # If the folder cannot be written, saving will say so.
        with suppress(OSError):
            held.enter_context(lock)
        folders = saved_folders()
        yield folders
        save_folders(list(dict.fromkeys(folders)))
