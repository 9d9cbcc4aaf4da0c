"""The other programs' files that a roster can be saved as."""

from generator.games.registry import GAMES
from generator.rules.game import Export
from generator.rules.ruleset import lazy

_SPREADSHEET = Export(
    ".csv",
    lazy("generator.pipeline.exports.spreadsheet:save_csv"),
    "Spreadsheet",
    "A .csv, with a row for each unit",
)
_EXPORTS = (*(export for game in GAMES for export in game.exports), _SPREADSHEET)
EXPORTS = {export.suffix: export for export in _EXPORTS}
