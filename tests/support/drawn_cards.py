"""Reading a laid-out card as a player would: by what stands under a head, beside a label or in a box."""

from math import atan2, degrees, inf
from typing import NamedTuple

from generator.render.marks import Art, Box, Text
from generator.render.text import fonts

# Words whose middles are this close, in points, are on one line.
SAME_LINE = 2.5


class Word(NamedTuple):
    """One piece of text, with its ends and its middle."""

    text: str
    left: float
    right: float
    y: float

    @property
    def x(self):
        return (self.left + self.right) / 2


class Area(NamedTuple):
    """The words and the other marks in a part of a card."""

    words: list
    marks: list

    @classmethod
    def of(cls, card):
        return cls(
            [_measure(mark) for mark in card.marks if isinstance(mark, Text) and mark.text], card.marks
        )

    def within(self, left=-inf, top=-inf, right=inf, bottom=inf):
        return self._replace(words=[w for w in self.words if left <= w.x <= right and top <= w.y <= bottom])

    def all(self, text):
        """The words that are just this text, from the top down."""
        return sorted((word for word in self.words if word.text == text), key=lambda word: (word.y, word.x))

    def first(self, text):
        found = self.all(text)
        assert found, f"{text!r} is not among {self.texts()}"
        return found[0]

    def line_of(self, word):
        """The words that are level with this one, itself included."""
        return self.within(top=word.y - SAME_LINE, bottom=word.y + SAME_LINE)

    def beside(self, word):
        """The words to the right of this one, on its line."""
        return self.line_of(word).within(left=word.right)

    def across(self):
        return sorted(self.words, key=lambda word: word.x)

    def texts(self):
        """The words in reading order: line by line, and from the left."""
        lines = []
        for word in sorted(self.words, key=lambda word: word.y):
            if not lines or word.y - lines[-1][0].y > SAME_LINE:
                lines.append([])
            lines[-1].append(word)
        return [word.text for line in lines for word in sorted(line, key=lambda word: word.x)]

    def under(self, head):
        """The words that share some of their width with a head."""
        return self._replace(words=[w for w in self.words if w.left < head.right and head.left < w.right])

    def box_at(self, x, y):
        """The words in the smallest rectangle that is drawn around a point."""
        boxes = [mark for mark in self.marks if isinstance(mark, Box) and _holds(mark, x, y)]
        box = min(boxes, key=lambda box: box.width * box.height)
        return self.within(box.x, box.y, box.x + box.width, box.y + box.height)

    def icon_by(self, word):
        """The small drawing that is nearest to a word."""
        icons = (mark for mark in self.marks if isinstance(mark, Art))
        return min(
            icons, key=lambda i: abs(i.y - word.y) * 3 + min(abs(i.x - word.left), abs(i.x - word.right))
        )


def bearing(point):
    """The direction of a point of an icon from its centre, in degrees clockwise from straight up."""
    x, y = point
    return round(degrees(atan2(x, -y))) % 360


def corners_of(shape):
    return [points[0] for points in shape.contours[0] if points]


def _measure(mark):
    width = fonts.width(mark.text, mark.bold) * mark.size + mark.spacing * (len(mark.text) - 1)
    return Word(mark.text, mark.x, mark.x + width, mark.baseline - mark.size * fonts.CAP_HEIGHT / 2)


def _holds(box, x, y):
    return box.x <= x <= box.x + box.width and box.y <= y <= box.y + box.height
