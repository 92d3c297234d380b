"""The Pico 2's UF2: its boot ROM's rules, its voices, and a start on an emulated RP2350."""

import shutil
from pathlib import Path

import pytest

from desktop import chip, voice
from desktop.chip.games import next_key
from desktop.chip.twin import Twin
from desktop.cli import main
from desktop.firmware import spare
from desktop.installer import drives
from desktop.uf2 import TARGETS, folders
from desktop.voice import voice_file
from tests.support import boot_rom, locked_set
from tests.support.boot_rom import BLOCK, DRIVE, FLASH, SAVES, dragged, used_flash
from tests.support.drives import contents, new_drive, put
from tests.support.outside_files import PICO2_UF2, needs_pico_2

BOARD_ID = "raspberry_pi_pico2"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(*words, settings="", board="pico2"):
    Path("class.toml").write_text(settings)
    assert main(["uf2", "out.uf2", f"--board={board}", "--settings=class.toml", *words]) == 0
    return Path("out.uf2").read_bytes()


def on_drive(uf2):
    """FAT has no letter case."""
    return {name.lower(): data for name, data in locked_set.passes_the_rom(uf2, "pico2").items()}


def whole(language):
    clips = voice_file.unpack(voice.shipped()[language]).clips
    return {f"voice/{language}/{clip.name}.wav": voice_file.wav(clip) for clip in clips}


def ship(monkeypatch, clips, samples):
    """Made-up voices, in which each clip wastes most of its last cluster."""
    each = [voice_file.Clip(f"{n:08x}", "", b"\x80" * samples) for n in range(clips)]
    voices = {code: voice_file.pack(voice_file.Voice(code, each)) for code in ("en", "es")}
    monkeypatch.setattr(voice, "shipped", lambda: voices)


@pytest.mark.parametrize("language", voice.shipped())
def test_it_holds_every_clip_of_its_language_and_the_spare(language, capsys):
    uf2 = make(settings=f'RAINBOW_LANGUAGE = "{language}"')
    files = on_drive(uf2)
    assert whole(language).items() <= files.items()
    assert f"voice/{language}/{voice_file.SILENT}" not in files
    assert files[spare.NAME] == spare.BLANK
    assert spare.BLANK in dragged(uf2, used_flash("pico2")), "it must be in one piece"
    said = capsys.readouterr().out
    assert "onto RP2350" in said and "not for a Pico 2 W" in said


def test_the_other_voice_comes_whole_if_it_fits(monkeypatch):
    ship(monkeypatch, 20, 50 * 1024)
    files = on_drive(make(settings='RAINBOW_LANGUAGE = "es"'))
    assert (whole("es") | whole("en")).items() <= files.items()


def test_if_not_the_devices_language_comes_first_and_room_is_left_for_settings(monkeypatch):
    ship(monkeypatch, 200, 9 * 1024)
    uf2 = make(settings='RAINBOW_LANGUAGE = "es-MX"')
    files = on_drive(uf2)
    assert whole("es").items() <= files.items() and not whole("en").keys() <= files.keys()
    free = TARGETS["pico2"].drive_bytes - len(uf2) // 2
    assert folders.SPARE_BYTES - 8192 < free < folders.SPARE_BYTES + 16 * 1024


def test_the_installer_too_puts_the_devices_language_first(monkeypatch):
    ship(monkeypatch, 36, 50 * 1024)
    size = TARGETS["pico2"].drive_bytes
    usage = shutil.disk_usage(".")._replace(total=size, free=size)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    monkeypatch.setattr(drives, "cluster_size", lambda path: 1024)
    put(new_drive(Path("drive"), BOARD_ID), {"settings.toml": b'RAINBOW_LANGUAGE = "es"'})
    assert main(["install", "drive"]) == 0
    files = contents(Path("drive"))
    assert whole("es").items() <= files.items() and not whole("en").keys() <= files.keys()


def test_the_installer_takes_its_files_for_its_own(capsys):
    files = on_drive(make(settings='RAINBOW_LANGUAGE = "es"'))
    put(Path("drive"), files | {f"voice/en/{voice_file.SILENT}": b"path 12345678\n"})
    assert main(["install", str(new_drive(Path("drive"), BOARD_ID))]) == 0
    assert "Moved" not in capsys.readouterr().out


def test_blocks_may_come_in_any_order_and_twice_and_stop_short_of_the_saves():
    Path("cp.uf2").write_bytes(boot_rom.circuitpython("pico2", size=SAVES))
    uf2, before = make("--circuitpython=cp.uf2"), used_flash("pico2")
    jumbled = b"".join(uf2[at - 512 : at] * 2 for at in range(len(uf2), 0, -512))
    after = dragged(jumbled, before)
    assert boot_rom.wrong_pages(uf2, after) == [] and after[SAVES:DRIVE] == before[SAVES:DRIVE]


@pytest.mark.parametrize(("board", "other"), [("pico", "pico2"), ("pico2", "pico")])
def test_each_pico_ignores_the_others_file_and_refuses_its_circuitpython(board, other, capsys):
    with pytest.raises(AssertionError, match="still waiting"):
        dragged(make(board=board), used_flash(other))
    Path("cp.uf2").write_bytes(boot_rom.circuitpython(other))
    assert main(["uf2", "new.uf2", f"--board={board}", "--circuitpython=cp.uf2"]) == 2
    assert f"another board, the Raspberry Pi {TARGETS[other].title}," in capsys.readouterr().err


def test_a_block_for_erratum_e10_would_spoil_the_drives_last_sector():
    head = (*boot_rom.MAGIC, boot_rom.NAMES_FAMILY, FLASH + 0xFFFF00, 256, 0, 2, boot_rom.ABSOLUTE)
    e10 = BLOCK.pack(*head, b"\xef" * 256, boot_rom.MAGIC_END)
    uf2, before = boot_rom.circuitpython("pico2"), used_flash("pico2")
    assert dragged(uf2, before)[DRIVE:] == before[DRIVE:]
    assert dragged(e10 + uf2, before)[-4096:] == b"\xff" * 3840 + b"\xef" * 256


@needs_pico_2
def test_the_chip_boots_from_the_file_to_the_locked_lesson_and_speaks():
    locked = 'RAINBOW_LOCK = "make_ten"\nRAINBOW_LEVEL = 2\nRAINBOW_MOTION = "reduced"'
    uf2 = make(f"--circuitpython={PICO2_UF2}", settings=locked)
    saves = locked_set.earlier_saves("pico")
    with chip.Chip({"code.py": b""}, "pico2", PICO2_UF2, None) as real:
        real.reflash(lambda _: dragged(uf2, used_flash("pico2", saves)))
        while not real.samples and real.millis < 10_000:
            real.wait(250)
        real.wait(500)
        assert real.samples and real.pixels.any() and real.memory_times
        assert not real.offers_drive and not real.failed, real.console
        heard = bytes(round(duty * 256) for _, duty in real.samples[:2000])
        assert any(heard in wav for wav in whole("en").values())
        assert real.finish() == []


@needs_pico_2
def test_the_chip_plays_as_the_simulator_does_through_a_power_cut():
    calm = b'RAINBOW_MOTION = "reduced"\nRAINBOW_LANGUAGE = "es"'
    with Twin("pico2", Path(PICO2_UF2), None, seed=1, settings=calm) as twin:
        twin.press("1", "roll")
        for _ in range(6):
            twin.press(next_key(twin))
        table = twin.chip.pixels
        twin.power()
        assert (twin.chip.pixels == table).all()
        twin.press("menu", "2")
        print("The least free heap:", twin.chip.lowest_heap)
        assert twin.chip.finish() == []
