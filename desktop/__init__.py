"""What runs on a computer: the simulator, the installer, the printables and the solver."""

import sys
from pathlib import Path

# The class book reads a child's record with the firmware's own code, from a checkout or a wheel.
_HERE = Path(__file__).resolve().parent
sys.path += [
    str(lib)
    for lib in (_HERE / "device_files/lib", _HERE.parent / "lib")
    if (lib / "rainbow").is_dir()
]
