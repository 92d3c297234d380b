// What both chips need added to their emulators.
import { createHash } from "node:crypto";
import { USBCDC } from "./rp2040js.mjs";

const FIRST_DMA_TIMER = 0x3b; // among the sources of DMA requests
const USB_INTERFACE = 4; // a kind of descriptor

/** The computer's end of the console. */
export class Serial extends USBCDC {
  constructor(usb, onLine) {
    super(usb);
    this.txFIFO = new this.txFIFO.constructor(1 << 16); // a real computer waits, and drops nothing
    let pending = Buffer.alloc(0);
    this.onSerialData = (bytes) => {
      pending = Buffer.concat([pending, bytes]);
      for (let end; (end = pending.indexOf("\n")) >= 0; pending = pending.subarray(end + 1)) {
        onLine(pending.toString("utf8", 0, end).replace(/\x1b\][^\x1b]*\x1b\\|\x1b\[[\d;]*\w|\r/g, ""));
      }
    };
  }

  /** The class of each USB interface that the computer was offered, or null before it is told. */
  get usbClasses() {
    const { descriptors, descriptorsSize } = this;
    if (descriptors.length !== descriptorsSize) return null;
    const classes = [];
    for (let at = 0; at < descriptors.length; at += descriptors[at]) {
      if (descriptors[at + 1] === USB_INTERFACE) classes.push(descriptors[at + 5]);
    }
    return classes;
  }
}

/** The ring oscillator's random bit, in the register at `place`, feeds os.urandom. */
export function seedOscillator(oscillator, place, seed) {
  const read = oscillator.readUint32.bind(oscillator);
  let count = 0;
  const bit = () => createHash("sha256").update(`${seed} ${count++}`).digest()[0] & 1;
  oscillator.readUint32 = (offset) => (offset === place ? bit() : read(offset));
}

/** A timer's pace is the clock's times X / Y. rp2040js has that upside down, and speech hangs. */
export function mendDmaTimers({ dma, clkSys }) {
  dma.getTimer = (request) => {
    const fraction = dma[`timer${request - FIRST_DMA_TIMER}`] ?? 0;
    return fraction >>> 16 ? (((fraction & 0xffff) / (fraction >>> 16)) * 1e6) / clkSys : 0;
  };
}
