"""Digits as a pen draws them: a few ways to write each, as strokes that wobble."""

# Bars part the strokes. A stroke is a curve through points "xy", on a grid of 0 to 9 from the top left.
WAYS = {
    0: ["50 12 06 39 77 83 50 31"],
    1: ["50 45 49", "60 55 39", "13 32 50|50 55 59", "05 33 60|60 55 59", "22 50|50 59|19 89"],
    2: ["12 30 60 72 46 09|09 48 89", "12 40 72 66 39 08 26 58 89", "11 50 72 45 18 39 88", "10 60|60 45 09|09 88"],
    3: [
        "11 40 71 63 34|34 75 87 59 18",
        "10 80|80 34|34 75 77 49 08",
        "20 60 62 34|34 65 77 49 18",
        "21 50 71 44 66 58 09",
    ],
    4: [
        "50 33 06|06 46 96|63 66 69",
        "10 13 05|05 45 85|70 75 69",
        "60 06|06 96|60 69",
        "20 04 36 74|70 65 69",
        "40 14 07 56 75|64 67 69",
    ],
    5: [
        "20 14|14 43 75 77 49 08|20 50 80",
        "90 50 21 14 55 77 49 08",
        "20 24|24 64 87 59 18|20 90",
        "31 33 55 57 39 08|31 90",
    ],
    6: ["60 22 06 29 68 76 54 26 18", "50 23 17 39 77 65 36 28", "71 50 12 06 39 78 75 44 06"],
    7: ["00 40 80|80 54 39", "10 40 80|80 55 49|25 55 85", "12 10|10 41 80|80 65 59", "01 40 70|70 55 39|15 84"],
    8: ["71 40 11 33 66 68 39 17 35 63 71", "40 11 23 44 63 71 40|44 16 18 49 78 76 44", "60 21 33 67 49 17 44 81"],
    9: [
        "71 40 12 14 44 71|71 75 69",
        "71 40 11 14 44 72|71 75 68 39 08",
        "80 40 12 24 53 80|80 55 39",
        "60 21 23 53 71 66 39 09",
    ],
}


def pen_strokes(digit, rng):
    """Lists of points, for a digit about 1 tall with its middle at (0, 0)."""
    width, slant, wobble = rng.uniform(0.4, 1.05), rng.gauss(0.13, 0.2), rng.uniform(0.02, 0.07)
    waist, rise = rng.uniform(0.7, 1.4), rng.gauss(0.06, 0.12)
    moved = {}

    def place(point):
        x, y = int(point[0]) / 9 - 0.45 + rng.gauss(0, wobble), (int(point[1]) / 9) ** waist - 0.5
        return moved.setdefault(point, (x * width - slant * y, y - rise * x + rng.gauss(0, wobble * 0.6)))

    return [_curve(list(map(place, stroke.split()))) for stroke in rng.choice(WAYS[digit]).split("|")]


def _curve(points):
    """A Catmull-Rom spline through the points."""
    padded = [points[0], *points, points[-1]]
    curve = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        for t in (0, 0.25, 0.5, 0.75):
            shares = -t * (1 - t) ** 2, 2 - 5 * t * t + 3 * t**3, t + 4 * t * t - 3 * t**3, t**3 - t * t
            curve.append(tuple(sum(s * p[i] for s, p in zip(shares, (a, b, c, d), strict=True)) / 2 for i in (0, 1)))
    return [*curve, points[-1]]


def write_digit(draw, digit, middle, height, pen, ink, rng):
    for stroke in pen_strokes(digit, rng):
        points = [(middle[0] + x * height, middle[1] + y * height) for x, y in stroke]
        draw.line(points, fill=ink, width=max(round(pen), 1), joint="curve")
