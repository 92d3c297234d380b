"""Folders that stand in for CIRCUITPY drives."""


def new_drive(path, board="adafruit_macropad_rp2040", version="9.2.8"):
    boot_out = (
        f"Adafruit CircuitPython {version} on 2025-05-28; X with rp2040\r\nBoard ID:{board}\r\n"
    )
    put(path, {"boot_out.txt": boot_out.encode(), "settings.toml": b""})
    return path


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def contents(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
