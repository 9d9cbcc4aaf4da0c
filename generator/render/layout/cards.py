"""Fills a template from a scope, and fits its blocks onto as many cards as they need."""

from collections.abc import Callable
from functools import cache
from itertools import zip_longest
from pathlib import Path

from generator.model.errors import CardwrightError, suggest
from generator.render.flow import NOTHING, Block, Density, Fragment, Room, Stack
from generator.render.layout.compiler import Template, compile_template
from generator.render.layout.shared_bodies import SharedBodies
from generator.render.marks import MM, Card, Mark, Text, faces
from generator.render.templates.allowance import TooLargeError, fresh_allowance
from generator.render.templates.expressions import Scope
from generator.render.templates.faults import ExpressionError, FieldError, raise_if_our_fault, show_traceback
from generator.render.templates.files import TemplateFiles
from generator.render.templates.theme import Size, read_theme
from generator.render.text import fonts

# Roomiest first. A card takes the first at which everything fits.
DENSITIES = (
    Density(11, 6),
    Density(10, 4.2),
    Density(9.5, 2.8),
    Density(9, 1.9),
    Density(8, 1.3),
    Density(8, 1.1, with_optional=False),
    Density(7.2, 0.7, with_optional=False),
    Density(6.8, 0.5, with_optional=False),
    Density(6.5, 0.3, with_optional=False),
)
RUN_ON_DENSITY = Density(8, 1.3)
# The theme's name for a card of full size.
CARD = "card"
# Cards that would be at most this full try larger type, and keep it if they stay as few.
ROOMIER_IF_FILLED = ((0.7, Density(9.5, 2.8)), (0.85, Density(9, 1.9)))
FRAME_DENSITY = Density(9, 2)
# What every template may ask about, as it is unless a job says otherwise.
DEFAULT_SCOPE = {"backs": False, "picture": None, "insignia": None, "side_style": None}
ABOVE_FOOTER = 3.0
# A side's band may use the margins, but for this much at the edge of a card or a sheet.
CLEAR_OF_CARD, CLEAR_OF_SHEET = 3 * MM, 6 * MM
# What a block raises when it is given the wrong sort of value, and also when its own code is at fault.
WRONG_SORT_ERRORS = (OverflowError, TypeError, ValueError, AttributeError)


class Layout:
    """Lays out cards from one set of templates, each compiled once."""

    def __init__(self, own_templates: Path | None = None) -> None:
        self.files = TemplateFiles(own_templates)
        self.theme = read_theme(self.files)
        self._templates: dict[str, Template] = {}
        self._has_file = cache(self.files.has)

    def variant(self, name: str, ending: str) -> str | None:
        """Name the template that is another size of this one, or its back, if there is one."""
        variant = f"{name.removesuffix('.yaml')}-{ending}.yaml"
        return variant if self._has_file(variant) else None

    def template(self, name: str, usual_size: str = CARD) -> Template:
        """Give the named template, which is of `usual_size` unless it says."""
        if name not in self._templates:
            self._templates[name] = compile_template(self.files, name, usual_size)
        return self._templates[name]

    def two_sided(
        self, name: str, scope: Scope, usual_size: str = CARD, bodies: SharedBodies | None = None
    ) -> list[Card]:
        """Fill a template and its back. Backs that outnumber the fronts make cards of their own."""
        fronts = self.cards(name, scope, usual_size, bodies)
        back_name = self.variant(name, "back")
        if back_name is None:
            return fronts
        size = self.template(name).size
        if (back := self.template(back_name, size)).size != size:
            raise CardwrightError(
                "The back's size differs from the front's.", f'Make it "{size}".', back.place
            )
        backs = self.cards(back_name, scope, size, bodies)
        spare = backs[len(fronts) :]
        pairs = [*zip_longest(fronts, backs[: len(fronts)]), *zip_longest(spare[::2], spare[1::2])]
        return [front._replace(back=behind) for front, behind in pairs]

    def cards(
        self, name: str, scope: Scope, usual_size: str = CARD, bodies: SharedBodies | None = None
    ) -> list[Card]:
        """Fill the named template from `scope`, on as many cards as it needs."""
        template = self.template(name, usual_size)
        scope = {**DEFAULT_SCOPE, **scope}
        if template.size not in self.theme.sizes:
            cause = f'There is no size "{template.size}".'
            raise CardwrightError(cause, suggest(template.size, self.theme.sizes), template.place)
        size = self.theme.sizes[template.size]
        colors = self.theme.colors | {"accent": self.theme.colors.get(template.accent, template.accent)}
        try:
            with fresh_allowance():
                pages = _lay_out_cards(bodies.share(name, template) if bodies else template, size, scope)
        except TooLargeError as error:
            raise error.to_user_error(template.place) from error
        except (ExpressionError, FieldError, *WRONG_SORT_ERRORS) as error:
            if bodies:
                # A shared body is filled from stand-ins, which may be all that is wrong.
                cause = "These copies cannot share a body."
                raise CardwrightError(cause, "Lay out each on its own.") from error
            raise_if_our_fault(error, self.files.has_own, lambda: Layout().cards(name, scope, usual_size))
            show_traceback(error)
            if isinstance(error, ExpressionError):
                raise
            cause = f"The template gives a block a value of the wrong sort ({error})."
            raise CardwrightError(cause, "See docs/development/templates.md.", template.place) from error
        return [Card(size.width, size.height, marks, colors, template.size == "sheet") for marks in pages]


def find_missing_characters(cards: list[Card]) -> set[str]:
    """Find the characters on these cards that no bundled font has."""
    texts = []
    for card in faces(cards):
        texts += [mark.text for mark in card.marks if type(mark) is Text and not mark.text.isascii()]
    return fonts.find_missing("".join(texts))


def _lay_out_cards(template: Template, size: Size, scope: Scope) -> list[list[Mark]]:
    """Give each card's marks: one card at the roomiest density that holds it all, or else several."""
    body = template.body(scope) or Stack(())
    frame = _Frame(template, size, scope, 1, 1)
    for density in DENSITIES:
        if not template.smallest_type <= density.size <= template.largest_type:
            continue
        fragment = body.lay_out(frame.room(density._replace(may_run_on=False)))
        if fragment and fragment.rest is None:
            return [frame.draw(fragment)]
    return _lay_out_several_cards(template, size, scope, body)


def _lay_out_several_cards(template: Template, size: Size, scope: Scope, body: Block) -> list[list[Mark]]:
    """Run a body on over several cards, in larger type if that takes no more of them."""

    @cache
    def frame(page: int) -> _Frame:
        # The count is not known yet, so the frame is measured with a wide one.
        return _Frame(template, size, scope, page, 999)

    first_density = RUN_ON_DENSITY
    if template.run_on_type:
        nearest = min(DENSITIES, key=lambda density: abs(density.size - template.run_on_type))
        first_density = nearest._replace(with_optional=True)
    bodies = _split_into_cards(body, frame, first_density)
    if bodies is None:
        cause = "A block is too large for the card, even on a card of its own."
        raise CardwrightError(cause, "Shorten its text, or make the block smaller.", template.place)
    room_height = frame(1).room(RUN_ON_DENSITY).height
    filled = sum(fragment.height for fragment in bodies) / (len(bodies) * room_height)
    density = next((density for most, density in ROOMIER_IF_FILLED if filled <= most), None)
    if density and density.size <= (template.run_on_type or template.largest_type):
        roomier = _split_into_cards(body, frame, density)
        if roomier and len(roomier) == len(bodies):
            bodies = roomier
    cards = []
    for page, fragment in enumerate(bodies, 1):
        cards.append(_Frame(template, size, scope, page, len(bodies)).draw(fragment))
    return cards


def _split_into_cards(
    body: Block, frame: Callable[[int], "_Frame"], density: Density
) -> list[Fragment] | None:
    """Give the part of a body that goes on each card, or None if a block fits on none."""
    bodies: list[Fragment] = []
    waiting: Block | None = body
    while waiting is not None:
        page = frame(len(bodies) + 1)
        fragment = waiting.lay_out(page.room(density))
        if fragment is None:
            return None
        if fragment.rest and bodies:
            # Optional blocks are not worth a further card.
            lean = waiting.lay_out(page.room(density._replace(with_optional=False)))
            if lean and not lean.rest:
                fragment = lean
        if fragment.height:
            bodies.append(fragment)
        waiting = fragment.rest
    return bodies or [NOTHING]


def _describe_page(page: int, pages: int) -> Scope:
    """Give the names by which a header and a footer know which of a unit's cards they are on."""
    return {
        "page": page,
        "pages": pages,
        "is_first_page": page == 1,
        "continued": "continued" if page > 1 else "",
        "page_count": f"{page} of {pages}" if pages > 1 else "",
    }


class _Frame:
    """The header and footer that every card of a unit repeats."""

    def __init__(self, template: Template, size: Size, scope: Scope, page: int, pages: int) -> None:
        self.margin, self.gap = size.margin, template.header_gap
        self.footer_gap, self.spacing = template.footer_gap, template.spacing
        width, height = size.width - 2 * size.margin, size.height - 2 * size.margin
        self.top, self.band = size.margin, list[Mark]()
        if side := scope["side_style"]:
            from generator.render.layout import side_band

            # All else moves down into the bottom margin, so that as much as can be is left for it.
            clear = min(size.margin, CLEAR_OF_SHEET if template.size == "sheet" else CLEAR_OF_CARD)
            self.band = side_band.draw_side_band(side, size.margin, clear, width)
            self.top = max(size.margin, clear + side_band.HEIGHT + side_band.GAP)
            height = min(height, size.height - clear - self.top)
        self.inner = Room(width, height, FRAME_DENSITY)
        scope = scope | _describe_page(page, pages)
        self.header = self._lay_out_part(template.header(scope), template)
        self.footer = self._lay_out_part(template.footer(scope), template)

    def _lay_out_part(self, block: Block | None, template: Template) -> Fragment:
        fragment = NOTHING if block is None else block.lay_out(self.inner)
        if fragment is None or fragment.rest:
            raise CardwrightError(
                "The heading or the footer leaves no room on the card.", "Shorten it.", template.place
            )
        return fragment

    def room(self, density: Density) -> Room:
        """Measure the room between the header and the footer."""
        above_footer = max(min(self.gap, ABOVE_FOOTER), self.footer_gap if density.roomy else 0)
        taken = self.header.height + self.footer.height + self.gap + above_footer
        return Room(self.inner.width, self.inner.height - taken, density.scale_spacing(self.spacing))

    def draw(self, body: Fragment) -> list[Mark]:
        """Draw the header, the body and the footer."""
        marks = self.band.copy()
        self.header.draw(marks, self.margin, self.top)
        body.draw(marks, self.margin, self.top + self.header.height + self.gap)
        self.footer.draw(marks, self.margin, self.top + self.inner.height - self.footer.height)
        return marks
