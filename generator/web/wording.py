"""The pipeline's messages in the page's words: it has no commands, no YAML keys and no line numbers."""

import re
from collections.abc import Mapping

from generator.formats import WORKBOOKS
from generator.model.source import Source
from generator.model.text import humanize
from generator.web.drafts import DRAFT

SPREADSHEETS = (*WORKBOOKS, ".csv", ".tsv")
MOST_QUOTED = 60

_REWORDINGS = [
    (re.compile(pattern), words)
    for pattern, words in {
        r"add your designs with `cardwright library add PATH`": "add your MegaMek folder under Library",
        r"see `cardwright library list`": "see them under Library",
        r"`cardwright library list` names them all": "They are all listed below",
        r"with `cardwright library search TEXT`": "in the search",
        r"with `cardwright library add`": "under Library",
        r"Run the command again": "Press Look again, under Library",
        r", so it has no card without --clean": ", so it has no card",
        r"use --rules \S+ or `rules` in the roster": "choose those rules for each",
        r"(Use|Add) --paper card": "Choose the paper Card size",
        r"Give another name with -o\.": "",
        r"Give one of these names, or `catalogue:` in a roster": "Pick the one that you mean in the search",
        r"Give the path of the one that you mean": "Pick the one that you mean in the search",
        r"Leave out `catalogue`": "Pick it in the search",
        r"Check its path, which starts from the [^.]*\.": "Drop that file on this page.",
        r"Put (.*\.gstz?) in the same folder": r"Drop \1 here too",
        r", and none is beside it": "",
        r"Save it as \.yaml": "Save it as a cardwright file",
        r' needs a list of "fighters" or a list of "ships"\. Give one of the two': " is empty",
        r' List them under "units"\.': "",
        r'There is no "kind"\..*': "This is not a cardwright design or roster.",
        r"(is not a kind of design or roster\.) Use one of.*": r"\1",
        r'Unknown key (".*?")\.(?: Use one of.*)?': r"Its file has \1, which means nothing here.",
        r"It should be a set of keys and values.*": "Remove it, and add it again.",
        r"(?:Use one of:|It should be ').*": lambda choices: choices[0].replace("_", " "),
        r'"count" gives': "“How many” gives",
        r"; CARDWRIGHT_DEBUG=1 shows the details": "",
        # Any other sentence that names a command.
        r"(?<=\. )[^.`]*`cardwright [^`]*`[^.]*\.": "",
        r", embedded design\.\w+": "",
        r",? (on )?line \d+\b": "",
        rf"{re.escape(DRAFT)}(?: \((.*?)\))?: ": lambda found: f"{found[1]}: " if found[1] else "",
        r'"([a-z][a-z_.]*)"(?= (?:cannot|must|should|needs|is not right|is missing))': (
            lambda key: humanize(key[1].rpartition(".")[2]).capitalize()
        ),
        r"`([^`]*)`": r"“\1”",
    }.items()
]


def plainly(message: object) -> str:
    """Word a message for someone who has seen only the page."""
    text = str(message)
    for pattern, words in _REWORDINGS:
        text = pattern.sub(words, text)  # type: ignore[call-overload]
    return text.strip()


def quoting_lines(message: str, files: Mapping[str, Source]) -> str:
    """Quote the line of a dropped file that a message gives by its number. A spreadsheet has rows."""
    found = re.match(r"(.+?), line (\d+)", message)
    if found is None or found[1] not in files:
        return message
    name, number, rest = found[1], int(found[2]), message[found.end() :]
    if name.lower().endswith(SPREADSHEETS):
        return f"{name}, row {number}{rest}"
    line = " ".join("".join(files[name].text().splitlines()[number - 1 : number]).split())[:MOST_QUOTED]
    # What is missing is on no line.
    is_worth_quoting = line and line.isprintable() and line not in rest and " is missing" not in rest
    return f"{name}, at “{line}”{rest}" if is_worth_quoting else name + rest
