"""The class book reads six full records from a locked device, and moves each along one seat."""

from classbook import merging, sending
from desktop.book import cable
from desktop.chip.twin import FIRST_BOOT_MS
from desktop.uf2.blocks import SAVES
from trials import station
from trials.book_cuts import SETTINGS, six_to_move
from trials.chip.run import Run

READ_MS, SEND_MS = 3000, 5000


def link(run: Run) -> None:
    with run.chip("", "", **SETTINGS) as chip:
        full = bytes(station.full_flash().data)
        chip.reflash(lambda flash: flash[:SAVES] + full + flash[SAVES + len(full) :])
        chip.wait(2 * FIRST_BOOT_MS)
        chip.power()
        chip.wait(FIRST_BOOT_MS)
        for key in ("2", "roll"):  # into a lesson, which has little memory to spare
            chip.press(key)
            chip.wait(2500)
        wire, start, screen = cable.Console(chip), chip.millis, chip.pixels
        reloads = chip.reloads  # the lesson's opening may have had one
        book, requests = six_to_move(wire)
        reading = chip.millis - start
        chip.wait(500)
        if chip.offers_drive or chip.reloads > reloads or (chip.pixels != screen).any():
            run.faults.append("it was not locked, or the reading disturbed it")
        start = chip.millis
        run.faults += cable.send(wire, requests)
        sending_ms = chip.millis - start
        chip.power()
        chip.wait(FIRST_BOOT_MS)
        added = merging.take(book, cable.read(wire), 1)["sets"]
        if added or sending.is_waiting(book, 1) or chip.failed:
            run.faults.append("\n".join(["the records did not all arrive", *chip.console[-9:]]))
    times = f"Six full records are read in {reading:.0f} ms, and sent in {sending_ms:.0f} ms"
    (run.notes if reading <= READ_MS and sending_ms <= SEND_MS else run.faults).append(times)
