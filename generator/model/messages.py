"""Messages that keep their parts, so that each front end can put them in its own words.

Most messages read the same everywhere, and are plain text. One that names a command, an option, a line or a
YAML key is made from a `MessageCode`, which `web/wording.py` words again for someone who sees only the page.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, unique
from typing import Any, Self, cast


@unique
class MessageCode(Enum):
    """A message that a front end may reword. Its value is the wording of the commands and the API."""

    # These put a message together.
    AT_PLACE = "{place}: {text}"
    ABOUT = "{subject}: {text}"
    ABOUT_AT_PLACE = "{place} ({subject}): {text}"
    SENTENCES = "{first} {rest}"
    KEY = '"{key}"'
    KEYWORDS = "{keywords}"
    # A remedy that says what to type into a YAML file, between backticks.
    EDIT_THE_FILE = "{remedy}"

    # Causes.
    NO_KIND = 'The file does not say what "kind" of thing it describes.'
    UNKNOWN_KEY = 'Unknown key "{key}".'
    KEY_MISSING = "{key} is missing."
    KEY_NOT_RIGHT = "{key} has the wrong sort of value."
    KEY_CANNOT_BE = '{key} cannot be "{value}".'
    NO_ARMOR = "There is no armor for {locations}."
    UNKNOWN_ITEM = 'Unknown equipment "{name}" ({location}{line}) has no figures on this card. {hint}'
    EMPTY_SQUADRON = "{name} needs {lists}."
    COUNT_SHARES = '"count" gives all {units} {shared}.'
    DESTROYED = "{name} is destroyed ({reason}), so it has no card without --clean."
    BROKEN_FILES = "The library has {files} that cannot be read: see `cardwright library list`."
    ONLY_SAMPLES = "The library holds only the samples: add your designs with `cardwright library add PATH`."
    MORE_BROKEN_FILES = "`cardwright library list` names them all."
    FULL_SIZE_ONLY = "{template} has no {size} layout, so its cards are of full size."
    NO_CATALOGUE = "{cause}, so its limits are not checked. Add a catalogue with `cardwright library add`."

    # Remedies.
    USE_ONE_OF = "Use one of: {choices}."
    USE_ONE_OF_KEYS = "Use one of: {keys}."
    START_WITH_KIND = "Start with a line such as `kind: {example}`. The kinds are {kinds}."
    ADD_KEY = "Add it."
    ADD_ONE_OF = "Add one of: {choices}."
    ADD_ARMOR = "Add it; 0 means none."
    REMOVE_LINE = "Remove the line."
    # For damage past the end of a track, which counts although it is an error.
    TRACK_FILLED = "{remedy} Until then, every box is crossed off."
    SPLIT_BAY = "Split it in {bays}."
    GIVE_MAPPING = "It should be a set of keys and values, such as {{name: value}}."
    GIVE_KEYWORD = "It should be {choices}."
    GIVE_MEMBERS = "Give only one of the two."
    LIST_UNITS = 'List them under "units".'
    SEARCH_LIBRARY = "Look for it with `cardwright library search TEXT`."
    SEE_FACTIONS = "`cardwright library factions` lists them all."
    ADD_FOLDERS_AGAIN = "Delete it, and add your folders again with `cardwright library add`."
    INDEX_AGAIN = "Run the command again."
    CHOOSE_BY_NAME = "Give one of these names, or add `catalogue:` to its roster entry."
    CHOOSE_BY_PATH = "Give the path of the one that you mean."
    LEAVE_OUT_CATALOGUE = "Leave out `catalogue`."
    CHECK_PATH = "Check its path, which starts from {folder}."
    PUT_BESIDE = "Put {file} in the same folder."
    CHOOSE_RULES = "For {title}, use --rules {name}, or `rules` in the roster."
    ADD_CARD_PAPER = "Add --paper card."
    USE_CARD_PAPER = "Use --paper card, or a smaller size."
    NAME_ANOTHER_OUTPUT = "Give another name with -o."
    REBUILD_WRECK = 'To restore it, use --repair rebuild --only "{name}".'
    REBUILD_WRECKS = 'To restore one, name it, as in --repair rebuild --only "{name}".'
    SAVE_AS_YAML = "Save it as .yaml."
    REPORT_FAULT = "Please report it with this input. Set {variable}=1 to see the details."

    def __call__(self, **parts: Any) -> "Message":
        """Make the message of these parts."""
        return Message(self, parts)


class Message(str):
    """Text in the commands' words, which remembers the code and the parts that it was made of."""

    code: MessageCode
    parts: Mapping[str, Any]

    def __new__(cls, code: MessageCode, parts: Mapping[str, Any]) -> Self:
        message = super().__new__(cls, code.value.format_map(parts).strip())
        message.code, message.parts = code, parts
        return message

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        """Keep the parts on the way from a worker process."""
        return type(self), (self.code, self.parts)

    def reworded(self, wording: str, word_part: Callable[[Any], str]) -> str:
        """Fill another wording of the message with its parts, each as `word_part` words it."""
        parts = {name: word_part(part) for name, part in self.parts.items()}
        return wording.format_map(parts).strip()


def join_sentences(*sentences: str) -> str:
    """Join those of the sentences that are not empty, and keep the parts of each."""
    first, *rest = [sentence for sentence in sentences if sentence] or [""]
    return MessageCode.SENTENCES(first=first, rest=join_sentences(*rest)) if rest else first


def quote_key(key: str) -> Message:
    """Quote a key of a YAML file. The web page shows its field's label instead."""
    return MessageCode.KEY(key=key)


def list_keywords(keywords: Iterable[str]) -> Message:
    """List keywords as a file spells them, such as `left_arm`. The web page writes them as words."""
    return MessageCode.KEYWORDS(keywords=", ".join(keywords))


def without_subject(text: str) -> str:
    """Give a message without the name of the unit that it is about."""
    if isinstance(text, Message) and text.code is MessageCode.ABOUT:
        return cast(str, text.parts["text"])
    return text
