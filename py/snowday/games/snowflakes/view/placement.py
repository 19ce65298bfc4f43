"""A placement being put together, and what it would do to the sheet."""

from collections.abc import Iterator
from dataclasses import replace

from snowday.core.errors import IllegalMove, require
from snowday.core.notation import write
from snowday.core.words import say
from snowday.games.snowflakes.rules import steps
from snowday.games.snowflakes.rules.position import HAND, Snowflakes
from snowday.games.snowflakes.rules.sections import CENTRE, PATTERNS, SECTIONS, Section, in_ring
from snowday.games.snowflakes.view.choices import Group, Placing
from snowday.games.snowflakes.view.deals import best_section
from snowday.games.snowflakes.view.parts import newest


class Placement:
    """Works out what three placed dice do: the pattern is chosen, then wilds, then Symbol 1s."""

    def __init__(self, position: Snowflakes, choice: Placing, has_helper: bool) -> None:
        """Fills in all that is not chosen for a helper, and otherwise what has one answer."""
        self.choice = choice
        self.dice = [position.hands[position.turn][place] for place in choice.order]
        # A record from elsewhere may stop between a placement and its steps.
        sheet, self.steps = position.sheet, position.pending
        if not position.pending:
            sheet, self.steps = steps.place(sheet, *self.dice)
        self._ticked = sheet.ticked

        self.pattern = next((step for step in self.steps if step.ring), None)
        self._useful_groups = [group for group in self._all_groups() if self._gain(group)]
        self._picks = PATTERNS[self.pattern.pattern].picks if self.pattern else 0
        self.groups = choice.groups
        if has_helper or not self._pattern_can_change:
            others = (group for group in self._all_groups() if group not in self.groups)
            fullest = sorted(others, key=self._gain, reverse=True)
            self.groups = (*reversed(fullest[: self._picks - len(self.groups)]), *self.groups)
        sheet = sheet.tick(section for group in self.groups for section in group)

        self.ones = self.steps.count(steps.SYMBOL_ONE)
        self._free = [section for section in SECTIONS if section not in sheet.ticked]
        self._wild_count = min(self.steps.count(steps.WILD) + choice.wild_ones, len(self._free))
        self._has_room = len(self._free) > self._wild_count
        self._upgrades = has_helper or choice.upgrades or not self._has_room
        self._own_wilds = self.wilds = tuple(s for s in choice.wilds if s in self._free)
        sheet = sheet.tick(self.wilds).add_dice(1, (self.ones - choice.wild_ones) * self._upgrades)
        while self.lacks_a_wild and (has_helper or not self._has_room):
            section = best_section(sheet)
            sheet, self.wilds = sheet.tick([section]), (*self.wilds, section)
        self.after = sheet

    @property
    def lacks_a_pattern(self) -> bool:
        return len(self.groups) < self._picks

    @property
    def lacks_a_wild(self) -> bool:
        return len(self.wilds) < self._wild_count

    @property
    def has_a_loose_one(self) -> bool:
        """Whether a Symbol 1 is still to become an upgrade or a wild."""
        return self.ones > self.choice.wild_ones and not self._upgrades

    @property
    def is_whole(self) -> bool:
        return not (self.lacks_a_pattern or self.lacks_a_wild or self.has_a_loose_one)

    @property
    def wild_ones_after_star_tap(self) -> int:
        """Gives how many Symbol 1s are wild after a tap on the star.

        The first tap settles the loose 1s on the star, and later taps go through the uses.
        """
        count = self.choice.wild_ones
        return count if self.has_a_loose_one else (count - 1) % (self.ones + 1)

    @property
    def open_sections(self) -> frozenset[Section]:
        is_wild = (self._wild_count or self.has_a_loose_one) and not self.lacks_a_pattern
        sections = set(self._free) if is_wild else set()
        if self._pattern_can_change:
            sections.update(section for group in self._useful_groups for section in group)
        return frozenset(sections - self._ticked)

    def pick(self, section: Section) -> Placing:
        """Gives the choice after a tap on the sheet."""
        require(section not in self._ticked, say("That section is ticked already."))
        own, choice = self._own_wilds, self.choice
        if section in own:
            return replace(choice, wilds=tuple(s for s in own if s != section))
        group = next((group for group in self._useful_groups if section in group), None)
        if section in self._free and not self.lacks_a_pattern:
            if len(own) == self._wild_count and self.has_a_loose_one:
                return replace(choice, wilds=(*own, section), wild_ones=choice.wild_ones + 1)
            if len(own) < self._wild_count or (own and not group):
                return replace(choice, wilds=newest(own, section, self._wild_count))
        if group:
            return replace(choice, groups=self._groups_with(group))
        if self.pattern:
            raise IllegalMove(say("This way grows only in ring {ring}.", ring=self.pattern.ring))
        raise IllegalMove(say("This way grows only the centre."))

    def moves(self) -> Iterator[str]:
        if len(self.dice) == HAND:
            yield write("place", *self.dice)
        wilds, upgrades = iter(self.wilds), self.ones - self.choice.wild_ones
        for step in self.steps:
            if step.ring:
                yield write("tick", *sorted(section for group in self.groups for section in group))
            elif step.may_upgrade and upgrades:
                upgrades -= 1
                yield "upgrade"
            else:
                yield write("tick", next(wilds, CENTRE))  # on a full sheet, any section will do

    @property
    def _pattern_can_change(self) -> bool:
        return len(self._useful_groups) > self._picks

    def _groups_with(self, group: Group) -> tuple[Group, ...]:
        """Adds a group to those chosen.

        Two of the three opposite pairs take one tap: that pair, and the next one round.
        """
        if not self.groups and self._picks == len(group) == 2:
            pairs = self._useful_groups
            return pairs[(pairs.index(group) + 1) % len(pairs)], group
        return newest(self.groups, group, self._picks)

    def _all_groups(self) -> list[Group]:
        if not self.pattern:
            return []
        groups = PATTERNS[self.pattern.pattern].groups
        # Opposite sections come together, so that "any two" starts out symmetric.
        in_order = sorted(groups, key=lambda segments: (segments[0] - 1) % 3)
        return [in_ring(self.pattern.ring, segments) for segments in in_order]

    def _gain(self, group: Group) -> int:
        return len(set(group) - self._ticked)
