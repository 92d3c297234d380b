// A Pico 2's flash chip, as the boot ROM's own erase and program routines see it.
const [CONTROL, TRANSMIT, RECEIVE] = [0, 4, 8]; // the interface's registers for direct commands
const [SELECTED, NOTHING_TO_SEND, NOTHING_RECEIVED] = [1 << 2, 1 << 11, 1 << 16];
const WRITABLE = 0xffc000cd; // of CONTROL's bits
const [TWO_BYTES, NO_ANSWER] = [1 << 18, 1 << 20]; // beside what is transmitted
const PROGRAM = 0x02;
const ERASES = { 0x20: 4096, 0xd8: 65536 };
const ANSWERS = { 0x9f: [0, 0xef, 0x40, 0x16], 0x35: [0, 2] }; // a W25Q32, of 4 MB; in quad mode

/** Writes take the flash's typical time. */
export function wireFlash({ flash, clock }, qmi, onErase) {
  let control = 0;
  const [sent, received] = [[], []];

  function carryOut([command, high, middle, low, ...data]) {
    const at = (high << 16) | (middle << 8) | low;
    for (let done = 0; done < (ERASES[command] ?? 0); done += 4096) {
      flash.fill(0xff, at + done, at + done + 4096);
      onErase(at + done);
      clock.tick(45e6);
    }
    if (command !== PROGRAM) return;
    data.forEach((byte, i) => (flash[at + i] &= byte));
    clock.tick(0.4e6);
  }

  qmi.readUint32 = (offset) => {
    if (offset === CONTROL) return (control | NOTHING_TO_SEND | (received.length ? 0 : NOTHING_RECEIVED)) >>> 0;
    return (offset === RECEIVE && received.shift()) || 0;
  };
  qmi.writeUint32 = (offset, value) => {
    if (offset === CONTROL) {
      if (control & SELECTED && !(value & SELECTED)) carryOut(sent.splice(0));
      control = value & WRITABLE;
    } else if (offset === TRANSMIT) {
      sent.push(value & 0xff); // the ROM queues a command before it selects the chip
      if (value & TWO_BYTES) sent.push((value >> 8) & 0xff);
      if (!(value & NO_ANSWER)) received.push(ANSWERS[sent[0]]?.[sent.length - 1] ?? 0);
    }
  };
}
