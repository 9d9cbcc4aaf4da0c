"""Which of its options a ship takes: those asked for, and the standard choice wherever one is needed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.model.errors import CardwrightError, Place
from generator.model.gothic import Option
from generator.model.text import alphanumeric_key

# From the ship down to an option, each step an index into `members`.
Path = tuple[int, ...]
STANDARD_NAMES = ("standard", "regular", "normal")


class Taken(NamedTuple):
    """An option, and how often a ship takes it."""

    option: Option
    times: int
    # Whether it is a commander or something that the commander bought.
    commander: bool


class Offer(NamedTuple):
    """An option that a roster may ask for, and where it lies in the ship's tree."""

    path: Path
    option: Option
    parent: Option
    hidden: bool

    @property
    def full_name(self) -> str:
        """Its name after that of its group."""
        return f"{self.parent.name}: {self.option.name}"

    @property
    def detailed_name(self) -> str:
        """Its name with its strengths, which tells apart namesakes in one group."""
        return " ".join([self.option.name, *(weapon.strength for weapon in self.option.weapons)])


def take_options(fit: Option, asked: Sequence[str], ship: str, place: Place) -> list[Taken]:
    """Take the options asked for and the standard ones. A choice that is impossible raises."""
    chooser = _Chooser(fit, ship, place)
    offers = list(walk_offers(fit)) if asked else []
    wishes = [(name, _matching(name, offers, ship, place)) for name in asked]
    # A variant settles which of several like-named options inside variants is meant.
    for name, matches in sorted(wishes, key=lambda wish: min(len(offer.path) for offer in wish[1])):
        chooser.ask(name, matches)
    return [taken for _, taken in chooser.walk()]


def walk_offers(parent: Option, path: Path = (), hidden: bool = False) -> Iterator[Offer]:
    """Give every option under `parent`, at any depth."""
    for index, option in enumerate(parent.members):
        if not option.is_group:
            yield Offer((*path, index), option, parent, hidden or option.hidden)
        yield from walk_offers(option, (*path, index), hidden or option.hidden)


def option_names(fit: Option) -> tuple[str, ...]:
    """List what a roster may ask for, but for leadership and what the ship always has."""
    free = (
        o for o in walk_offers(fit) if not o.option.leadership and (o.parent.is_group or not o.option.least)
    )
    return tuple(dict.fromkeys(offer.option.name for offer in free))


def _matching(name: str, offers: list[Offer], ship: str, place: Place) -> list[Offer]:
    key = alphanumeric_key(name)
    exact = [o for o in offers if key in map(alphanumeric_key, (o.option.name, o.full_name, o.detailed_name))]
    partial = [offer for offer in offers if key and key in alphanumeric_key(offer.option.name)]
    if exact or len({offer.option.name for offer in partial}) == 1:
        return exact or partial
    names = dict.fromkeys(offer.option.name for offer in partial or offers if not offer.option.leadership)
    cause = f'{ship} has {"more than one option like" if partial else "no option"} "{name}".'
    raise CardwrightError(cause, f"Use one of: {'; '.join(names)}." if names else "It has none.", place)


class _Chooser:
    def __init__(self, fit: Option, ship: str, place: Place) -> None:
        self.fit, self.ship, self.place = fit, ship, place
        self.asked: Counter[Path] = Counter()
        self.needed: set[Path] = set()

    def ask(self, name: str, matches: list[Offer]) -> None:
        """Prefer an option that the ship can take as it stands, and that it does not have already."""
        have = {path for path, _ in self.walk(check=False)} if len(matches) > 1 else set()

        def distance(offer: Offer) -> tuple[int, bool, bool]:
            lacking = [path for path in self._holders(offer.path) if path not in have]
            return len(lacking), offer.path in have and offer.path not in self.asked, offer.hidden

        nearest = min(map(distance, matches))
        best = [offer for offer in matches if distance(offer) == nearest]
        if len({(o.option.points, o.option.weapons, o.option.hull) for o in best}) > 1:
            names = {o.full_name for o in best}
            ways = [o.full_name if len(names) == len(best) else o.detailed_name for o in best]
            cause = f'{self.ship} has more than one option "{name}".'
            raise CardwrightError(cause, f"Use one of: {'; '.join(ways)}.", self.place)
        path = min((offer.path for offer in best), key=self.asked.__getitem__)
        self.asked[path] += 1
        self.needed.update(path[:length] for length in range(1, len(path) + 1))

    def _holders(self, path: Path) -> Iterator[Path]:
        option = self.fit
        for length, index in enumerate(path[:-1], 1):
            option = option.members[index]
            if not option.is_group:
                yield path[:length]

    def walk(self, check: bool = True) -> Iterator[tuple[Path, Taken]]:
        """Give the ship and each option that it now takes. With `check`, a clash raises."""
        yield (), Taken(self.fit, 1, False)
        yield from self._members(self.fit, (), False, check)

    def _members(
        self, parent: Option, path: Path, commander: bool, check: bool
    ) -> Iterator[tuple[Path, Taken]]:
        counts = [self._times(option, (*path, index)) for index, option in enumerate(parent.members)]
        chosen = [
            (o, times) for o, times in zip(parent.members, counts, strict=True) if times and not o.is_group
        ]
        inner = sum(o.is_group and (*path, i) in self.needed for i, o in enumerate(parent.members))
        total = inner + sum(times for _, times in chosen)
        if parent.is_group and total < parent.least and (standard := _standard(parent)) is not None:
            counts[standard] += parent.least - total
        if check and parent.is_group and parent.most == 1 and len(chosen) > 1:
            cause = f"{self.ship} cannot have both {chosen[0][0].name} and {chosen[1][0].name}."
            raise CardwrightError(cause, "Choose one of them.", self.place)
        for index, (option, times) in enumerate(zip(parent.members, counts, strict=True)):
            most = 1 if parent.is_group and parent.most == 1 else option.most
            if check and most and times > most:
                cause = f"{self.ship} cannot have {option.name} {times} times."
                raise CardwrightError(cause, f"Take it at most {most}.", self.place)
            if times and not option.is_group:
                yield (*path, index), Taken(option, times, commander or option.commander)
            if times:
                yield from self._members(option, (*path, index), commander or option.commander, check)

    def _times(self, option: Option, path: Path) -> int:
        least = 1 if option.is_group else option.least
        return max(self.asked[path], path in self.needed, 0 if option.hidden else least)


def _standard(group: Option) -> int | None:
    """The group's own default; else a member called standard; else the first of the cheapest."""

    def rank(index: int) -> tuple[bool, bool, bool, int]:
        option = group.members[index]
        named = any(word in option.name.lower() for word in STANDARD_NAMES)
        return not option.standard, option.hidden, not named, option.points

    return min((i for i, option in enumerate(group.members) if not option.is_group), key=rank, default=None)
