"""Pocket Rainbow's USB set-up. It prints nothing, as any output is written to the drive."""

import storage
import usb_hid
import usb_midi

from rainbow import lock

usb_hid.disable()
usb_midi.disable()
lock.obey_a_new_uf2()
if lock.is_locked():
    storage.disable_usb_drive()
