"""What the digit model learns from: glyphs among lines and neighbours, spoilt, and cropped as the reader crops them."""

import math
import string
from functools import cache

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from pysky.pictures.network import CROP, GLYPH, JUNK, TREE, ink_levels
from tests.pictures.handwriting import write_digit

CANVAS, MIDDLE, TALL = 72, 36, 32
# Letters that some typeface draws just like a digit are left out.
LETTERS = [letter for letter in string.ascii_letters + "?#%&+=<>" if letter not in "lIiOoSsZzgqjJ"]
JUNK_KINDS = {
    **{"letter": 4, "word": 4, "shape": 7, "turned": 4, "pair": 2, "part": 1.5, "hole": 3},
    **{"marks": 3, "framed": 3, "line": 2, "blank": 1},
}


@cache
def sprite(font, text):
    path, weight = font
    face = ImageFont.truetype(path, 64)
    if weight:
        face.set_variation_by_axes([weight])
    image = Image.new("L", (192, 128))
    ImageDraw.Draw(image).text((96, 64), text, 255, face, anchor="mm")
    image = image.crop(image.getbbox() or (0, 0, 1, 1))
    scale = TALL / max(image.size)
    return image.resize([max(round(side * scale), 1) for side in image.size], Image.Resampling.LANCZOS)


def stamp(image, glyph, x=MIDDLE, y=MIDDLE, tone=255):
    image.paste(tone, (round(x - glyph.width / 2), round(y - glyph.height / 2)), glyph)


def around(points):
    return [(MIDDLE + x, MIDDLE + y) for x, y in points]


def draw_tree(draw, rng):
    fill = rng.choice([255, 0])
    trunk, lobes = rng.uniform(6, 12), [(0, -7, 9), (-7, 1, 7), (7, 1, 7)] if rng.random() < 0.7 else [(0, -4, 12)]
    for inset, tone in ((0, 255), (2, fill)):
        for x, y, radius in lobes:
            draw.circle((MIDDLE + x, MIDDLE + y), radius - inset, tone)
    draw.line(around([(0, 6), (0, 6 + trunk)]), 255, rng.randint(2, 4))
    if rng.random() < 0.7:
        draw.line(around([(-8, 6 + trunk), (8, 6 + trunk)]), 255, 2)


def draw_shape(draw, rng):
    """Arrows, tabs, boxes, rings, corners and crossings of lines, cursors and scribbles."""
    w, h, pen = rng.uniform(5, 16), 16, rng.randint(1, 5)
    neck, head = w * rng.uniform(0.1, 0.6), rng.uniform(-4, 8)
    closed = [
        [(-w, -h), (w, -h), (w, h), (-w, h)],
        [(-w, -h), (w, -h), (w, h / 3), (0, h), (-w, h / 3)],
        [(-neck, -h), (neck, -h), (neck, head), (w, head), (0, h), (-w, head), (-neck, head)],
        [(-w, -h), (w, -h), (0, h)],
        [(w * math.cos(step / 3), h * math.sin(step / 3)) for step in range(19)],
    ]
    opened = [
        [(0, -h), (0, h), (-w / 2, h - w / 2), (0, h), (w / 2, h - w / 2)],
        [(-w, -h), (-w, h), (w, h)],
        [(-w, -h), (w, h), (0, 0), (w, -h), (-w, h)],
        [(0, -h), (0, h), (0, head), (-w, head), (rng.choice([0, w]), head)],
        [(-h, -w), (0, w), (h, -w)],
        [(w, -h), (-w, -h), (-w, h), (w, h)],
        [(rng.uniform(-w, w), rng.uniform(-h, h)) for _ in range(rng.randint(7, 14))],
    ]
    outline = rng.choice(closed + opened)
    is_closed = outline in closed
    if outline is closed[4] and w < 14:  # A narrow ring would be a 0.
        return draw.polygon(around(outline), 255)
    for _ in range(rng.randrange(4)):
        outline = [(-y, x) for x, y in outline]
    if is_closed:
        draw.polygon(around(outline), rng.choice([0, 0, 80, 160, 255, 255]))
    return draw.line(around(outline + outline[:1] * is_closed), 255, min(pen, 3) if is_closed else pen)


def draw_word(image, font, rng):
    """A letter between others, even one that looks like a digit, in a line that may run sideways."""
    letter = sprite(font, rng.choice("lllIiitfjrsSgbdqaeoz"))
    stamp(image, letter)
    box = image.getbbox()
    for way in rng.choice([(-1, 1), (-1, 1), (1,)]):
        other = sprite(font, rng.choice("aceimnrsuvxw"))
        other = other.resize((max(other.width * 7 // 10, 1), max(other.height * 7 // 10, 1)))
        stamp(image, other, MIDDLE + way * ((letter.width + other.width) / 2 + rng.uniform(1, 4)), MIDDLE + 5)
    if rng.random() < 0.3:
        image.paste(image.rotate(rng.choice([90, 270])))
        return box[1], box[0], box[3], box[2]
    return box


def draw_marks(image, font, rng):
    """Pencil marks that run together, or into the side of their cell."""
    shrink = rng.choice([2, 3])
    places = rng.sample(range(9), rng.randint(2, 9)) if rng.random() < 0.6 else rng.choice([(1, 4), (4, 7), (4,)])
    for place in places:
        mark = sprite(font, str(rng.randint(1, 9))).reduce(shrink)
        stamp(image, mark, MIDDLE + (place % 3 - 1) * 30 / shrink, MIDDLE + (place // 3 - 1) * 36 / shrink)
    if len(places) == 1:
        x = MIDDLE + rng.choice([-1, 1]) * rng.uniform(5, 9)
        ImageDraw.Draw(image).line([(x, 0), (x, CANVAS)], rng.randint(150, 255), rng.randint(1, 4))
        return min(x, MIDDLE - 4), 20, max(x, MIDDLE + 4), 52
    return None


def draw_junk(image, font, rng):
    """Returns the box to crop, where that is not the box of all the ink."""
    (kind,) = rng.choices(list(JUNK_KINDS), list(JUNK_KINDS.values()))
    if kind == "letter":
        stamp(image, sprite(font, rng.choice(LETTERS)))
    elif kind == "shape":
        draw_shape(ImageDraw.Draw(image), rng)
    elif kind == "turned":
        angle = rng.choice([90, 180, 270])
        stamp(image, sprite(font, rng.choice("23457" if angle == 180 else "123456789")).rotate(angle, expand=True))
    elif kind == "pair":
        stamp(image, sprite(font, rng.choice(["12", "14", "17", "21", "23", "28", "36", "45", "10", "15"])))
    elif kind == "word":
        return draw_word(image, font, rng)
    elif kind == "marks":
        return draw_marks(image, font, rng)
    elif kind == "framed":  # The box is that of the cell, or of a part of it, and not the digit's.
        half, mark = rng.uniform(13, 18), sprite(font, rng.choice(string.digits)).reduce(rng.choice([2, 2, 3]))
        stamp(image, mark, MIDDLE + rng.gauss(0, 2), MIDDLE + rng.gauss(0, 3), rng.choice([0, 160, 255, 255]))
        frame = around([(-half, -half), (half, half)])
        ImageDraw.Draw(image).rounded_rectangle(
            frame, rng.choice([0, 4]), None, rng.randint(90, 255), rng.randint(1, 3)
        )
    elif kind == "line":  # The box is a stretch of a line, or the side of a tile.
        reach, way = rng.choice([16, 18, 22, 36]), rng.choice([-36, 36])
        ends = [(rng.choice([way, way, 0]), -reach), (0, -reach), (0, reach), (way, reach + rng.choice([0, 0, 14]))]
        ImageDraw.Draw(image).line(around(ends), 255, rng.randint(1, 6))
        return MIDDLE - 2, 20, MIDDLE + 2, 52
    elif kind == "blank":
        return 26, 20, 46, 52
    else:
        stamp(image, sprite(font, rng.choice("2345689")))
        if kind == "hole":
            image.paste(ImageChops.invert(image))
        x, y, half = MIDDLE + rng.uniform(-6, 6), MIDDLE + rng.uniform(-8, 8), rng.uniform(5, 9 + 7 * (kind == "hole"))
        return x - half, y - half, x + half, y + half
    return None


def draw_surroundings(image, box, font, rng):
    """Lines of the grid, a diagonal, a frame or a ring, the edge of a tile, and the rest of a number or word."""
    layer = Image.new("L", image.size)
    draw, (left, top, right, bottom) = ImageDraw.Draw(layer), box
    if rng.random() < 0.55:
        gaps = [rng.uniform(0, 18) for _ in range(4)]
        frame = left - gaps[0] - 3, top - gaps[1] - 2, right + gaps[2] + 3, bottom + gaps[3] + 2
        tone, pen = rng.randint(40, 255), rng.randint(1, 6)
        if rng.random() < 0.2:
            draw.rectangle((0, 0, CANVAS, CANVAS), tone)
            draw.rounded_rectangle(frame, rng.choice([0, 6]), 0)
        else:
            draw.rectangle([edge + way * pen for edge, way in zip(frame, (-1, -1, 1, 1), strict=True)], None, tone, pen)
    elif rng.random() < 0.2:
        x, radius = MIDDLE + rng.choice([0, 0, -11, 11]), rng.uniform(24, 36)
        pen = rng.choice([1, 2, 3, 30]) if x == MIDDLE else 2
        draw.circle((x, MIDDLE), radius + pen, None, rng.randint(100, 255), pen)
    if rng.random() < 0.08:
        ends = rng.choice([(0, CANVAS), (CANVAS, 0)])
        draw.line([(ends[0], 0), (ends[1], CANVAS)], rng.randint(40, 200), rng.randint(1, 2))
    for way, edge in ((-1, left), (1, right)):
        if rng.random() < 0.13:
            other = sprite(font, rng.choice(string.digits))
            stamp(layer, other, edge + way * (other.width / 2 + rng.uniform(0, 8)))
    return ImageChops.lighter(image.point(_scaled(rng.choice([255, 255, 255, 170, 110]))), layer)


@cache
def _scaled(top):
    return [tone * top // 255 for tone in range(256)]


def photographed(image, box, rng, noise):
    """Shrink, blur and speckle the picture, and crop the box a little askew."""
    left, top, right, bottom = box
    pixels = rng.choice([rng.uniform(7.5, 12), rng.uniform(11, 23), rng.uniform(11, 23)])
    side = min(round(CANVAS * pixels / max(right - left, bottom - top)), CANVAS)
    blur = rng.choice([0, rng.uniform(0, 0.06), rng.uniform(0.03, 0.11), rng.uniform(0.07, 0.16) * (pixels > 12)])
    small = image.resize((side, side), Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(blur * pixels))
    if rng.random() < 0.15:  # Phones sharpen what they blur.
        small = small.point(_scaled(170)).filter(ImageFilter.UnsharpMask(2, rng.randint(50, 200), 0))
    tones = np.asarray(small, dtype=np.float32) / 255
    tones = tones ** rng.uniform(0.7, 1.4) + 0.25
    grain = rng.choice([0, 0.02, 0.07]) * rng.random() * max(tones.max() - 0.25, 0.2)
    tones += grain * noise.standard_normal(tones.shape, dtype=np.float32)
    tones += np.linspace(0, rng.gauss(0, 0.03), side, dtype=np.float32)
    small = Image.fromarray((tones * 180).clip(0, 255).astype(np.uint8))

    scale, size = side / CANVAS, max(right - left, bottom - top)
    step = size * scale / GLYPH * rng.gauss(1.02 + blur / 2, 0.07)
    x, y = (((a + b) / 2 + rng.gauss(0, 0.04) * size) * scale for a, b in ((left, right), (top, bottom)))
    turn, shear, stretch = rng.gauss(0, 0.04), rng.gauss(0, 0.04), math.exp(rng.gauss(0.02, 0.1))
    a, b, d, e = step * stretch, step * (shear - turn), step * turn, step
    matrix = a, b, x - (a + b) * CROP / 2, d, e, y - (d + e) * CROP / 2
    return small.transform((CROP, CROP), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor=45)


def make_crop(printed, written, rng, noise):
    """The levels of a crop, its class, and whether it is handwritten. The fonts come as lists of families."""
    image, box = Image.new("L", (CANVAS, CANVAS)), None
    kind = rng.choices(["printed", "script", "pen", "tree", "junk"], [43, 5, 20, 1, 31])[0]
    font, label = rng.choice(rng.choice(written if kind == "script" else printed)), rng.randrange(10)
    if kind == "pen":
        write_digit(ImageDraw.Draw(image), label, (MIDDLE, MIDDLE), TALL - 2, rng.uniform(1.5, 6.3), 255, rng)
    elif kind == "tree":
        label = TREE
        draw_tree(ImageDraw.Draw(image), rng)
    elif kind == "junk":
        label, box = JUNK, draw_junk(image, font, rng)
    else:
        stamp(image, sprite(font, str(label)))
    if label < TREE and rng.random() < 0.03:  # The edge of the picture has shaved it.
        image.paste(0, rng.choice([(0, 0, CANVAS, 23), (0, 49, CANVAS, CANVAS)]))
    box = box or image.getbbox() or (26, 20, 46, 52)
    crop = photographed(draw_surroundings(image, box, font, rng), box, rng, noise)
    return ink_levels(crop.tobytes()), label, kind in ("script", "pen")
