"""Lays screens out on a contact sheet, each beside its keys' lights."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from desktop.driving import png
from desktop.driving.script import screenshot
from desktop.driving.visitor import Shot
from desktop.printables.fonts import FILES, TEXT
from desktop.simulator.boards import PICO
from desktop.window.keycaps import as_seen
from desktop.window.view import BACKGROUND

COLUMNS = 4
WIDTH, HEIGHT, MARGIN = 336, 168, 12
KEY = 18
UNLIT = (52, 55, 64)


def contact_sheet(shots: Sequence[Shot]) -> Image.Image:
    size = COLUMNS * WIDTH + MARGIN, math.ceil(len(shots) / COLUMNS) * HEIGHT + MARGIN
    sheet = Image.new("RGB", size, BACKGROUND)
    draw, font = ImageDraw.Draw(sheet), ImageFont.truetype(FILES[TEXT], 16)
    for index, shot in enumerate(shots):
        x, y = MARGIN + index % COLUMNS * WIDTH, MARGIN + index // COLUMNS * HEIGHT
        draw.rectangle((x - 3, y - 3, x + 258, y + 130), "black")
        sheet.paste(screenshot(shot.pixels, 2), (x, y))
        draw.text((x, y + 133), shot.caption, "#d5d8e2", font)
        for row, keys in enumerate(PICO.layout):
            for column, key in enumerate(keys):
                left, top = x + 264 + column * KEY, y + 37 + row * KEY
                colour = as_seen(shot.colours[key]) if any(shot.colours[key]) else UNLIT
                draw.rounded_rectangle((left, top, left + KEY - 4, top + KEY - 4), 3, colour)
    return sheet.quantize(128, Image.Quantize.FASTOCTREE)


def is_sheet(data: bytes) -> bool:
    image = png.unedited(data)
    shape = image and (image.mode, image.width, image.height % HEIGHT)
    return shape == ("P", COLUMNS * WIDTH + MARGIN, MARGIN)
