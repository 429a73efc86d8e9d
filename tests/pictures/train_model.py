"""Trains the digit model again, from fonts and drawn shapes alone. It takes about ten minutes on one core.

    apt-get install $(python -m tests.pictures.train_model --packages)
    pip install torch==2.13.0 numpy pillow
    python -m tests.pictures.train_model [--fonts FOLDER]

It also needs the page's typeface, which `python build.py` fetches. It is seeded, so the same fonts and libraries give
the same file.
"""

import argparse
import random
import struct
import zlib
from pathlib import Path

import numpy as np
import torch
from torch import nn

from pysky.pictures.network import CROP, FACTOR_BITS, FULL_INK, JUNK, SCORE_UNIT, SHAPES
from tests.pictures.crops import make_crop

ROOT = Path(__file__).parents[2]
OUTFIT = ROOT / "web/node_modules/@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2"
# By Debian package: how the names of the files of each family begin.
PRINTED = {
    "fonts-cantarell": "Cantarell-",
    "fonts-clear-sans": "ClearSans-",
    "fonts-cmu": "cmunrm cmunbx cmunss",
    "fonts-comic-neue": "ComicNeue-",
    "fonts-crosextra-carlito": "Carlito-",
    "fonts-dejavu-core": "DejaVuSans. DejaVuSans-Bold DejaVuSansMono DejaVuSerif",
    "fonts-dosis": "Dosis-",
    "fonts-freefont-ttf": "FreeSans FreeSerif FreeMono",
    "fonts-inter": "Inter-",
    "fonts-jetbrains-mono": "JetBrainsMono-",
    "fonts-jura": "Jura-",
    "fonts-lato": "Lato-",
    "fonts-league-spartan": "LeagueSpartan-",
    "fonts-liberation": "LiberationSans- LiberationSansNarrow LiberationSerif LiberationMono",
    "fonts-manrope": "Manrope-",
    "fonts-open-sans": "OpenSans-",
    "fonts-play": "Play-",
    "fonts-quicksand": "Quicksand-",
    "fonts-roboto-unhinted": "Roboto- RobotoCondensed-",
    "fonts-sil-andika": "Andika-",
    "fonts-sil-charis": "CharisSIL-",
    "fonts-urw-base35": "NimbusSans- NimbusSansNarrow NimbusRoman URWGothic URWBookman C059 P052",
}
WRITTEN = {
    "fonts-breip": "Breip breip",
    "fonts-bwht": "BecauseWe",
    "fonts-dkg-handwriting": "dkg",
    "fonts-femkeklaver": "femke",
    "fonts-humor-sans": "Humor",
    "fonts-kiloji": "kiloji.",
    "fonts-rufscript": "Rufscript",
    "fonts-seto": "setofont.",
    "fonts-tlwg-purisa-ttf": "Purisa",
}
SEED, CROPS, EPOCHS, BATCH = 1, 900_000, 8, 256
LEVELS = 32  # The reader holds an activation of 1 as this integer.


def families(folder, packages):
    files = sorted(folder.rglob("*.[ot]tf"), key=lambda path: path.name)
    upright = [path for path in files if not any(word in path.name for word in ("Ital", "Obli", "Hairline", "Thin"))]
    starts = " ".join(packages.values()).split()
    found = [[(str(path), None) for path in upright if path.name.startswith(start)] for start in starts]
    if missing := [start for start, family in zip(starts, found, strict=True) if not family]:
        raise SystemExit(f"{folder} lacks these fonts: {' '.join(missing)}")
    return found


def make_data(folder):
    printed, written = families(folder, PRINTED), families(folder, WRITTEN)
    printed += [[(str(OUTFIT), weight) for weight in range(300, 900, 100)]] * 2
    rng, noise = random.Random(SEED), np.random.default_rng(SEED)
    crops, labels, hands = bytearray(), [], []
    for _ in range(CROPS):
        levels, label, hand = make_crop(printed, written, rng, noise)
        crops += bytes(levels)
        labels.append(label)
        hands.append(hand)
    images = torch.frombuffer(crops, dtype=torch.uint8).view(-1, 1, CROP, CROP)
    return images, torch.tensor(labels), torch.tensor(hands).float()


def train(images, labels, hands):
    torch.manual_seed(SEED)
    layers, channels = [], 1
    for window, stride, outputs in SHAPES:
        layers += nn.Conv2d(channels, outputs, window, stride), nn.BatchNorm2d(outputs), nn.ReLU()
        channels = outputs
    model = nn.Sequential(*layers[:-2], nn.Flatten()).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    steps = len(labels) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=EPOCHS * steps, pct_start=0.15)
    for epoch in range(EPOCHS):
        wrong = 0
        for batch in torch.randperm(len(labels))[: steps * BATCH].view(steps, BATCH):
            scores, label = model(images[batch] / FULL_INK), labels[batch]
            hand_loss = nn.functional.binary_cross_entropy_with_logits(
                scores[:, -1], hands[batch], (label != JUNK).float()
            )
            loss = nn.functional.cross_entropy(scores[:, :-1], label, label_smoothing=0.002) + hand_loss / 2
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            wrong += (scores[:, :-1].argmax(1) != label).sum().item()
        print(f"Epoch {epoch + 1}: {wrong / len(labels):.2%} wrong", flush=True)
    return model.eval()


def model_file(model):
    """Fold each normalisation into its layer, and round the weights to bytes."""
    layers = [nn.utils.fuse_conv_bn_eval(model[at], model[at + 1]) for at in range(0, len(model) - 2, 3)] + [model[-2]]
    units = [FULL_INK, *[LEVELS] * (len(layers) - 1), SCORE_UNIT]
    file = b""
    for layer, unit_in, unit_out in zip(layers, units, units[1:], strict=False):
        scale = 127 / layer.weight.abs().max().item()
        biases = (layer.bias * scale * unit_in).round().int().tolist()
        file += struct.pack(f"<{len(biases) + 1}i", round(2**FACTOR_BITS * unit_out / (scale * unit_in)), *biases)
        file += (layer.weight.detach() * scale).round().to(torch.int8).permute(2, 3, 1, 0).numpy().tobytes()
    return zlib.compress(file, 9)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--packages", action="store_true", help="list the Debian packages that hold the fonts")
    args = parser.parse_args()
    if args.packages:
        print(*PRINTED, *WRITTEN)
    else:
        torch.set_num_threads(1)
        (ROOT / "pysky/pictures/digits.bin").write_bytes(model_file(train(*make_data(args.fonts))))


if __name__ == "__main__":
    main()
