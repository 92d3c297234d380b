"""Pocket Rainbow's USB set-up. It prints nothing, as any output is written to the drive."""

import os
import storage
import usb_hid
import usb_midi

from rainbow.system.lock import is_locked

usb_hid.disable()
usb_midi.disable()
# For the spare copy of the saves. A computer can still write to the drive too.
storage.remount("/", readonly=False, disable_concurrent_write_protection=True)
# A UF2 brings the one file and not the other, which CircuitPython writes once boot.py ends.
if "boot_out.txt" not in os.listdir("/") and "from_uf2.txt" in os.listdir("/lib"):
    from rainbow.system.new_uf2 import forget_choices

    forget_choices()
if is_locked():
    storage.disable_usb_drive()
