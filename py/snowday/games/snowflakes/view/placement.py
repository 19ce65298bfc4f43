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
    """A placement with all three dice in place, and the defaults filled in."""

    def __init__(self, position: Snowflakes, choice: Placing) -> None:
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
        fullest = sorted(self._all_groups(), key=self._gain, reverse=True)[: self._picks]
        self.groups = choice.groups or tuple(reversed(fullest))
        sheet = sheet.tick(section for group in self.groups for section in group)

        self.ones = self.steps.count(steps.SYMBOL_ONE)
        self._free = [section for section in SECTIONS if section not in sheet.ticked]
        self.wild_count = min(self.steps.count(steps.WILD) + choice.wild_ones, len(self._free))
        self._own_wilds = self.wilds = tuple(s for s in choice.wilds if s in self._free)
        sheet = sheet.tick(self.wilds).add_dice(1, self.ones - choice.wild_ones)
        while len(self.wilds) < self.wild_count:
            section = best_section(sheet)
            sheet, self.wilds = sheet.tick([section]), (*self.wilds, section)
        self.after = sheet

    @property
    def pattern_can_change(self) -> bool:
        return len(self._useful_groups) > self._picks

    @property
    def open_sections(self) -> frozenset[Section]:
        sections = set(self._free) if self.wild_count else set()
        if self.pattern_can_change:
            sections.update(section for group in self._useful_groups for section in group)
        return frozenset(sections - self._ticked)

    def pick(self, section: Section) -> Placing:
        """The choice after a tap on the sheet."""
        require(section not in self._ticked, say("That section is ticked already."))
        own = self._own_wilds
        if section in own:
            return replace(self.choice, wilds=tuple(s for s in own if s != section))
        group = next((group for group in self._useful_groups if section in group), None)
        if section in self._free and (len(own) < self.wild_count or (own and not group)):
            return replace(self.choice, wilds=newest(own, section, self.wild_count))
        if group:
            return replace(self.choice, groups=newest(self.groups, group, self._picks))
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

    def _all_groups(self) -> list[Group]:
        if not self.pattern:
            return []
        groups = PATTERNS[self.pattern.pattern].groups
        # Opposite sections come together, so that "any two" starts out symmetric.
        in_order = sorted(groups, key=lambda segments: (segments[0] - 1) % 3)
        return [in_ring(self.pattern.ring, segments) for segments in in_order]

    def _gain(self, group: Group) -> int:
        return len(set(group) - self._ticked)
