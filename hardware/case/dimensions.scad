// Every size of the case, in millimetres. Places come from the circuit board, through board.scad.
// Look at the face: x runs right, y runs up and z comes towards you.
// The middle of the board's front is at 0, 0, 0.
include <board.scad>

/* Your printer: try stl/test_piece.stl */
stem_fit = 0.1;                 // added to the cross that grips a switch's stem
pilot = 2.6;                    // a 3 mm self-tapping screw cuts its thread in this
insert_hole = 4.0;              // for the M3 heat-set insert
key_play = 0.35;                // on each side of a keycap
play = 0.25;                    // between other parts that slide together

/* Parts to measure before printing */
holder = [63, 58, 16.5];        // with the cells in, which run from top to bottom
tape = 0.8;                     // under the holder
speaker = [30, 20, 5];
glass = [34.5, 23, 6.1];        // the last is the most that its top may stand above our board
lit = [29.4, 14.7];
lit_offset = 2.05;              // from the middle of the screen's board, towards its pins
lever = [2, 2, 2];              // the power switch's: length, width, and how far it slides
lever_height = 2.4;             // of its middle, from the board
usb_plug = [12, 7.5];           // the moulded body
jack_plug = 11;                 // the moulded body's diameter
stem_top = 15.2;                // of a key switch at rest, above the board
travel = 4;

/* Parts, each measured from its footprint's origin and its own side of the board */
cross = [4.1, 1.17, 3.6];       // a key switch's stem
usb_mouth = [0, 26.8, 2.3];
bootsel = [-3.5, 13.5, 3.6];
jack_nose = [5, 2, 2.5];        // diameter, length, and the height of its axis
lever_root = [2, -2.2];         // in the middle of its travel
small_parts = 2.2;              // the tallest part, or pin, that is not drawn in bought.scad

/* Which footprint is which */
KEYS = [for (number = [1:9]) str("SW", number)];
HOLES = ["H1", "H2", "H3", "H4"];
JACKS = ["J1", "J2"];           // Roll, Bank
SCREEN = "DS1";
PICO = "U1";
POWER = "SW10";
SPEAKER_SOCKET = "J3";
LEADS = "BT1";

function footprint(reference) = let (found = [for (f = footprints) if (f[0] == reference) f])
    assert(len(found) == 1, str("the board has no ", reference)) found[0];
function place(reference) = footprint(reference)[1];

keys = [for (key = KEYS) place(key)];
screws = [for (hole = HOLES) place(hole)];
key_pictures = concat([for (die = [1:6]) []], [roll_picture, menu_picture, bank_picture]);

/* A keycap. Its lugs lie under the face, 0.45 short of it. */
cap = 16.4;
cap_corner = 2.5;
cap_top = stem_top + 4.4;
cap_dot = 0.46;                 // of its picture
lug = 2;                        // how far one stands out
lug_z = stem_top - 2.3;         // where it leaves the cap's side
lug_bottom = lug_z - lug - 0.6;

/* The shell */
outside = [board.x + 5.2, board.y + 9.2];
corner = 10;
front_edge = 3.5;               // the radius of each
back_edge = 8.5;
skin = 2.4;                     // of the back and the door
board_gap = 0.3;
ledge = 1;                      // under the board's rim
boss = 6.6;
engraving = 0.4;

/* Layers, from the face to the back */
under_face = lug_z + 0.1;
face_z = under_face + 2;
split = -board.z - jack_nose.z; // through the sockets, so that each opening is two open notches
tray_top = -board.z - 3.1;
tray_z = tray_top - 1.2;
holder_z = tray_z - tape - holder.z;
door_z = holder_z - 0.5;
back_z = door_z - skin;
screw_head_z = -7.5;

/* The cells' bay lies just above the lower screws */
bay = [holder.x + 1.2, holder.y + 1.2];
bay_y = min([for (screw = screws) screw.y]) + 3 + bay.y / 2;
bay_top = bay_y + bay.y / 2;
fence = 1.4;
door_screw = [0, bay_top + 6.5];
nut = [6.4, 4];                 // across its corners, and its height
nut_gap = 0.3;                  // from the door, so that the screw turns freely
insert = 5.7;

/* The speaker lies on a slope at the top of the back, where no desk or hand covers it */
grille = 1.6;
speaker_at = [0, board.y / 2 + 1.2 - speaker.y / 2 / sqrt(2),
              tray_z - 0.3 - (speaker.y / 2 + speaker.z) / sqrt(2)];

$fn = 24;
