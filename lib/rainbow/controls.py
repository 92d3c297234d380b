"""The controls, by number. The six dice keys are 0 to 5, across and then down."""

DICE = range(6)
ROLL, MENU, BANK = 6, 7, 8
HELP, SHEET, MUTE = 9, 10, 11  # shortcuts, on boards that have keys to spare
COUNT = 12
