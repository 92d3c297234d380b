"""The class book on a computer: reaches a device by a serial port or in the simulator."""

import sys

from desktop.firmware.sources import ROOT

sys.path.append(str(ROOT / "lib"))  # the book reads a child's record with the firmware's own code
