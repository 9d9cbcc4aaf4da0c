"""Chooses a design's options: those asked for by name, and the standard one wherever one is needed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.games.gothic.model.designs import Option
from generator.model.errors import CardwrightError, Place
from generator.model.text import alphanumeric_key

# From the ship down to an option, each step an index into `members`.
OptionPath = tuple[int, ...]
STANDARD_NAMES = ("standard", "regular", "normal")


class TakenOption(NamedTuple):
    """An option, and how often a ship takes it."""

    option: Option
    times: int
    # Whether it is a commander or something that the commander bought.
    commander: bool
    # Whether it was asked for though the fleet list does not offer it.
    is_barred: bool = False


class OfferedOption(NamedTuple):
    """An option that a roster may ask for, and where it lies in the ship's tree."""

    path: OptionPath
    option: Option
    parent: Option
    hidden: bool
    # The fleet lists that offer neither it nor what holds it.
    not_in: tuple[str, ...]

    @property
    def full_name(self) -> str:
        """Its name after that of its group."""
        return f"{self.parent.name}: {self.option.name}"

    @property
    def is_optional(self) -> bool:
        """Whether a roster can choose it.

        That excludes what the ship always has, and its rolled Leadership.
        """
        option = self.option
        is_rolled = option.leadership and not (option.points or option.command)
        is_fixed = option.least and not self.parent.is_group and option.most in (option.least, 0, None)
        return not (is_rolled or is_fixed)

    def is_barred_in(self, fleet_list: str) -> bool:
        """Tell whether a fleet list, given by any part of its name, does not offer it."""
        key = alphanumeric_key(fleet_list)
        return bool(key) and any(key in alphanumeric_key(name) for name in self.not_in)

    @property
    def substance(self) -> tuple[object, ...]:
        """What makes two options of one name differ."""
        return self.option.points, self.option.weapons, self.option.hull


class ResolvedOptions(NamedTuple):
    """The options that the names in a roster's entry mean."""

    # The option that each of its names means, and the names that cannot be taken.
    asked: list[OptionPath]
    refused: list[str]
    # How often each option is taken, the standard ones too; and which paths lead to groups.
    taken: Counter[OptionPath]
    groups: set[OptionPath]

    def can_reach(self, path: OptionPath) -> bool:
        """Tell whether every option within which this one lies is taken."""
        return all(path[:depth] in self.taken or path[:depth] in self.groups for depth in range(len(path)))


def take_options(
    fit: Option, asked: Sequence[str], ship: str, place: Place, fleet_list: str = ""
) -> list[TakenOption]:
    """Take the options asked for and the standard ones. A choice that is impossible raises."""
    return [taken for _, taken in _build_chooser(fit, asked, ship, place, fleet_list).walk()]


def _build_chooser(
    fit: Option, asked: Sequence[str], ship: str, place: Place, fleet_list: str
) -> "_OptionChooser":
    """Build a chooser, and ask it for each named option."""
    offers = list(_walk_offers(fit)) if asked else []
    spellings = _list_spellings(offers)
    chooser = _OptionChooser(fit, ship, place, fleet_list)
    wishes = [(name, _find_matches(name, offers, spellings, ship, place)) for name in asked]
    # A variant settles which of several like-named options inside variants is meant.
    for name, matches in sorted(wishes, key=lambda wish: min(len(offer.path) for offer in wish[1])):
        chooser.ask(name, matches)
    return chooser


def _list_spellings(offers: list[OfferedOption]) -> dict[OptionPath, tuple[str, ...]]:
    """List the ways to ask for each option, from the plainest to one that is always its own."""
    seen: Counter[str] = Counter()
    spellings: dict[OptionPath, tuple[str, ...]] = {}
    for offer in offers:
        name = offer.option.name
        seen[alphanumeric_key(name)] += 1
        numbered = f"{name} (choice {seen[alphanumeric_key(name)]})"
        spellings[offer.path] = (name, offer.full_name, offer.option.detailed_name, numbered)
    return spellings


class _OptionChooser:
    """Keeps the options that are asked for, and fills in the compulsory and the standard ones."""

    def __init__(self, fit: Option, ship: str, place: Place, fleet_list: str) -> None:
        self.fit, self.ship, self.place, self.fleet_list = fit, ship, place, fleet_list
        self.barred: set[OptionPath] = set()
        self.asked: Counter[OptionPath] = Counter()
        self.needed: set[OptionPath] = set()

    def ask(self, name: str, matches: list[OfferedOption]) -> None:
        """Take one of the options that a name matches.

        Prefer one that the ship can take as it stands, and that it does not have already.
        """
        have = {path for path, _ in self.walk(check=False)} if len(matches) > 1 else set()

        def distance(offer: OfferedOption) -> tuple[bool, int, bool, bool]:
            lacking = [path for path in self._list_holders(offer.path) if path not in have]
            is_standard = offer.path in have and offer.path not in self.asked
            return offer.is_barred_in(self.fleet_list), len(lacking), is_standard, offer.hidden

        nearest = min(map(distance, matches))
        best = [offer for offer in matches if distance(offer) == nearest]
        if len({offer.substance for offer in best}) > 1:
            paths = {offer.path for offer in best}
            ways = [way for way, offer in name_offers(self.fit) if offer.path in paths]
            cause = f'{self.ship} has more than one option "{name}".'
            raise CardwrightError(cause, f"Use one of: {'; '.join(ways)}.", self.place)
        offer = min(best, key=lambda offer: self.asked[offer.path])
        path = offer.path
        self.asked[path] += 1
        if offer.is_barred_in(self.fleet_list):
            self.barred.add(path)
        self.needed.update(path[:length] for length in range(1, len(path) + 1))

    def _list_holders(self, path: OptionPath) -> Iterator[OptionPath]:
        """Yield the path of each option, other than a group, within which an option lies."""
        option = self.fit
        for length, index in enumerate(path[:-1], 1):
            option = option.members[index]
            if not option.is_group:
                yield path[:length]

    def walk(self, check: bool = True) -> Iterator[tuple[OptionPath, TakenOption]]:
        """Yield the ship and each option that it now takes. With `check`, a clash raises."""
        yield (), TakenOption(self.fit, 1, False)
        yield from self._walk_members(self.fit, (), False, check)

    def _walk_members(
        self, parent: Option, path: OptionPath, commander: bool, check: bool
    ) -> Iterator[tuple[OptionPath, TakenOption]]:
        """Yield each option that is taken below `parent`. `commander` says whether that is a commander's."""
        is_exclusive = parent.is_group and parent.most == 1
        counts = self._count_members(parent, path, only_one=check and is_exclusive)
        for index, (option, times) in enumerate(zip(parent.members, counts, strict=True)):
            if not times:
                continue
            most = 1 if is_exclusive else option.most
            if check and most and times > most:
                cause = f"{self.ship} cannot have {option.name} {times} times."
                raise CardwrightError(cause, f"The limit is {most}.", self.place)
            own_path, is_commanders = (*path, index), commander or option.commander
            if not option.is_group:
                yield own_path, TakenOption(option, times, is_commanders, own_path in self.barred)
            yield from self._walk_members(option, own_path, is_commanders, check)

    def _count_members(self, parent: Option, path: OptionPath, only_one: bool) -> list[int]:
        """Count how often each member is taken. A group with too few fills up with its standard one."""
        counts, chosen, total = [], [], 0
        for index, option in enumerate(parent.members):
            times = self._count_times(option, (*path, index))
            counts.append(times)
            if option.is_group:
                total += (*path, index) in self.needed
            elif times:
                total += times
                chosen.append(option)
        if only_one and len(chosen) > 1:
            cause = f"{self.ship} cannot have both {chosen[0].name} and {chosen[1].name}."
            raise CardwrightError(cause, "Choose one of them.", self.place)
        if parent.is_group and total < parent.least and (standard := _find_standard(parent)) is not None:
            counts[standard] += parent.least - total
        return counts

    def _count_times(self, option: Option, path: OptionPath) -> int:
        """Count how often an option is taken, before any group's standard choice. A group counts once."""
        least = 1 if option.is_group else option.least
        return max(self.asked[path], path in self.needed, 0 if option.hidden else least)


def _find_standard(group: Option) -> int | None:
    """Find the index of a group's standard member.

    That is its default, or else a member called standard, or else the first of the cheapest.
    """

    def rank(index: int) -> tuple[bool, bool, bool, int]:
        option = group.members[index]
        named = any(word in option.name.lower() for word in STANDARD_NAMES)
        return not option.standard, option.hidden, not named, option.points

    return min((i for i, option in enumerate(group.members) if not option.is_group), key=rank, default=None)


def _find_matches(
    name: str,
    offers: list[OfferedOption],
    spellings: Mapping[OptionPath, tuple[str, ...]],
    ship: str,
    place: Place,
) -> list[OfferedOption]:
    """Find the options that a name means: by any of their spellings, or else by a part of one name."""
    key = alphanumeric_key(name)
    exact = [offer for offer in offers if key in map(alphanumeric_key, spellings[offer.path])]
    partial = [offer for offer in offers if key and key in alphanumeric_key(offer.option.name)]
    if exact or len({offer.option.name for offer in partial}) == 1:
        return exact or partial
    names = dict.fromkeys(offer.option.name for offer in partial or offers if not offer.option.leadership)
    cause = f'{ship} has {"more than one option like" if partial else "no option"} "{name}".'
    raise CardwrightError(cause, f"Use one of: {'; '.join(names)}." if names else "It has none.", place)


def resolve_options(fit: Option, asked: Sequence[str], fleet_list: str) -> ResolvedOptions:
    """Find the option that each name means.

    A name that the design lacks, or that clashes with an earlier one, is refused.
    """
    sound = list(asked)
    refused: list[str] = []
    if not _is_possible(fit, asked, fleet_list):
        sound = []
        for name in asked:
            if _is_possible(fit, [*sound, name], fleet_list):
                sound.append(name)
            else:
                refused.append(name)
    chooser = _build_chooser(fit, sound, "", Place(), fleet_list)
    taken = Counter({path: each.times for path, each in chooser.walk()})
    return ResolvedOptions(list(chooser.asked.elements()), refused, taken, set(_list_group_paths(fit, ())))


def _is_possible(fit: Option, asked: Sequence[str], fleet_list: str) -> bool:
    try:
        take_options(fit, asked, "", Place(), fleet_list)
    except CardwrightError:
        return False
    return True


def _list_group_paths(parent: Option, path: OptionPath) -> Iterator[OptionPath]:
    for index, option in enumerate(parent.members):
        if option.is_group:
            yield (*path, index)
        yield from _list_group_paths(option, (*path, index))


def _walk_offers(
    parent: Option, path: OptionPath = (), hidden: bool = False, not_in: tuple[str, ...] = ()
) -> Iterator[OfferedOption]:
    """Yield every option under `parent`, at any depth."""
    for index, option in enumerate(parent.members):
        place, is_hidden, barring = (*path, index), hidden or option.hidden, (*not_in, *option.not_in)
        if not option.is_group:
            yield OfferedOption(place, option, parent, is_hidden, barring)
        yield from _walk_offers(option, place, is_hidden, barring)


def name_offers(fit: Option) -> list[tuple[str, OfferedOption]]:
    """List what a roster may ask for, each under the shortest name that can mean nothing else."""
    offers = list(_walk_offers(fit))
    spellings = _list_spellings(offers)
    meanings = defaultdict(set)
    for offer in offers:
        for spelling in spellings[offer.path]:
            meanings[alphanumeric_key(spelling)].add(offer.substance)

    def shortest(offer: OfferedOption) -> str:
        own = spellings[offer.path]
        return next((each for each in own if len(meanings[alphanumeric_key(each)]) == 1), own[-1])

    return [(shortest(offer), offer) for offer in offers if offer.is_optional]


def list_unique_names(fit: Option) -> dict[OptionPath, str]:
    """Find for each option the shortest name that no other has, not even its like in another group."""
    spellings = _list_spellings(list(_walk_offers(fit)))
    uses = Counter(key for own in spellings.values() for key in set(map(alphanumeric_key, own)))
    return {
        path: next((each for each in own if uses[alphanumeric_key(each)] == 1), own[-1])
        for path, own in spellings.items()
    }


def list_option_names(fit: Option) -> tuple[str, ...]:
    """List the names of the options that a roster may ask for."""
    return tuple(dict.fromkeys(name for name, _ in name_offers(fit)))
