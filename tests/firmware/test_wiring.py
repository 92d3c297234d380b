"""The schematic, the circuit board, the parts list and the Pico's board file agree pin for pin."""

import copy
import re

import pytest

from desktop.simulator.device import Device
from hardware.tools import HARDWARE, design, fabrication, parts

REMAKE = "run: python -m hardware circuit"

# The Pico's pins, 1 to 40.
HEADER = (
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 ADC_VREF 3V3 3V3_EN GND "
    "VSYS VBUS"
)
# Each part's pins in order, by its reference or its letters. See hardware/circuit.md.
PIN_NAMES = {
    "U1": HEADER,
    "U2": "PGND VIN EN AGND FB VOS SW PG",
    "U3": "SD NC IN+ IN- OUT+ VDD GND OUT-",
    "U4": "A0 A1 A2 GND SDA SCL WP VCC",
    "DS": "1 2 SCL SDA",
    "JP": "GND MIDDLE VCC",
    "LED": "GND DIN VDD DOUT",
    "BT": "+ -",
    "D": "K A",
    "Q": "G S D",
    "Q4": "B E C",
    "Q5": "B E C",
}


class Circuit:
    def __init__(self, components):
        self.components = components

    def net(self, pin):
        """The net at a pin such as "U1.GP4" or "R7.2"."""
        reference, name = pin.split(".")
        names = PIN_NAMES.get(reference, PIN_NAMES.get(reference.rstrip("0123456789"), "")).split()
        return self.components[reference].nets[
            str(names.index(name) + 1) if name in names else name
        ]

    def joined(self, *pins):
        return len({self.net(pin) for pin in pins}) == 1

    def on(self, pin):
        """The references of everything on a pin's net."""
        net = self.net(pin)
        return {name for name, part in self.components.items() if net in part.nets.values()}

    def gpio(self, pin):
        (name,) = [n for n in HEADER.split() if n[:2] == "GP" and self.joined(f"U1.{n}", pin)]
        return int(name[2:])

    def ohms(self, resistor):
        return float(self.components[resistor].value.replace("k", "e3"))

    def share(self, upper, lower):
        """How much of its input a divider passes on."""
        assert self.joined(f"{upper}.2", f"{lower}.1") and self.joined(f"{lower}.2", "U1.GND")
        return self.ohms(lower) / (self.ohms(upper) + self.ohms(lower))


@pytest.fixture(scope="module")
def circuit():
    return Circuit(design.read_netlist(design.NETLIST.read_text(encoding="utf-8")))


@pytest.fixture(scope="module")
def board():
    return design.read_board()


@pytest.fixture(scope="module")
def firmware():
    with Device("pcb") as device:
        return device.module("rainbow.boards.raspberry_pi_pico")


def test_the_board_file_names_the_circuits_pins(circuit, board, firmware):
    places = {design.label(part): (part.position.X, part.position.Y) for part in board.footprints}
    keys = [f"SW{number}" for number in range(1, 10)]
    assert keys == sorted(keys, key=lambda key: places[key][::-1]), "keys go across, then down"
    assert list(firmware.KEYS) == list(range(9))
    for index, key in enumerate(keys):
        row, column = divmod(index, 3)
        diode, pixel = f"D{index + 1}", f"LED{firmware.PIXELS[index] + 1}"
        assert circuit.gpio(f"{key}.1") == firmware.KEY_PINS[row].number
        assert circuit.joined(f"{key}.2", f"{diode}.A")
        assert circuit.gpio(f"{diode}.K") == firmware.COLUMN_PINS[column].number
        assert places[pixel] == pytest.approx((places[key][0], places[key][1] + 5.08))
    assert circuit.joined("R7.2", "LED1.DIN")
    assert all(circuit.joined(f"LED{n}.DOUT", f"LED{n + 1}.DIN") for n in range(1, 9))
    wanted = {
        "R7.1": firmware.PIXEL_PIN,
        "R10.1": firmware.SPEAKER_PIN,
        "U3.SD": firmware.AMPLIFIER_PIN,
        "R4.1": firmware.BATTERY_PIN,
        "DS1.SCL": firmware.SCL_PIN,
        "DS1.SDA": firmware.SDA_PIN,
        "U4.SCL": firmware.SCL_PIN,
        "U4.SDA": firmware.SDA_PIN,
    }
    assert {pin: circuit.gpio(pin) for pin in wanted} == {p: n.number for p, n in wanted.items()}
    assert firmware.OUR_BOARD and circuit.joined("U1.GP22", "U1.GND")


def test_the_netlist_and_the_other_exports_come_from_todays_sources(board):
    assert fabrication.FINGERPRINT.read_text(encoding="utf-8") == design.fingerprint(), REMAKE
    for name, table in parts.assembly_tables(parts.read_parts(), board).items():
        assert (fabrication.FOLDER / name).read_text(encoding="utf-8") == table, REMAKE


def test_the_board_has_the_schematics_parts_and_nets(circuit, board):
    assert design.board_components(board) == circuit.components


def test_two_pads_swapped_on_the_board_are_noticed(circuit, board):
    changed = copy.copy(board)
    changed.footprints = copy.deepcopy(board.footprints)
    (screen,) = [part for part in changed.footprints if design.label(part) == "DS1"]
    screen.pads[0].net, screen.pads[1].net = screen.pads[1].net, screen.pads[0].net
    with pytest.raises(AssertionError):
        test_the_board_has_the_schematics_parts_and_nets(circuit, changed)


@pytest.mark.parametrize("used", [4, 5, 6, 7, 8, 10, 11, 12, 16, 18, 19, 22, 26])
def test_any_pin_swapped_in_the_schematic_is_noticed(circuit, board, firmware, used):
    changed = copy.deepcopy(circuit)
    nets = changed.components["U1"].nets
    one, other = (str(HEADER.split().index(name) + 1) for name in (f"GP{used}", "GP27"))
    nets[one], nets[other] = nets[other], nets[one]
    with pytest.raises(AssertionError):
        test_the_board_file_names_the_circuits_pins(changed, board, firmware)


def test_the_parts_list_has_the_schematics_parts(circuit):
    listed = [part for part in parts.read_parts() if part.references]
    bought = {name: part for name, part in circuit.components.items() if name[:2] != "JP"}
    drawn = {name: part.part_number for name, part in bought.items() if part.nets}
    assert sorted((name, p.part_number) for p in listed for name in p.references) == sorted(
        drawn.items()
    )
    for part in listed:
        assert part.quantity == len(part.references), part.name
        assert not part.by_factory or re.fullmatch(r"C\d+", part.supplier_number), part.name
        for name in part.references:
            if name[0] == "R":  # the maker's code: three figures, then the zeros
                code = part.part_number.removeprefix("0603WAF")
                assert int(code[:3]) * 10 ** int(code[3]) == circuit.ohms(name), name


def test_every_price_is_dated_or_marked_as_an_estimate_and_the_guide_has_their_sum():
    listed = parts.read_parts()
    for part in listed:
        assert part.usd_each > 0 and part.price_source, part.name
        assert part.price_date or part.price_source.startswith("estimate"), part.name
    assert f"US${parts.total(listed):.2f}" in (HARDWARE / "circuit.md").read_text(encoding="utf-8")


def test_a_price_that_is_no_number_is_named_by_its_line(tmp_path, monkeypatch):
    changed = tmp_path / "parts.csv"
    changed.write_text(parts.PARTS.read_text(encoding="utf-8").replace(",5.00,", ",$5,"), "utf-8")
    monkeypatch.setattr(parts, "PARTS", changed)
    with pytest.raises(ValueError, match="parts.csv, line 2"):
        parts.read_parts()


def test_the_cells_reach_the_rest_only_through_the_fuse_and_both_transistors(circuit):
    assert circuit.on("BT1.+") == {"BT1", "F1"}
    assert circuit.joined("F1.2", "Q1.S", "R1.1") and circuit.on("F1.2") == {"F1", "Q1", "R1"}
    assert circuit.joined("Q1.G", "R1.2", "SW10.2")
    # With a drain and source swapped, the body diode would pass what the transistor must block.
    assert circuit.joined("Q1.D", "Q2.D") and circuit.on("Q1.D") == {"Q1", "Q2"}
    assert circuit.joined("Q2.S", "U2.VIN", "U2.EN", "D10.K", "R3.1")


def test_usb_reaches_neither_the_cells_nor_the_pixels_supply(circuit):
    assert circuit.joined("U1.VBUS", "Q2.G", "Q3.G", "D10.A", "R2.1")
    assert circuit.joined("Q3.D", "L1.2")
    assert circuit.joined("Q3.S", "U1.VSYS") and circuit.on("Q3.S") == {"Q3", "U1"}


def test_the_pixels_supply_and_data_stay_in_specification(circuit, firmware):
    assert circuit.joined("U2.SW", "L1.1") and circuit.joined("U2.FB", "R5.2")
    assert circuit.joined("L1.2", "U2.VOS", "R5.1", *(f"LED{n}.VDD" for n in range(1, 10)))
    volts = 0.8 / circuit.share("R5", "R6")
    assert volts * 0.95 >= 3.7 and 0.7 * volts * 1.05 <= 3.3
    assert volts < firmware.LOW_VOLTS
    assert circuit.share("R3", "R4") == pytest.approx(1 / 3)  # as drivers/battery.py takes it


def test_power_goes_to_the_right_pins(circuit):
    grounds = "BT1.- SW10.3 R2.2 R14.2 U2.PGND U2.AGND U3.GND U4.GND"
    assert circuit.joined("U1.GND", *grounds.split(), *(f"LED{n}.GND" for n in range(1, 10)))
    assert circuit.joined("U1.3V3", "U4.VCC") and circuit.joined("L1.2", "U3.VDD")


@pytest.mark.parametrize("pin", [1, 2])
def test_a_jumper_gives_the_screens_pin_ground_or_power_as_its_labels_say(circuit, board, pin):
    assert circuit.on(f"DS1.{pin}") == {"DS1", f"JP{pin}"}
    assert circuit.joined(f"DS1.{pin}", f"JP{pin}.MIDDLE")
    (jumper,) = [part for part in board.footprints if design.label(part) == f"JP{pin}"]
    texts = [item for item in board.graphicItems if getattr(item, "text", "") in ("GND", "VCC")]
    beside = [text for text in texts if text.position.Y == jumper.position.Y]
    turned = -1 if jumper.position.angle else 1
    for label, supply in (("GND", "U1.GND"), ("VCC", "U1.3V3")):
        (pad,) = [pad for pad in jumper.pads if pad.net.name == circuit.net(supply)]
        (text,) = [text for text in beside if text.text == label]
        assert (text.position.X - jumper.position.X) * pad.position.X * turned > 0


def test_the_memory_is_writable_at_0x50(circuit):
    assert circuit.joined("U1.GND", "U4.A0", "U4.A1", "U4.A2", "U4.WP")


def test_the_amplifier_starts_off_and_cannot_put_more_than_a_fifth_of_a_watt_out(circuit):
    assert circuit.joined("U3.SD", "R14.1")
    assert circuit.joined("R12.2", "U3.IN+") and circuit.joined("R13.2", "U3.IN-")
    assert circuit.ohms("R12") == circuit.ohms("R13")
    gain = 160e3 / (10e3 + circuit.ohms("R12"))
    assert (gain * 3.3 / 2) ** 2 / 8 <= 0.2


@pytest.mark.parametrize(
    "jack, key, transistor, feed, base",
    [("J1", "SW7", "Q4", "R15", "R17"), ("J2", "SW9", "Q5", "R18", "R20")],
)
def test_each_jack_closes_its_key_with_a_mono_or_stereo_plug(
    circuit, jack, key, transistor, feed, base
):
    assert circuit.joined(f"{jack}.T", f"{feed}.1") and circuit.joined(f"{feed}.2", "U1.3V3")
    assert circuit.joined(f"{jack}.S", f"{jack}.R2", f"{base}.1")
    assert circuit.on(f"{jack}.R1") == {jack}
    assert circuit.joined(f"{base}.2", f"{transistor}.B")
    assert circuit.joined(f"{transistor}.C", f"{key}.1")
    assert circuit.joined(f"{transistor}.E", f"{key}.2")
