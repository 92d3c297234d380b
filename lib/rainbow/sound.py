"""Speech, and short tunes. A tune is a sequence of (hertz, milliseconds); 0 Hz is a rest."""

from rainbow.drivers import clock
from rainbow.words import translate_in
from rules.type_names import TYPE_CHECKING, Any, Callable, Sequence, TypeAlias

if TYPE_CHECKING:
    from rainbow.drivers.speaker import Speaker

Say: TypeAlias = "Callable[..., None]"  # Sound.say
Tune: TypeAlias = "Sequence[tuple[int, int]]"
# A pentatonic scale, one note for each colour, so that any roll sounds sweet.
SCALE = C, D, E, G, A, HIGH_C = 523, 587, 659, 784, 880, 1047

CLICK = ((G, 25),)
UP = ((E, 30), (A, 40))
DOWN = ((A, 30), (E, 40))
NOPE = ((220, 70), (0, 30), (220, 70))
RIGHT = ((E, 80), (G, 80), (HIGH_C, 160))
TRY_AGAIN = ((E, 120), (D, 180))
COINS = ((988, 70), (1319, 240))
THUNDER = ((196, 110), (147, 110), (175, 90), (123, 160), (139, 110), (98, 420))
RAINBOW = ((C, 90), (D, 90), (E, 90), (G, 90), (A, 90), (HIGH_C, 300))
FANFARE = ((C, 130), (E, 130), (G, 130), (HIGH_C, 260), (0, 40), (G, 130), (HIGH_C, 520))


def spoken(message: str, question: bool = False) -> str:
    """Marks a sentence or a word in a table, for translators and for the list of clips."""
    return message


class Sound:
    """One thing sounds at a time. A sentence waits for a tune, and no tune interrupts one."""

    def __init__(self, speaker: "Speaker") -> None:
        self._speaker = speaker
        self.muted = False
        self.language = ""  # of the voice; "" while speech is off
        self.activity = ""  # that is speaking
        self._tune: Tune = ()
        self._note = 0
        self._note_from = 0
        self._recite: Any = None
        self._waiting: list[tuple[str, dict[str, object]]] = []
        self._clips: Any = None  # those still to come of the sentence that is sounding

    @property
    def speaking(self) -> bool:
        """Whether a sentence is sounding, or waiting to."""
        return bool(self._waiting or self._clips)

    def load_voice(self) -> bool:
        """True if there was any to load. It waits until Home is on show, which is then sooner."""
        if self._recite or not self.language:
            return False
        from rainbow.languages.speech import recite  # noqa: PLC0415 - a piezo needs none

        self._recite = recite
        return True

    def play(self, tune: Tune, even_if_muted: bool = False) -> None:
        """Starts a tune in place of any other."""
        if even_if_muted:
            self.hush()
        if not self._clips:
            self._tune = tune if even_if_muted or not self.muted else ()
            self._note, self._note_from = 0, clock.now()
            self._sound_note()

    def say(self, sentence: str, **blanks: object) -> None:
        """Speaks its translation. A blank is a number, or an English word."""
        if self.language and not self.muted:
            self._waiting = self._waiting[-2:] + [(sentence, blanks)]

    def hush(self) -> None:
        """Cuts a sentence short, and forgets those that wait."""
        self._waiting.clear()
        if self._clips:
            self._end_sentence()

    def stop(self) -> None:
        self.hush()
        self.play(())

    def tick(self) -> None:
        if self._note < len(self._tune):
            length = self._tune[self._note][1]
            if clock.since(self._note_from) >= length:
                self._note += 1
                self._note_from += length  # not now(): a late note must not delay the next
                self._sound_note()

    def work(self) -> bool:
        """For the loop, once the screen is up to date: starts a clip. True if one was due."""
        if self._clips:
            if self._speaker.is_speaking():
                return False
        elif not self._waiting or self._note < len(self._tune):
            return False
        if self.muted or not self.language:  # since it was asked for
            self.hush()
            return True
        self.load_voice()
        self._clips = self._clips or self._recite(
            self._speaker, self.language, self.activity, translate_in, *self._waiting.pop(0)
        )
        for _ in self._clips:
            return True
        self._end_sentence()
        return True

    def _end_sentence(self) -> None:
        self._clips = None
        self._speaker.play(None)

    def _sound_note(self) -> None:
        self._speaker.play(self._tune[self._note][0] if self._note < len(self._tune) else None)
