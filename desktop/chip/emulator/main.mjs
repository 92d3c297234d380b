// One emulated board, driven by ../chip.py: a line of JSON in, a line of JSON out.
import fs from "node:fs";
import { Eeprom, I2cBus } from "./i2c.mjs";
import { Keys, Pixels, Port, Sh1106, Speaker, Ssd1306 } from "./parts.mjs";

const { Machine } = await import(process.env.RAINBOW_CHIP === "rp2350" ? "./rp2350/machine.mjs" : "./machine.mjs");

function ask(message) {
  const line = Buffer.from(`${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < line.length; ) sent += fs.writeSync(1, line, sent);
  const chunks = [];
  while (chunks.at(-1)?.at(-1) !== 10) {
    const chunk = Buffer.alloc(4096);
    const size = fs.readSync(0, chunk);
    if (size === 0) process.exit(0);
    chunks.push(chunk.subarray(0, size));
  }
  return JSON.parse(Buffer.concat(chunks));
}

const { wiring, rom, flashFile, seed, interpret } = ask({});
let flash = fs.readFileSync(flashFile);
const flashBytes = flash.length;
const memory = wiring.memory && new Eeprom(wiring.memory);
let boots = 0;
let lowestHeap = null;
let news = [];
let held = [];
let machine, keys, pixels, oled, speaker;

const tell = (kind, text) => news.push([kind, machine.millis, text]);

/** The firmware has reset the chip. RAM is kept, and the clock runs on. */
function reset() {
  const { clock } = machine;
  const ram = machine.mcu.sram.slice(); // the next chip's is in the same place
  tell("console", "hard reset");
  commands.power();
  machine.mcu.sram.set(ram);
  machine.clock.tick(clock.nanos);
  commands.hold(held);
}

const commands = {
  power() {
    if (machine) flash = machine.mcu.flash.slice(0, flashBytes);
    const onLine = (line) => tell("console", line);
    machine = new Machine({ rom, flash, seed: `${seed} ${boots++}`, interpret, onLine });
    machine.onErase = (at) => tell("erase", at);
    const { battery, i2c, screen, strap } = wiring;
    if (battery) machine.mcu.adc.channelValues[battery.pin - 26] = Math.round((battery.volts / 3 / 3.3) * 4095);
    keys = new Keys(machine, wiring.keys, [wiring.pixels, screen.dc, i2c?.sda, i2c?.scl, strap]);
    pixels = new Pixels(machine, wiring.pixels);
    oled = screen.paged ? new Sh1106() : new Ssd1306();
    if (screen.spi) oled.wireToSpi(machine, screen);
    if (i2c) new I2cBus(machine, i2c, [!screen.spi && oled, memory].filter(Boolean));
    if (memory) {
      memory.restart(machine.clock);
      memory.onWrite = () => tell("memory");
    }
    speaker = new Speaker(machine, wiring.speaker, wiring.amplifier);
    pixels.onChange = () => tell("lights");
    oled.onChange = () => tell("screen");
    const urandom = (size) => Buffer.from(ask({ urandom: size }), "hex");
    new Port(machine, urandom, (free) => (lowestHeap = Math.min(free, lowestHeap ?? free)));
  },
  hold(names) {
    keys.hold((held = names));
    machine.wakeKnob();
  },
  wait(millis) {
    const end = machine.millis + millis;
    for (machine.run(millis); machine.wantsReset; machine.run(end - machine.millis)) reset();
  },
  type: (text) => machine.type(text),
  load: () => machine.mcu.flash.set(fs.readFileSync(flashFile)),
  save: () => fs.writeFileSync(flashFile, machine.mcu.flash.subarray(0, flashBytes)),
};

for (let reply = {}; ; news = []) {
  const [command, argument] = ask(reply);
  commands[command](argument);
  const [{ millis }, { usbClasses }] = [machine, machine.serial];
  const pages = oled.pages.toString("hex");
  reply = { millis, lowestHeap, usbClasses, news, colours: pixels.colours, pages, ...speaker.report() };
}
