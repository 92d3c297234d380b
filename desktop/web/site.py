"""The page for a web host, with the files that let it be installed and opened with no network."""

import io
import json
from pathlib import Path

from PIL import Image, ImageDraw

PAPER = "#fff8e7"
BANDS = ("#f0413c", "#fa8c28", "#fad232", "#46be5a", "#3c78f0", "#a050dc")
ICONS = {f"pocket-rainbow-{side}.png": side for side in (192, 512)}


def files(page: bytes) -> dict[str, bytes]:
    """page/lasting.js asks for them by these names."""
    manifest = {
        "name": "Pocket Rainbow",
        "start_url": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [{"src": name, "sizes": f"{side}x{side}"} for name, side in ICONS.items()],
    }
    return {
        "index.html": page,
        "pocket-rainbow.webmanifest": json.dumps(manifest, indent=2).encode(),
        "pocket-rainbow-offline.js": (Path(__file__).parent / "page/offline.js").read_bytes(),
    } | {name: _icon(side) for name, side in ICONS.items()}


def _icon(side: int) -> bytes:
    picture = Image.new("RGB", (1000, 1000), PAPER)
    for band, colour in enumerate(BANDS):
        radius = 400 - 45 * band
        box = (500 - radius, 690 - radius, 500 + radius, 690 + radius)
        ImageDraw.Draw(picture).arc(box, 180, 360, colour, 47)
    picture.resize((side, side)).save(png := io.BytesIO(), "PNG")
    return png.getvalue()
