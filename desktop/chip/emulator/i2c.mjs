// An I2C bus, and the memory that may be on it.
import { createHash } from "node:crypto";
import { GPIOPinState as Pin } from "./rp2040js.mjs";

/** Each part has `answers(address)`, `receive(bytes, stopped)` and, if it can be read, `send()`. */
export class I2cBus {
  constructor({ mcu, clock, layout }, { scl, sda }, parts) {
    const number = (sda >> 1) & 1;
    const bus = mcu.i2c[number];
    // rp2040js ignores a peripheral's reset, which is how CircuitPython lets go of the bus.
    const resets = mcu.peripherals[layout.resets];
    const write = resets.writeUint32.bind(resets);
    resets.writeUint32 = (offset, value) => {
      if (offset === 0 && value & (layout.firstI2cReset << number)) bus.enable = 0;
      write(offset, value);
    };
    let [part, message, finish] = [null, [], null];
    const passed = clock.createAlarm(() => finish());
    const afterAByte = (then) => {
      finish = then;
      passed.schedule(9 * layout.nanosPerCycle * (bus.sclLowPeriod + bus.sclHighPeriod));
    };
    const deliver = (stopped) => {
      if (message.length) part.receive(message, stopped);
      message = [];
    };
    const answering = (address) => parts.find((each) => each.answers(address));
    bus.onConnect = (address) => {
      deliver(false);
      part = answering(address);
      bus.completeConnect(Boolean(part));
    };
    bus.onWriteByte = (byte) => {
      message.push(byte);
      afterAByte(() => bus.completeWrite(true));
    };
    bus.onReadByte = () => afterAByte(() => bus.completeRead(part.send()));
    bus.onStop = () => {
      deliver(true);
      bus.completeStop();
    };
    I2cBus.#answerProbes(mcu.gpio[sda], mcu.gpio[scl], answering);
  }

  /** CircuitPython asks who is there by toggling the pins itself: acknowledge the ninth clock. */
  static #answerProbes(sda, scl, answering) {
    let [bits, clocks] = [0, Infinity];
    sda.setInputValue(true);
    scl.setInputValue(true);
    sda.addListener((level) => {
      if (level === Pin.Low && scl.value !== Pin.Low) [bits, clocks] = [0, 0];
    });
    scl.addListener((level) => {
      if (level !== Pin.Low) return;
      bits = (bits << 1) | (sda.value !== Pin.Low); // the bit of the clock that has just ended
      sda.setInputValue(!(++clocks === 9 && answering((bits >> 1) & 0x7f)));
    });
  }
}

/** A 24-series EEPROM. It keeps `data`; a cut while it is storing leaves garbage in that page. */
export class Eeprom {
  static WRITE_NANOS = 5e6;
  onWrite = () => {};
  #counter = 0;
  #busyUntil = 0;

  constructor({ size, page }) {
    this.data = Buffer.alloc(size, 0xff);
    this.page = page;
  }

  /** The power has come back, with a new clock. */
  restart(clock) {
    if (this.clock?.nanos < this.#busyUntil) {
      const start = this.#counter - (this.#counter % this.page);
      const garbage = createHash("shake256", { outputLength: this.page }).update(this.data);
      garbage.digest().copy(this.data, start);
    }
    [this.clock, this.#busyUntil] = [clock, 0];
  }

  answers(address) {
    return address === 0x50 && this.clock.nanos >= this.#busyUntil;
  }

  receive(message, stopped) {
    const [high, low, ...bytes] = message;
    if (low === undefined) return;
    this.#counter = ((high << 8) | low) % this.data.length;
    if (!stopped || !bytes.length) return;
    const start = this.#counter - (this.#counter % this.page);
    for (const byte of bytes) {
      this.data[this.#counter] = byte;
      this.#counter = start + ((this.#counter + 1) % this.page);
    }
    this.#busyUntil = this.clock.nanos + Eeprom.WRITE_NANOS;
    this.onWrite();
  }

  send() {
    const byte = this.data[this.#counter];
    this.#counter = (this.#counter + 1) % this.data.length;
    return byte;
  }
}
