"""A picture card for each activity and level: where to find it, and what to press."""

from collections.abc import Iterable

from desktop.driving.tours import Visit
from desktop.driving.visitor import Shot
from desktop.printables.fonts import BOLD, TITLE
from desktop.printables.handheld import draw_keys, draw_screen
from desktop.printables.messages import sentences
from desktop.printables.page import CENTRE, GREY, HEIGHT, INK, RAINBOW, RULE, WHITE, WIDTH, Page
from desktop.simulator.boards import Board

PANEL_WIDTH, PANEL_HEIGHT, GAP = 91, 89, 4
STEP_COLOURS = (RAINBOW[0], RAINBOW[3], RAINBOW[4], RAINBOW[5])
STANDARDS = {  # Common Core
    "roll_a_rainbow": "K.OA.2, 1.OA.6, 1.NBT.4, 2.NBT.5, 2.NBT.7",
    "rainbow_dice": "K.OA.2, 1.OA.6",
    "free_dice": "K.MD.3",
    "count": "K.CC.4, K.CC.5",
    "quick_look": "K.CC.5, K.OA.3",
    "make_ten": "K.OA.4, 1.OA.8",
    "which_is_more": "K.CC.6, K.CC.7, 1.NBT.3",
    "number_race": "K.CC.2, 1.OA.5",
    "build_number": "1.NBT.2, 2.NBT.1",
    "tally": "1.MD.4, 2.MD.10",
    "add": "K.OA.1, K.OA.5, 1.OA.5, 1.OA.6",
    "take_away": "K.OA.1, K.OA.5, 1.OA.4, 1.OA.6",
    "stories": "K.OA.2, 1.OA.1",
    "trade": "1.NBT.4, 2.NBT.5, 2.NBT.7",
    "multiply": "2.NBT.2, 2.OA.4, 3.OA.1, 3.OA.7",
    "divide": "2.OA.3, 3.OA.2, 3.OA.4, 3.OA.6",
    "number_line": "1.NBT.5, 2.MD.6, 2.NBT.8",
    "computer": "K.OA.2, 1.OA.6, 1.NBT.4, 2.NBT.5",
}


def draw(page: Page, board: Board, visits: Iterable[Visit]) -> None:
    for visit in visits:
        page.begin(visit.activity.title, visit.activity.icon)
        _way_in(page, board, visit.way_in)
        for index, shot in enumerate(visit.steps):
            row, column = divmod(index, 2)
            x, y = column * (PANEL_WIDTH + GAP), 58 + row * (PANEL_HEIGHT + GAP)
            draw_step(page, board, index, shot, x, y)
        aim = " ".join(map(page.translate, sentences(visit.tour.aim)))
        page.text(aim, 0, HEIGHT - 8.5, 3.9, BOLD)
        if codes := STANDARDS.get(visit.activity.name):
            standards = page.translate("Common Core: {codes}", codes=codes)
            page.text(standards, 0, HEIGHT - 2, 3.4, colour=GREY)


def _way_in(page: Page, board: Board, shots: list[Shot]) -> None:
    """The menus that lead from Home to the activity, made smaller if there are many."""
    page.icon("home", 14, 41.5, 11)
    page.text(page.translate("Find it"), 14, 51, 3.8, TITLE, align=CENTRE, room=26)
    room, rows = min(78, (WIDTH - 28) / len(shots)), len(board.layout)
    pitch = min(room * 0.1, 22 / rows)
    for index, shot in enumerate(shots):
        x, width = 28 + index * room, room * 0.52
        page.icon("more", x + room * 0.05, 43.5, room * 0.08, colour=GREY)
        draw_screen(page, shot, x + room * 0.13, 43.5 - width * 0.265, width)
        draw_keys(page, board, shot, x + room * 0.68, 43.5 - pitch * rows / 2, pitch)


def draw_step(page: Page, board: Board, index: int, shot: Shot, x: float, y: float) -> None:
    page.box(x, y, PANEL_WIDTH, PANEL_HEIGHT, 5, edge=RULE, weight=0.4)
    page.box(x + 3, y + 3, 9, 9, 4.5, STEP_COLOURS[index % len(STEP_COLOURS)])
    page.text(str(index + 1), x + 7.5, y + 7.5, 6.4, TITLE, WHITE, CENTRE)
    caption = page.translate(shot.caption)
    page.text(caption, x + 14.5, y + 7.5, 5.2, TITLE, INK, room=PANEL_WIDTH - 18)
    draw_screen(page, shot, x + 13.5, y + 14, 64)
    pitch = 36 / len(board.layout)
    draw_keys(page, board, shot, x + PANEL_WIDTH / 2 - 1.42 * pitch, y + 50.5, pitch)
