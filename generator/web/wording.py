"""The pipeline's messages in the page's words: it has no commands, no YAML keys and no line numbers."""

import re
from collections.abc import Mapping
from typing import Any

from generator.formats.readers import WORKBOOKS
from generator.model.errors import Place
from generator.model.messages import Message, MessageCode
from generator.model.source import Source
from generator.model.text import humanize
from generator.web.work.drafts import DRAFT, PASTED

SPREADSHEETS = (*WORKBOOKS, ".csv", ".tsv")
MOST_QUOTED = 60
PICK_IN_SEARCH = "Pick the one that you mean in the search."

# Any other message reads here as it does in the terminal.
PAGE_WORDINGS = {
    MessageCode.NO_KIND: "This is not a cardwright design or roster.",
    MessageCode.UNKNOWN_KEY: 'Its file has "{key}", which means nothing here.',
    MessageCode.UNKNOWN_ITEM: 'Unknown equipment "{name}" ({location}) has no figures on this card. {hint}',
    MessageCode.EMPTY_SQUADRON: "{name} is empty.",
    MessageCode.COUNT_SHARES: "“How many” gives all {units} {shared}.",
    MessageCode.DESTROYED: "{name} is destroyed ({reason}), so it has no card.",
    MessageCode.BROKEN_FILES: "The library has {files} that cannot be read: see them under Library.",
    MessageCode.ONLY_SAMPLES: "The library holds only the samples: add your MegaMek folder under Library.",
    MessageCode.MORE_BROKEN_FILES: "They are all listed below.",
    MessageCode.NO_CATALOGUE: "{cause}, so its limits are not checked. Add a catalogue under Library.",
    MessageCode.FULL_SIZE_ONLY: "There is no {size} card for units like {name}, so they print at full size.",
    MessageCode.USE_ONE_OF_KEYS: "",
    MessageCode.START_WITH_KIND: "",
    MessageCode.GIVE_MAPPING: "Remove it, and add it again.",
    MessageCode.GIVE_MEMBERS: "",
    MessageCode.LIST_UNITS: "",
    MessageCode.SEARCH_LIBRARY: "Look for it in the search.",
    MessageCode.SEE_FACTIONS: "Type a part of its name, and pick it from the list.",
    MessageCode.ADD_FOLDERS_AGAIN: "Delete it, and add your folders again under Library.",
    MessageCode.INDEX_AGAIN: "Press Look again, under Library.",
    MessageCode.CHOOSE_BY_NAME: PICK_IN_SEARCH,
    MessageCode.CHOOSE_BY_PATH: PICK_IN_SEARCH,
    MessageCode.LEAVE_OUT_CATALOGUE: "Pick it in the search.",
    MessageCode.CHECK_PATH: "Drop that file on this page.",
    MessageCode.PUT_BESIDE: "Drop {file} here too.",
    MessageCode.CHOOSE_RULES: "To use the {title} rules, choose them for each unit.",
    MessageCode.ADD_CARD_PAPER: "Choose the paper Card size.",
    MessageCode.USE_CARD_PAPER: "Choose the paper Card size, or a smaller size of card.",
    MessageCode.NAME_ANOTHER_OUTPUT: "",
    MessageCode.REBUILD_WRECK: "",
    MessageCode.REBUILD_WRECKS: "",
    MessageCode.SAVE_AS_YAML: "Save it as a cardwright file.",
    MessageCode.REPORT_FAULT: "Please report it with this input.",
}


class PageWording:
    """Words messages for someone who has seen only the page. Users' own text is never changed."""

    wordings: Mapping[MessageCode, str] = PAGE_WORDINGS

    def __init__(self, dropped: Mapping[str, Source] | None = None) -> None:
        """Take the `dropped` files, whose lines are quoted in place of their numbers."""
        self._dropped = dropped or {}

    def word(self, message: Any) -> str:
        """Word a message, or any part of one."""
        if not isinstance(message, Message):
            return str(message)
        match message.code:
            case MessageCode.AT_PLACE | MessageCode.ABOUT_AT_PLACE:
                return self._word_with_place(**message.parts)
            case MessageCode.KEY:
                return self.label_key(message.parts["key"])
            case MessageCode.KEYWORDS:
                return humanize(message)
            case MessageCode.EDIT_THE_FILE if message.code not in self.wordings:
                return _curl_backticks(message)
        return message.reworded(self.wordings.get(message.code, message.code.value), self.word)

    def label_key(self, key: str) -> str:
        """Give the label of the field that stands for a key."""
        return humanize(key).capitalize()

    def _word_with_place(self, place: Place, text: str, subject: str = "") -> str:
        worded = self.word(text)
        where = self._word_place(place, worded)
        lead = f"{where} ({subject})" if where and subject else where or subject
        return f"{lead}: {worded}" if lead else worded

    def _word_place(self, place: Place, said: str) -> str:
        """Name a place without its line's number. What is on the page itself needs no name."""
        if place.file.startswith(DRAFT):
            return ""
        name = "The list" if place.file == PASTED else place.file
        if place.line is None or place.file not in self._dropped:
            return name
        if place.file.lower().endswith(SPREADSHEETS):
            return f"{name}, row {place.line}"
        lines = self._dropped[place.file].text().splitlines()
        line = " ".join("".join(lines[place.line - 1 : place.line]).split())[:MOST_QUOTED]
        # What is missing is on no line.
        is_worth_quoting = line and line.isprintable() and line not in said and " is missing" not in said
        return f"{name}, at “{line}”" if is_worth_quoting else name


def word_for_page(message: str) -> str:
    """Word a message that is about no dropped file."""
    return PageWording().word(message)


def _curl_backticks(text: str) -> str:
    return re.sub(r"`([^`]*)`", r"“\1”", text)
