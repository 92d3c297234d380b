// An RP2040 that boots CircuitPython: rp2040js, plus flash writes and PIO timing, which it lacks.
import { mendDmaTimers, seedOscillator, Serial } from "./common.mjs";
import { FastCore } from "./fast_core.mjs";
import { ConsoleLogger, LogLevel, Simulator } from "./rp2040js.mjs";

const FLASH_START = 0x10000000;
const [WATCHDOG, OSCILLATOR] = [0x40058, 0x40060]; // among the peripherals
const NANOS_PER_CYCLE = 8;
const READ_TWO_PINS = 0x4002; // the first PIO instruction of rotaryio's loop
const KNOB_STEPS = 40; // several turns of that loop, which is enough to report a change
const PIO_BATCH = 1000; // cycles; a byte for the LEDs takes longer, so their queue never runs dry

const isBusy = ({ sm, spun }) => sm.enabled && !sm.waiting && spun < KNOB_STEPS;

export class Machine {
  layout = { resets: 0x4000c, firstI2cReset: 8, pwm: 0x40050000, port: 0x14000000, nanosPerCycle: NANOS_PER_CYCLE };
  wantsReset = false;
  onErase = () => {};
  #pioAlarm;
  #pioDue = false;
  clockStopped = false; // for a measurement that the real firmware does not make

  /** With `interpret`, rp2040js runs every instruction itself: a slow check on FastCore. */
  constructor({ rom, flash, seed, interpret, onLine }) {
    ({ rp2040: this.mcu, clock: this.clock } = new Simulator());
    const { mcu } = this;
    mcu.logger = new ConsoleLogger(LogLevel.Error, true); // a real chip would have a hard fault
    mcu.loadBootrom(rom);
    mcu.flash.set(flash);
    mcu.core.PC = FLASH_START;
    Object.defineProperty(mcu.qspi[1], "inputValue", { value: true }); // BOOTSEL is not pressed
    mcu.peripherals[WATCHDOG].onWatchdogTrigger = () => (this.wantsReset = true);
    seedOscillator(mcu.peripherals[OSCILLATOR], 0x1c, seed);
    mendDmaTimers(mcu);
    this.eraseAt = this.#romFunction("RE");
    this.programAt = this.#romFunction("RP");
    this.fast = interpret ? null : new FastCore(mcu, [this.eraseAt, this.programAt]);
    for (const pio of mcu.pio) pio.run = () => {}; // #stepPio does that
    this.#pioAlarm = this.clock.createAlarm(() => this.#stepPio());
    this.machines = mcu.pio.flatMap((pio) => pio.machines.map((sm) => ({ pio, sm, owed: 0, spun: 0 })));
    for (const each of this.machines) {
      const restart = each.sm.restart.bind(each.sm);
      each.sm.restart = () => {
        each.spun = 0; // the knob's parked machine is given another program after a reload
        restart();
      };
    }
    this.#openSerial(onLine);
    const peripherals = new Map(Object.entries(mcu.peripherals).map(([at, part]) => [at >> 2, part]));
    mcu.findPeripheral = (address) => peripherals.get(address >>> 14); // quicker than its own
    this.attach = (address, part) => peripherals.set(address >>> 14, part);
  }

  get millis() {
    return this.clock.nanos / 1e6;
  }

  run(millis) {
    const { clock, fast } = this;
    const { core } = this.mcu;
    const end = clock.nanos + millis * 1e6;
    while (clock.nanos < end && !this.wantsReset) {
      while (this.clockStopped) {
        if (!core.interruptsUpdated) fast?.run(1e6, 0);
        core.executeInstruction();
      }
      this.#startPio();
      const quiet = Math.min(clock.nextAlarm?.nanos ?? end, end) - clock.nanos;
      if (core.waiting) {
        clock.tick(quiet);
        continue;
      }
      if (fast && !core.interruptsUpdated) {
        const budget = Math.min(quiet / NANOS_PER_CYCLE, 1e8) | 0;
        clock.tick(fast.run(budget, NANOS_PER_CYCLE) * NANOS_PER_CYCLE);
      }
      if (core.PC === this.eraseAt || core.PC === this.programAt) this.#writeFlash();
      const cycles = core.executeInstruction();
      // rp2040js would sleep through an interrupt that came just before WFI, and never wake.
      if (core.waiting && core.pendingInterrupts & core.enabledInterrupts) core.waiting = false;
      clock.tick(cycles * NANOS_PER_CYCLE);
    }
  }

  /** rotaryio polls its pins for ever, so its PIO machine is parked until they move. */
  wakeKnob() {
    for (const each of this.machines) each.spun = 0;
  }

  type(text) {
    for (const byte of Buffer.from(text)) this.serial.sendSerialByte(byte);
    this.answerRead();
  }

  #openSerial(onLine) {
    const usb = this.mcu.usbCtrl;
    this.serial = new Serial(usb, onLine);
    // A computer with nothing to type stays silent. rp2040js would send empty packets without
    // end, and each of them interrupts the firmware.
    const read = usb.onEndpointRead;
    let asked = null;
    this.answerRead = () => {
      if (!asked || this.serial.txFIFO.empty) return;
      const request = asked;
      asked = null;
      read(...request);
    };
    usb.onEndpointRead = (endpoint, size) => {
      if (endpoint === this.serial.outEndpoint) asked = [endpoint, size];
      this.answerRead();
    };
  }

  #romFunction(code) {
    const { mcu } = this;
    let entry = mcu.readUint16(0x14);
    while (mcu.readUint16(entry) !== Buffer.from(code).readUInt16LE()) {
      if (mcu.readUint16(entry) === 0 || entry > 0x4000) throw new Error("not an RP2040's boot ROM");
      entry += 4;
    }
    return mcu.readUint16(entry + 2) & ~1;
  }

  /** Stands in for the boot ROM's erase and program routines, at the flash's typical speed. */
  #writeFlash() {
    const { core, flash } = this.mcu;
    const [at, second, count] = core.registers;
    if (core.PC === this.eraseAt) {
      flash.fill(0xff, at, at + second);
      for (let done = 0; done < second; done += 4096) this.onErase(at + done);
      this.clock.tick((second / 4096) * 45e6);
    } else {
      for (let i = 0; i < count; i++) flash[at + i] &= this.mcu.readUint8(second + i);
      this.clock.tick((count / 256) * 0.4e6);
    }
    core.PC = core.LR & ~1;
  }

  #startPio() {
    const [first, second] = this.mcu.pio;
    if (this.#pioDue || (first.stopped && second.stopped) || !this.machines.some(isBusy)) return;
    this.#pioDue = true;
    this.#pioAlarm.schedule(PIO_BATCH * NANOS_PER_CYCLE);
  }

  /** Catches up with the processor. Each edge is dated to when it would have come. */
  #stepPio() {
    const { clock } = this;
    const now = clock.nanos;
    for (const each of this.machines) {
      const { pio, sm } = each;
      for (each.owed += PIO_BATCH; each.owed > 0 && isBusy(each); pio.checkChangedPins()) {
        clock.nanosCounter = now - each.owed * NANOS_PER_CYCLE;
        const before = sm.cycles;
        sm.step();
        const divider = (sm.clockDivInt || 65536) + sm.clockDivFrac / 256;
        each.owed -= Math.max(1, sm.cycles - before) * divider;
        if (pio.instructions[sm.wrapBottom] === READ_TWO_PINS) each.spun++;
      }
      if (!isBusy(each)) each.owed = 0;
    }
    [clock.nanosCounter, this.#pioDue] = [now, false];
    this.#startPio();
  }
}
