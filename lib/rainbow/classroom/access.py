"""The teacher's page of a child's preferences."""

from rainbow import words
from rainbow.classroom.about_child import AboutChild
from rainbow.font import SMALL
from rainbow.menu import Entry
from rainbow.settings import CHOICES, PERSONAL
from rainbow.words import Text, translatable
from rules.type_names import Any

ACCESS = {  # the icon and the caption for each value of a preference
    "standard": ("colours", translatable("Standard", "menu")),
    "aid": ("colours", translatable("Aid", "menu")),
    "letters": ("letters", translatable("Letters", "menu")),
    "shapes": ("shapes", translatable("Shapes", "menu")),
    "full": ("lively", translatable("Lively", "menu")),
    "reduced": ("calm", translatable("Calm", "menu")),
    True: ("speech_on", translatable("Speech", "menu")),
    False: ("speech_off", translatable("Silent", "menu")),
}


class Access(AboutChild):
    """A child's own preferences. An only child's are the device's settings."""

    def entries(self) -> "list[Entry]":
        return [self._entry(name) for name in PERSONAL]

    def _entry(self, name: str) -> Entry:
        value = self._value(name)
        code = Text(SMALL.wrap(str(value).upper(), 40)[0]), translatable("Language", "menu")
        icon, caption = code if name == "language" else ACCESS[value]
        return icon, caption, lambda: self._cycle(name)

    def _value(self, name: str) -> Any:
        own = self.child.preferences if self.app.settings.children > 1 else {}
        return own.get(name, getattr(self.app.settings, name))

    def _cycle(self, name: str) -> None:
        choices, value = CHOICES.get(name) or words.on_drive(), self._value(name)
        value = choices[(choices.index(value) + 1) % len(choices) if value in choices else 0]
        if self.app.settings.children > 1:
            self.child.prefer(name, value)
        else:
            self.app.change(name, value)
