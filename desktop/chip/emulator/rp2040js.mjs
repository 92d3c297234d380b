// rp2040js, or its fork for the RP2350. It is in a cache folder, because this one may be read-only.
import { createRequire } from "node:module";
import path from "node:path";

const { RAINBOW_CHIP_MODULES, RAINBOW_CHIP } = process.env;
export const require = createRequire(path.join(RAINBOW_CHIP_MODULES, "package.json"));
export const { ConsoleLogger, GPIOPinState, LogLevel, RP2350, Simulator, USBCDC } = require(`${RAINBOW_CHIP}js`);
