"""Trade: add and subtract with blocks. Keys move one block at a time, and Bank makes the trade."""

from rainbow import sound
from rainbow.answers import Answer, Pick
from rainbow.controls import BANK, DICE, ROLL
from rainbow.digits import Digits
from rainbow.font import MEDIUM, TALL
from rainbow.lesson import Lesson
from rainbow.lesson_pictures import draw_ones, draw_tens
from rainbow.lights import FAINT, GOLD, Lights
from rainbow.screen import CENTRE, RIGHT, Screen
from rainbow.sound import Say
from rules.dice import BLUE, RED, YELLOW
from rules.lessons import trade
from rules.lessons.trade import KEYS, NUMERALS, Mat

COLOURS = (RED, BLUE, YELLOW)  # of each column's keys, as in Build a number
BLOCKS = ("flat_small", "rod_small", "cube")
MIDDLES = (25, 68, 108)  # of the columns
TRADE_MS, PAUSE_MS = 600, 900


class Trade(Lesson):
    captions = ("Trade", "Add", "Take", "Sums", "Big add", "Big take")
    icons = ("trade_keys", "trade_add", "trade_take", "trade_sums", "trade_up", "trade_down")
    deal = staticmethod(trade.questions)
    leading_in = True
    step_ms = 1200

    def prepare(self) -> Answer:
        course = self.course
        self.places = trade.LEVELS[self.level - 1][0]
        self.pictures = BLOCKS if self.places == 3 else ("", "rod_card", "cube")
        self.sentence = trade.sentence(course.question)
        self.sign = "+" if self.given[1] > 0 else "-"
        self.mat, self.traded = Mat(*self.given), 0  # the column whose trade is being shown
        self.ones = list(range(self.given[1] if self.level == KEYS else 0))  # the keys still lit
        self.steps = 1
        while not self._worked(self.steps - 1).finished:
            self.steps += 1
        if self.level == KEYS:
            return Pick(trade.cards(self.level, course.question, course.progress))
        if self.level == NUMERALS:
            self.leading_in = False
        return Digits(self.places)

    def in_writing(self) -> str:
        return self.sentence

    def _worked(self, steps: int) -> Mat:
        """Each step is a trade, or as many blocks of one column as will move."""
        mat = Mat(*self.given)
        for _ in range(steps):
            column = mat.next_column
            if mat.due:
                mat.trade()
                continue
            while mat.to_move[column] and not mat.due:
                mat.move(column)
        return mat

    def waiting(self) -> "list[int]":
        """Those that would move a block, the usual one last."""
        if self.mat.due:
            return []
        if self.level == KEYS:
            return self.ones
        return [3 + column for column in range(3) if self.mat.to_move[column]]

    def press_lead_in(self, key: int) -> None:
        mat, keys = self.mat, self.waiting()
        key = keys[-1] if key == ROLL and keys else key
        if key == BANK and mat.due:
            self.traded = mat.due
            mat.trade()
            self.app.sound.play(sound.COINS)
            self._say_trade(self.traded)
            self.animate(TRADE_MS, self._carry_on)
        elif key in keys:
            column = 2 if self.level == KEYS else key - 3
            mat.move(column)
            self.ones = [each for each in self.ones if each != key]
            self.app.sound.play(((sound.SCALE[(mat.blocks[column] - 1) % 5], 90),))
            self.app.sound.say("{n}", n=mat.blocks[column])
            self._carry_on()
        else:
            self.app.sound.play(sound.NOPE)

    def _carry_on(self) -> None:
        self.traded = 0
        if self.mat.finished:
            self.animate(PAUSE_MS, self.ask)
        elif self.mat.due or self.mat.value == self.given[0]:  # or it began with a trade
            self.say_lead_in(self.app.sound.say)

    def _say_trade(self, column: int) -> None:
        say, ones = self.app.sound.say, column == 2
        if self.sign == "+":
            say("Ten ones make a ten." if ones else "Ten tens make a hundred.")
        else:
            say("Break a ten into ten ones." if ones else "Break a hundred into ten tens.")

    def say_lead_in(self, say: Say) -> None:
        if self.mat.due:
            say("Press Bank to trade.")
        else:
            say(
                "Add {n}." if self.mat.way > 0 else "Take away {n}.",
                n=abs(self.right - self.mat.value),
            )

    def say_question(self, say: Say) -> None:
        a, b = self.given
        say("What is {a} plus {b}?" if b > 0 else "What is {a} take away {b}?", a=a, b=abs(b))

    def say_working(self, say: Say, step: int) -> None:
        mat = self._worked(step)
        left = self.right - mat.value
        if mat.due:
            self._say_trade(mat.due)
        elif left:
            say("{a} plus {b}." if left > 0 else "{a} take away {b}.", a=mat.value, b=abs(left))
        elif step == self.steps:
            say("That makes {n}.", n=self.right)

    def light_lead_in(self, lights: Lights) -> None:
        for key in () if self.traded else self.waiting():
            lights.die(key, COLOURS[2 if self.level == KEYS else key - 3])
            lights[ROLL] = FAINT
        if self.mat.due:
            lights[BANK] = GOLD

    def draw_lead_in(self, screen: Screen) -> None:
        mat, column = self.mat, self.traded
        blocks = mat.blocks[:]
        if column and self.motion:  # the larger block slides between the two columns
            blocks[column - 1 if mat.way > 0 else column] -= 1 if mat.way > 0 else 10
            along = self.motion if mat.way < 0 else TRADE_MS - self.motion
            x = MIDDLES[column - 1] + 40 * along // TRADE_MS
            screen.picture(self.pictures[column - 1], x, 21)
        self._draw_mat(screen, blocks, 0 if column else mat.due)
        if column or mat.due:
            self._draw_trade(screen, column or mat.due, 0)
            screen.picture("bank", 114, 53)
            if not column:
                screen.picture("press", 88, 50)
        elif self.level == KEYS:
            for key in DICE:
                x, y = 46 + key % 3 * 14, 37 + key // 3 * 14
                if key in self.ones:
                    screen.box(x, y, 13, 13)
                    screen.picture("cube", x + 6, y + 6)
                else:
                    screen.fill(x + 6, y + 6, 1, 1)
            if self.ones:
                screen.picture("press", 108, 50)
        else:
            self._draw_cards(screen)

    def _draw_cards(self, screen: Screen) -> None:
        """What is still to move, over the key that moves it."""
        for key in self.waiting():
            x = 43 * (key - 3)
            screen.box(x, 36, 42, 28)
            screen.text(f"{self.sign}{self.mat.to_move[key - 3]}", x + 3, 38, font=TALL)
            screen.picture(self.pictures[key - 3], x + 33, 50)
        if self.places == 2 and not self.mat.finished:
            screen.picture("press", 20, 50)

    def _draw_trade(self, screen: Screen, column: int, x: int) -> None:
        """Ten of these are one of those, in the order of the columns: 72 pixels wide."""
        screen.picture(self.pictures[column - 1], x + 10, 50)
        screen.picture("trade" if self.mat.way > 0 else "trade_back", x + 26, 50)
        for one in range(10):
            y = 47 + one // 5 * 6 if column == 2 else 45 + one // 5 * 11
            screen.picture(BLOCKS[column], x + 39 + one % 5 * 6, y)

    def _draw_mat(self, screen: Screen, blocks: "list[int]", due: int = 0) -> None:
        """Above row 35. With hundreds everything is smaller, so that they stay the largest."""
        if self.places == 2:
            draw_tens(screen, blocks[1], 48, 3)
            draw_ones(screen, blocks[2], 103, 3)
            screen.fill(88, 3, 1, 30)
            if self.level > KEYS or not self.leading_in:
                screen.text(str(self.given[0]), 38, 3, RIGHT, MEDIUM)
                screen.text(f"{self.sign}{abs(self.given[1])}", 38, 19, RIGHT, MEDIUM)
        else:
            screen.text(self.sentence[:-2], 64, 1, CENTRE, MEDIUM)
            for column, count in enumerate(blocks):
                across, down = ((10, 10), (6, 10), (6, 6))[column]
                for block in range(count):
                    x = MIDDLES[column] - 1 + (block % 5 - 2) * across
                    screen.picture(BLOCKS[column], x, 25 - down // 2 + block // 5 * down)
            for x in (50, 88):
                screen.fill(x, 16, 1, 19)
        if due and self.places == 2:
            screen.box(98, 2, 21, 33)
        elif due == 2:  # ten rods leave no room for a box
            screen.box(90, 17, 34, 16)

    def draw_question(self, screen: Screen) -> None:
        if self.level == NUMERALS and not self.solved:
            screen.number(self.sentence, 64, 5, 128)
        else:
            self._draw_mat(screen, Mat(self.right, 0).blocks)

    def light_working(self, lights: Lights, step: int) -> None:
        mat = self._worked(step)
        if not mat.finished:
            column = mat.due or mat.next_column
            lights.die(3 + column, COLOURS[column])

    def draw_working(self, screen: Screen, step: int) -> None:
        mat = self._worked(step)
        self._draw_mat(screen, mat.blocks, mat.due)
        if mat.due:
            self._draw_trade(screen, mat.due, 48)
        elif step == self.steps:
            for column in range(3 - self.places, 3):
                screen.box(MIDDLES[column] - 12, 36, 24, 28)
                screen.number(mat.blocks[column], MIDDLES[column], 38, 24)
        else:
            left = abs(self.right - mat.value)
            screen.number(f"{mat.value}{self.sign}{left}" if left else mat.value, 68, 38, 116)


start = Trade.start
