"""Spoils a drawing as a screenshot or a phone's camera does."""

import cmath
from io import BytesIO

from PIL import Image, ImageChops, ImageFilter, ImageOps

from pysky.pictures.geometry import fit_perspective
from tests.pictures.styles import CELL


def compressed(image, quality):
    file = BytesIO()
    image.save(file, "JPEG", quality=quality)
    return Image.open(file).convert("RGB")


def screenshot(drawing, rng):
    scale = min(rng.uniform(30, 95) / CELL, 1500 / max(drawing.size))
    image = drawing.resize([round(side * scale) for side in drawing.size], Image.Resampling.LANCZOS)
    return compressed(image, rng.randint(60, 90)) if rng.random() < 0.3 else image


def photo(drawing, rng, *, turns=0):
    """It is tilted by up to 15°, in perspective, unevenly lit, blurred and grainy, and turned by quarters."""
    cell = rng.uniform(42, 75)
    small = drawing.resize([round(side * cell / CELL) for side in drawing.size], Image.Resampling.BOX)
    width, height = small.size
    size, tilt = (round(1.1 * width), round(1.1 * height)), cmath.rect(1, rng.uniform(-0.26, 0.26))
    corners, pairs = [(0, 0), (width, 0), (width, height), (0, height)], []
    for x, y in corners:
        slip = complex(rng.uniform(-0.06, 0.06) * width, rng.uniform(-0.06, 0.06) * height)
        seen = complex(x - width / 2, y - height / 2) * tilt + slip + complex(*size) / 2
        pairs.append(((seen.real, seen.imag), (x, y)))
    table = tuple(rng.randint(40, 160) for _ in range(3))
    image = small.transform(
        size, Image.Transform.PERSPECTIVE, fit_perspective(pairs), Image.Resampling.BILINEAR, fillcolor=table
    )

    cast = [rng.uniform(0.82, 1) for _ in range(3)]
    light = bytes(round(level * share) for level in (rng.randint(140, 255) for _ in range(9)) for share in cast)
    image = ImageChops.multiply(image, Image.frombytes("RGB", (3, 3), light).resize(size, Image.Resampling.BILINEAR))
    image = image.filter(ImageFilter.GaussianBlur(cell * rng.uniform(0.006, 0.028)))
    grain = Image.frombytes("L", size, rng.randbytes(size[0] * size[1])).convert("RGB")
    image = Image.blend(image, grain, rng.uniform(0.01, 0.06))
    return compressed(image, rng.randint(55, 90)).rotate(90 * turns, expand=True)


def large_photo(drawing, rng):
    """A photo of 4000×3000 pixels, with grain of its own."""
    size = 4000, 3000
    image = ImageOps.pad(photo(drawing, rng), size, Image.Resampling.BILINEAR, color=(120, 100, 80))
    return Image.blend(image, Image.frombytes("L", size, rng.randbytes(size[0] * size[1])).convert("RGB"), 0.06)
