"""Answers the class book, over USB. It is in memory only while the book is calling."""

import os

from rainbow.app import App
from rainbow.drivers import console
from rainbow.storage import LABEL, lines

_DEVICE = "@device"
_PATIENCE_MS = 3000  # for the next order. Then the cable is taken to have been pulled


def serve(app: App) -> None:
    """A reading changes nothing. Orders close the activity, which would save over them."""
    orders = None
    try:
        while line := console.read_line(_PATIENCE_MS if orders else 0):
            message, answer = lines.read(line), {"to": lines.tag(line), "format": lines.FORMAT}
            if "do" not in message:
                continue
            if message["do"] == "read":
                answer["records"] = _read_out(app)
                answer["children"] = app.settings.children
            else:
                if not orders:
                    app.sound.stop()
                    app.go_home()
                    app.loader.keep_only(())
                    orders = app.module("rainbow.classroom.orders")
                answer["refused"] = orders.obey(app, message)
            console.write_line(lines.write(answer))
            if message["do"] == "label":  # which is the last
                break
    finally:
        if orders:
            orders.start_afresh(app)
        else:
            app.loader.back_to(len(app.scenes))


def _read_out(app: App) -> int:
    """The children's records alone: the games' may have players' names."""
    saves = app.saves
    if not saves.get(_DEVICE) and not saves.problem:
        saves.put(_DEVICE, os.urandom(4))
    names = [name for name in saves.names() if name.startswith("@child")]
    names += [name for name in (_DEVICE, LABEL) if saves.get(name)]
    for name in names:
        data = lines.in_letters(saves.get(name) or b"")
        console.write_line(lines.write({"record": name, "data": data}))
    return len(names)
