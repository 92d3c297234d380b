"""A child's rainbow, which grows with each level that they master."""

from rainbow.screen import Screen

# The levels to master for each, from the outside. The first is a gift, and the path fills the last.
BANDS = (0, 1, 4, 9, 14, 35)


def draw_rainbow(screen: Screen, mastered: int, x: int) -> None:
    """62 pixels by 31, at the top. A band grows from the left, along a row of dots."""
    whole = 0
    while whole < len(BANDS) and mastered >= BANDS[whole]:
        mastered -= BANDS[whole]
        whole += 1
    if whole < len(BANDS) and mastered:
        radius = 31 - 4 * whole
        grown = 3 + (2 * radius - 6) * mastered // BANDS[whole]
        screen.picture(f"children/band_{whole + 1}", x, 17)
        screen.fill(x - radius + grown, 2, 2 * radius - grown, 31, False)
    screen.picture("children/bands_to_come", x, 17)
    for band in range(whole):
        screen.picture(f"children/band_{band + 1}", x, 17)
