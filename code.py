"""Pocket Rainbow starts here. The games and lessons are in lib/rainbow/activities."""

import board

if hasattr(board, "DISPLAY"):
    board.DISPLAY.auto_refresh = False  # drawing the console would hold up the menu

from rainbow import start

start.main()
