"""What the gallery shows, beyond the four pictures of each activity's card."""

from collections.abc import Iterator

from desktop.driving.visitor import Activity, Shot, Visitor
from rules.lessons import SET

CHORD = "down 1+3 wait 3100 up"
RAINBOW_SEED = 41  # one player's first roll is a rainbow
SUM_SEED = 2  # and here it has two combinations to add


def roll_a_rainbow() -> Iterator[Shot]:
    with Visitor() as visitor:
        see = visitor.see
        yield see("Set-up", "1 still")
        yield see("Options", "bank still shows:players")
        yield see("Who plays", "3 2 2 2 still shows:seat_easy")
        yield see("Spelling a name", "menu 6 2 1 1 1 3 4 1 1 still shows:Ana")
    with Visitor(3, seats="device, easy") as visitor:
        see = visitor.see
        yield see("A first game: the aim", "1 roll wait 500 shows:listen")
        yield see("… which shape is yours", "wait 2000 shows:you")
        yield see("… an arc, die by die", "still roll wait 2700 shows:arc")
        yield see("… what it scores", "wait 1500 shows:10")
        yield see("… dice that are set aside", "still roll wait 7000 shows:aside")
        yield see("… what Bank does", "wait 2000 shows:safe")
        yield see("… and what Roll risks", "wait 4000 shows:lose")
    with Visitor() as visitor:
        see = visitor.see
        yield see("How to play", "1 bank 2 still shows:Keep")
        yield see("How to play: an arc", "roll " * 5 + "still shows:arc")
        yield see("Roll-off", "menu menu roll still roll still")
        yield see("Roll-off: who starts", "roll still")
        yield see("Tumbling", "roll wait 600")
        yield see("Keeping", "still")
        yield see("Coach", "menu 4 still shows:sun_small")
        yield see("Scoreboard", "roll bank still")
        yield see("Thunderstorm", "dare:storm still")
        yield see("Banking would win", "until:trophy still")
        yield see("Pause", "menu still shows:coach")
        yield see("Scoresheet", "2 still")
        yield see("Asking before erasing", "menu 5 still shows:cross")
        yield see("Winner", "4 1 until:rainbow wait 1000 shows:trophy")
    with Visitor(RAINBOW_SEED, players=1) as visitor:
        yield visitor.see("Rainbow", "1 roll still roll wait 1800 shows:rainbow")
    with Visitor(seats="perfect, easy", marks="shapes") as visitor:
        yield visitor.see("Computers play, with shapes", "1 roll wait 9000")
    with Visitor(players=6, times=100, final_round=True) as visitor:
        yield visitor.see("×100, six players: set-up", "1 still")
        yield visitor.see("×100, six players: keeping", "choice")
        yield visitor.see("Final round", "until:final_round still")
        yield visitor.see("×100, six players: scoreboard", "roll still")
        yield visitor.see("×100, six players: scoresheet", "menu 2 still")
    with Visitor(SUM_SEED, players=1, seats="child") as visitor:
        yield visitor.see("You add: picking", "1 roll still roll still roll still shows:=")
        yield visitor.see("You add: after a miss", "wrong still")
    with Visitor(SUM_SEED, players=1, seats="digits", times=100) as visitor:
        yield visitor.see("You add: digits at ×100", "1 roll still roll still roll still shows:=")


def rainbow_dice() -> Iterator[Shot]:
    with Visitor(names="Ana, Bo", stake="Tidy up", name_loser=True) as visitor:
        see = visitor.see
        yield see("Set-up", "2 still")
        yield see("Options", "bank still")
        yield see("How to play", "menu 6 still")
        yield see("Ready", "menu roll still")
        yield see("Tumbling", "roll wait 300")
        yield see("Spots", "still")
        yield see("Tie", "dare:= still")
        yield see("Scoresheet", "menu 2 still")
        yield see("Winner and Loser", "menu 1 dare:trophy still shows:loser")
        yield see("The Loser is remembered", "roll still")
    for faces in ("numerals", "pictures"):
        with Visitor(faces=faces) as visitor:
            yield visitor.see(faces.capitalize(), "2 roll still roll still")
    with Visitor(colour_choice="coin") as visitor:
        yield visitor.see("Coin", "2 roll still roll wait 400 shows:coin")
        yield visitor.see("Throwing for red", "still roll still roll still")
    with Visitor(seats="child, digits") as visitor:
        yield visitor.see("You add", "2 roll still roll still roll still shows:?")
    with Visitor(dice_target="junior") as visitor:
        yield visitor.see("Junior", "2 roll still roll still")
        yield visitor.see("Fast-forward: how far", "menu 4 still shows:Finish")
        yield visitor.see("Fast-forward", "3 wait 1200 shows:Round")
        yield visitor.see("Winner, at 700,000", "still shows:trophy")
        yield visitor.see("Scoresheet, fast-forwarded", "menu 2 still")


def levels(activity: Activity) -> Iterator[Shot]:
    """Each level's question and worked picture, or a roll if it asks nothing."""
    with Visitor(lock=activity.name) as visitor:
        count = visitor.app.first_scene.levels
    for level in range(1, count + 1):
        with Visitor(lock=activity.name, level=level) as visitor:
            caption = f"{activity.title} (level {level})"
            if hasattr(visitor.app.scene, "answer"):
                visitor.lead_in()
                yield visitor.see(caption, "still")
                yield visitor.see("… after a miss", "wrong still")
            else:
                yield visitor.see(caption, "roll still")
                yield visitor.see("… after three keys", "1 2 3 still")


def station() -> Iterator[Shot]:
    with Visitor(children=6) as visitor:
        see = visitor.see
        yield see("Who is next?", "still shows:children/whale")
        yield see("A new child starts with the check-up", "2 still shows:check_up")
        yield see("The end of the check-up", "roll beginner")
        yield see("The cat's next step", "roll 2 still")
        visitor.do("menu 3 roll beginner roll 4 roll beginner roll")
        for key, right in (("3", 3), ("3", 6), ("3", 3), ("4", 8), ("2", SET)):
            visitor.do(f"{key} roll")
            visitor.do("asked wrong still roll right still " * (SET - right))
            shot = see(f"The end of a set: {right}", "asked right still " * right, "roll")
            yield from [shot._replace(pressed=())] * (right > 3)
        yield see("Teacher's screen", f"{CHORD} still")
        yield see("How many children", "2 still")
        yield see("All the children: the giraffe is stuck", f"menu {CHORD} still 3 still shows:!!")
        yield see("One child", "3 still shows:Stuck")
        yield see("Their sets", "roll still shows:sets")
        yield see("Their misses", "roll still shows:said")
        yield see("What can be changed", "dare:trophy still shows:Clear")
        yield see("Giving a check-up", "6 1 still shows:tick")
        yield see("Overruling the path", "menu 2 3 3 still shows:Step")
        yield see("Their bests", "menu 3 still")
        yield see("Their preferences", "menu 4 2 still shows:shapes")
        yield see("Asking before clearing", "menu 5 still shows:cross")


def around_the_activities() -> Iterator[Shot]:
    with Visitor() as visitor:
        see = visitor.see
        yield see("Home")
        yield see("Counting", "4 still")
        yield see("Explore", "menu 5 still")
        yield see("Settings", "menu 6 still")
        yield see("Comparing colours", "3 still")
        yield see("Colour-blind aid, with shapes", "roll menu 4 3 still shows:aid")
        yield see("Self-test: lights", "menu 6 wait 1500")
        yield see("Self-test: keys", "still 1 2 5 still")
    with Visitor(lock="make_ten") as visitor:
        visitor.do("wrong still roll")
        yield visitor.see("The end of a set", "right still " * SET)
        yield visitor.see("Teacher's screen", f"{CHORD} still shows:unlock")
        yield visitor.see("After the hand-over, unlocked", f"6 {CHORD} 4 still shows:Before")
    with Visitor(players=9) as visitor:
        yield visitor.see("A mistake in settings.toml", "still shows:oops")
        visitor.do("roll")
        visitor.device.circuit.volts = 2.8
        yield visitor.see("Low battery", "wait 5000 shows:battery")
