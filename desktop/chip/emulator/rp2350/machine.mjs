// An RP2350 that boots CircuitPython: rp2350js, with its boot ROM, plus the flash chip.
// It only interprets, and counts cycles roughly, so it is slow and its times mean little.
import { mendDmaTimers, seedOscillator, Serial } from "../common.mjs";
import { RP2350 } from "../rp2040js.mjs";
import { wireFlash } from "./flash.mjs";
import "./pins.mjs";

const HERTZ = 150e6;
const NANOS_PER_CYCLE = 1e9 / HERTZ;
const [FLASH_PINS, FLASH_INTERFACE, OSCILLATOR] = [0x40030, 0x400d0, 0x400e8]; // among the peripherals
const BATCH = 40; // instructions between looks at the clock
const SAFE_MODE_WAIT = [20e6, 1e9]; // nanoseconds in which CircuitPython only spins
const HURRY = 50;

const isBusy = (sm) => sm.enabled && !sm.waiting;

export class Machine {
  layout = { resets: 0x40020, firstI2cReset: 16, pwm: 0x400a8000, port: 0x400c8000, nanosPerCycle: NANOS_PER_CYCLE };
  wantsReset = false;
  onErase = () => {};

  constructor({ flash, seed, onLine }) {
    const mcu = (this.mcu = new RP2350({ coreArch: "arm" }));
    this.clock = mcu.clock;
    mcu.clkSys = mcu.clkPeri = HERTZ;
    mcu.logger = { debug() {}, info() {}, warn() {}, error: console.error };
    mcu.flash.set(flash);
    mcu.watchdog.onWatchdogTrigger = () => (this.wantsReset = true);
    Object.defineProperty(mcu.qspi[1], "inputValue", { value: true }); // BOOTSEL is not pressed
    mcu.peripherals[FLASH_PINS].readUint32 = () => 0; // or the ROM takes each write as called off
    wireFlash(mcu, mcu.peripherals[FLASH_INTERFACE], (at) => this.onErase(at));
    seedOscillator(mcu.peripherals[OSCILLATOR], 0x20, seed);
    mendDmaTimers(mcu);
    this.serial = new Serial(mcu.usbCtrl, onLine);
  }

  get millis() {
    return this.clock.nanos / 1e6;
  }

  attach(address, part) {
    this.mcu.peripherals[address >>> 12] = part;
  }

  run(millis) {
    const { clock, mcu } = this;
    const [core] = mcu.core;
    const { nvicPending: pending, nvicEnabled: enabled } = core.ppb();
    const machines = mcu.pio.flatMap((pio) => pio.machines);
    const end = clock.nanos + millis * 1e6;
    while (clock.nanos < end && !this.wantsReset) {
      // rp2350js would sleep through an interrupt that is masked, or came just before WFI.
      if (pending[0] & enabled[0] || pending[1] & enabled[1]) core.waiting = false;
      if (machines.some(isBusy)) {
        for (let i = 0; i < BATCH; i++) mcu.stepThings(core.executeInstruction());
      } else if (core.waiting) {
        clock.tick(Math.min(clock.nextAlarm?.nanos ?? end, end) - clock.nanos);
      } else {
        let cycles = 0;
        for (let i = 0; i < BATCH && !core.waiting; i++) cycles += core.executeInstruction();
        const spinning = clock.nanos > SAFE_MODE_WAIT[0] && clock.nanos < SAFE_MODE_WAIT[1];
        clock.tick(cycles * NANOS_PER_CYCLE * (spinning ? HURRY : 1));
      }
    }
  }

  wakeKnob() {} // our board has none

  type(text) {
    for (const byte of Buffer.from(text)) this.serial.sendSerialByte(byte);
  }
}
