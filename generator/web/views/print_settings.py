"""The settings that the page offers for printing, and the values that each takes."""

from collections.abc import Collection

from generator.games.registry import RULESETS
from generator.pipeline.printing.options import OPTIONS, USUAL_OPTIONS, Publication, options_of
from generator.pipeline.printing.renderer import MOST_OFFSET
from generator.web.work.workspace import BACK_SHIFTS, PAGE_OPTIONS, Workspace


def _list_shifts(backward: str, forward: str) -> dict[str, str]:
    """List the distances by which the backs can be moved one way, in half millimetres."""
    shifts = {}
    for halves in range(-2 * MOST_OFFSET, 2 * MOST_OFFSET + 1):
        if step := halves / 2:
            shifts[f"{step:g}"] = f"{abs(step):g} mm {backward if step < 0 else forward}"
        else:
            shifts[""] = "0 mm"
    return shifts


# An option's usual value is stored as no setting at all, and a tick as "yes".
OPTION_CHOICES = {
    name: {
        "" if value == getattr(USUAL_OPTIONS, name) else value: label for value, label in info.choices.items()
    }
    for name, info in OPTIONS.items()
}
SHIFT_CHOICES = dict(
    zip(BACK_SHIFTS, (_list_shifts("left", "right"), _list_shifts("up", "down")), strict=True)
)
# The two ways to print backs. Choosing one gives up the other.
INSTEAD_OF = {"backs": "fold", "fold": "backs"}
SETTINGS: dict[str, Collection[str]] = {
    **SHIFT_CHOICES,
    "rules": ("", *RULESETS),
    **{name: OPTION_CHOICES[name] or ("", "yes") for name in PAGE_OPTIONS},
}


def change_setting(work: Workspace, name: str, value: str) -> None:
    """Give one of the `SETTINGS` one of its values."""
    work.settings[name] = value
    if value and name in INSTEAD_OF:
        work.settings.pop(INSTEAD_OF[name], None)


def list_offered(publication: Publication, work: Workspace) -> list[str]:
    """Name the print options that would do something."""
    taken = options_of(publication)
    return [name for name in PAGE_OPTIONS if name in taken and OPTIONS[name].applies(work.options)]


def list_back_shifts(work: Workspace) -> list[tuple[str, str, dict[str, str]]]:
    """Give the name, the label and the choices of each setting that moves the backs, if it applies."""
    labels = ("Sideways", "Up or down") if OPTIONS["back_offset"].applies(work.options) else ()
    return [(name, label, SHIFT_CHOICES[name]) for name, label in zip(BACK_SHIFTS, labels, strict=False)]
