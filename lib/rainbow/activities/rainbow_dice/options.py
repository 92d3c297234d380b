"""What the players agree before a game."""

from rainbow.games import last_game
from rainbow.games.players import Names, Seats
from rainbow.menu import Entry, Menu
from rainbow.words import translate_in

# Messages in context "stake"
STAKES = ("", "Tidy up", "Wash up", "Sweep", "Set table")
# Messages in context "menu"
FACES = {"spots": "Spots", "numerals": "Numerals", "pictures": "Monkeys"}
COLOURS = {"chosen": ("swap", "Choose"), "throw": ("roll", "Throw"), "coin": ("coin", "Coin")}


class Options(Menu):
    def entries(self) -> "list[Entry]":
        app, settings = self.app, self.app.settings
        stake = ("stake", "Our own") if settings.stake else ("stake", "No stake")
        if settings.stake in STAKES[1:]:
            stake = ("stake", translate_in("stake", settings.stake))
        naming = ("loser", "Loser") if settings.name_loser else ("trophy", "Winner")
        return [
            ("tick", "Done", app.back),
            ("faces_" + settings.faces, FACES[settings.faces], lambda: app.cycle("faces")),
            ("players", "Players", lambda: app.push(Seats(app, 2))),
            ("=½" if settings.tie == "half" else "=1", "Tie", lambda: app.cycle("tie")),
            COLOURS[settings.colour_choice] + (lambda: app.cycle("colour_choice"),),
            ("pencil", "Names", lambda: app.push(Names(app, 2))),
            stake + (lambda: app.cycle("stake", STAKES),),
            naming + (lambda: app.cycle("name_loser"),),
        ] + last_game(app)
