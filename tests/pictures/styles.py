"""Draws a puzzle as books, sites and apps do. The sizes, colours and lines of each style vary with the seed."""

from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from pysky.masks import PARK
from pysky.pictures.own_board import THEMES
from tests.pictures.handwriting import write_digit

CELL, MARGIN = 96, 2.6
STYLES = ("print", "newspaper", "dashed", "tiles", "ring", "arrows", "tabs", "discs", "towers", "city")
PAPER_STYLES = ("print", "newspaper", "arrows")
WORDS = "Fill the grid so that each row holds 1 to 6 once. No 2344, page 17. Solution tomorrow, with all of our games"


@dataclass
class Look:
    """Lengths are in cells."""

    paper: tuple = (255, 255, 255)
    ink: tuple = (0, 0, 0)
    player: tuple = (20, 70, 200)
    digit: float = 0.55
    clue: float = 0.45
    depth: float = 0.45
    gap: float = 0  # Between tiles. Without one the board is ruled.


@cache
def face(font, size):
    return ImageFont.truetype(font, size) if font else ImageFont.load_default(size)


def mixed(first, second, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))


def look_for(style, rng):
    look = Look(digit=rng.uniform(0.42, 0.8), depth=rng.uniform(0.35, 0.6))
    look.clue = min(look.digit * rng.uniform(0.75, 1.05), 0.62)
    if style not in PAPER_STYLES:
        is_dark = rng.random() < 0.4
        look.paper = tuple(rng.randint(5, 50) if is_dark else rng.randint(228, 255) for _ in range(3))
        look.ink = (rng.randint(225, 255) if is_dark else rng.randint(0, 50),) * 3
        look.player = rng.choice([(90, 220, 110), (110, 170, 255)] if is_dark else [(0, 140, 0), (20, 70, 200)])
    if style in ("tiles", "ring", "arrows", "tabs", "city"):
        look.gap = 0.06 if style == "city" else rng.uniform(0.05, 0.25)
        look.digit = min(look.digit, 0.8 - look.gap)
        look.clue = min(look.clue, look.digit)
    look.depth = {"ring": 0.5, "arrows": rng.uniform(0.9, 1.5), "tabs": 0.7, "discs": 0.55}.get(style, look.depth)
    if style == "city":
        look.paper = tuple(THEMES[is_dark].sky)
        look.digit, look.clue, look.depth, look.player = 0.55, 0.42, 0.36, look.ink
    return look


class Drawing:
    def __init__(self, puzzle, style, rng, font):
        self.puzzle, self.size, self.style, self.rng, self.font = puzzle, puzzle.size, style, rng, font
        self.look = look_for(style, rng)
        self.image = Image.new("RGB", (round((self.size + 2 * MARGIN) * CELL),) * 2, self.look.paper)
        self.draw = ImageDraw.Draw(self.image)

    def at(self, *points):
        return [((u + MARGIN) * CELL, (v + MARGIN) * CELL) for u, v in points]

    def tint(self, share):
        return mixed(self.look.paper, self.look.ink, share)

    def text(self, u, v, text, size, colour, *, bold=False, anchor="mm"):
        font = face(self.font, round(size * CELL))
        self.draw.text(*self.at((u, v)), str(text), colour, font, anchor, stroke_width=int(bold), stroke_fill=colour)

    def tile(self, u, v, fill, outline=None, radius=0, pen=3):
        half = (1 - self.look.gap) / 2
        self.draw.rounded_rectangle(self.at((u - half, v - half), (u + half, v + half)), radius, fill, outline, pen)

    def grid(self):
        size, rng, rules = self.size, self.rng, self.puzzle.rules
        if self.look.gap:
            self.tiles()
        colour, thin, thick = self.tint(rng.uniform(0.4, 1)), rng.randint(2, 3), rng.randint(6, 9)
        for line in range(size + 1) if not self.look.gap else ():
            dashes = [(at / 6, at / 6 + 0.11) for at in range(6 * size)] if self.style == "dashed" else [(0, size)]
            for start, end in dashes:
                self.draw.line(self.at((line, start), (line, end)), colour, thin)
                self.draw.line(self.at((start, line), (end, line)), colour, thin)
        frames = [unit.cells for unit in self.puzzle.layout.units if unit.kind == "box"]
        for cells in frames + [(0, size * size - 1)] * (not self.look.gap and self.style != "towers"):
            (top, left), (bottom, right) = divmod(cells[0], size), divmod(cells[-1], size)
            corners = (left, top), (right + 1, top), (right + 1, bottom + 1), (left, bottom + 1), (left, top)
            self.draw.line(self.at(*corners), self.look.ink, thick)
        for ends in (((0, 0), (size, size)), ((size, 0), (0, size))) if rules.diagonals else ():
            self.draw.line(self.at(*ends), self.tint(0.4), 2)

    def tiles(self):
        if self.style == "city":
            self.draw.rounded_rectangle(self.at((-0.03, -0.03), (self.size + 0.03,) * 2), 16, self.tint(0.13))
        is_filled = self.style == "tiles" or (self.style == "ring" and self.rng.random() < 0.5)
        fill = self.tint(self.rng.uniform(0.1, 0.25)) if is_filled else self.look.paper
        outline = None if is_filled or self.style == "city" else self.look.ink
        radius = 12 if self.style == "city" else self.rng.choice([0, 12])
        for cell in range(self.size**2):
            self.tile(cell % self.size + 0.5, cell // self.size + 0.5, fill, outline, radius)

    def clues(self):
        look, size = self.look, self.size
        for clue, value in enumerate(self.puzzle.clues):
            side, line = divmod(clue, size)

            def point(aside, depth, side=side, line=line):
                out = size + depth if side % 2 else -depth
                return (line + 0.5 + aside, out) if side < 2 else (out, line + 0.5 + aside)

            middle, colour = point(0, look.depth), look.ink
            if self.style == "ring":
                self.tile(*middle, self.tint(0.3))
            elif self.style == "tabs":
                tab = (0, 0.05), (0.4, 0.3), (0.4, 1.1), (-0.4, 1.1), (-0.4, 0.3)
                self.draw.polygon(self.at(*(point(*corner) for corner in tab)), self.tint(0.2), look.ink, 2)
            elif value and self.style == "arrows":
                arrow = (0, 0.05), (0.2, 0.3), (0.08, 0.3), (0.08, 0.5), (-0.08, 0.5), (-0.08, 0.3), (-0.2, 0.3)
                self.draw.polygon(self.at(*(point(*corner) for corner in arrow)), self.tint(0.35), self.tint(0.7), 2)
            elif value and self.style == "discs":
                self.draw.circle(*self.at(middle), 0.42 * CELL, look.ink)
                colour = look.paper
            elif self.style == "city" and self.rng.random() < 0.3:
                colour = self.tint(0.55)
            if value:
                is_bold = self.style == "city" and colour == look.ink
                self.text(*middle, value, look.clue * (0.85 if self.puzzle.rules.sums else 1), colour, bold=is_bold)

    def symbol(self, cell, value, is_given):
        look, rng = self.look, self.rng
        u, v = cell % self.size + 0.5, cell // self.size + 0.5
        if value == PARK:
            self.draw.circle(*self.at((u, v - 0.08)), 0.2 * CELL, look.ink)
            self.draw.line(self.at((u, v), (u, v + 0.3)), look.ink, 6)
            return
        if self.style == "city":
            theme = THEMES[look.paper != tuple(THEMES[0].sky)]
            tint = mixed(theme.low, theme.high, (value - 1) / (self.size - 1))
            self.tile(u, v, tint, look.ink if is_given else None, 12, 4)
        elif self.style == "towers":
            base = [(u - 0.5, v - 0.5), (u - 0.5, v + 0.5), (u + 0.5, v + 0.5)]
            right, up = 0.2 * value / self.size, 0.1 * value / self.size
            u, v, roof = u + right, v - up, [(x + right, y - up) for x, y in base]
            self.draw.polygon(self.at(*base, *roof[::-1]), look.paper, look.ink, 2)
            self.tile(u, v, look.paper, look.ink, pen=2)
        if is_given or self.style not in PAPER_STYLES:
            self.text(
                u, v, value, look.digit, look.ink if is_given else look.player, bold=is_given and self.style == "city"
            )
        else:
            middle = self.at((u + rng.gauss(0, 0.04), v + rng.gauss(0, 0.04)))[0]
            height = rng.uniform(0.5, 0.68) * (1 - look.gap) * CELL
            write_digit(self.draw, value, middle, height, 4, self.pen, rng)

    def cells(self, entries, with_marks):
        self.pen = self.rng.choice([self.look.player, (80, 80, 85), (20, 20, 30)])
        for cell, (given, entry) in enumerate(zip(self.puzzle.cells, entries, strict=True)):
            if given or entry:
                self.symbol(cell, given or entry, bool(given))
            elif with_marks and self.rng.random() < 0.5:
                spread, size = 0.28 * (1 - self.look.gap), min(0.25, 0.55 * self.look.clue)
                for mark in self.rng.sample(range(min(self.size, 9)), self.rng.randint(1, 4)):
                    u, v = (
                        cell % self.size + 0.5 + (mark % 3 - 1) * spread,
                        cell // self.size + 0.5 + (mark // 3 - 1) * spread,
                    )
                    self.text(u, v, mark + 1, size, self.tint(0.65))

    def surroundings(self):
        """A page has text around the board, and an app has keys under it."""
        beyond = self.look.depth + self.rng.uniform(0.7, 1.1)
        if self.style in PAPER_STYLES:
            for v in (-beyond, -beyond - 0.45, self.size + beyond):
                self.text(
                    -1, v, WORDS[self.rng.randrange(40) :], self.rng.uniform(0.3, 0.45), self.look.ink, anchor="lm"
                )
        elif self.rng.random() < 0.6:
            for key in range(self.size):
                self.text(key + 0.5, self.size + beyond + 0.2, key + 1, self.look.clue, self.look.ink)


def draw_puzzle(puzzle, style, rng, *, entries=None, marks=False, font=None):
    """`font` is a file's path. Without one it is Pillow's own, which the model has not learnt from."""
    drawing = Drawing(puzzle, style, rng, font)
    drawing.grid()
    drawing.clues()
    drawing.cells(entries or [0] * puzzle.size**2, marks)
    drawing.surroundings()
    return drawing.image
