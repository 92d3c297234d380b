"""Makes the clips that our voices lack, and reports how well they are heard.

python -P voices/make.py [LANGUAGE ...] [--judge] [--again TEXT ...]

It needs voices/requirements.txt, in an environment of its own. See docs/languages.md.
"""

import argparse
import csv
import sys
from binascii import crc32
from collections.abc import Callable
from functools import cache
from itertools import islice
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))  # last, or code.py would hide `code`

from desktop import voice
from desktop.voice import Phrase, voice_file
from desktop.voice.voice_file import RATE, Clip, Voice
from voices import marking
from voices.recogniser import Recogniser
from voices.synthesisers import Kokoro, Piper

SYNTHESISERS: dict[str, Callable[[], Piper | Kokoro]] = {"en": cache(Piper), "es": cache(Kokoro)}
CHECKERS = ("openai/whisper-base", "openai/whisper-small")
JUDGE = "openai/whisper-medium"  # hears only the take that they have chosen
MOST_TAKES = 6  # of anything but a number
ENOUGH_TAKES = 3  # after which the better of two checkers may pass one alone
COLUMNS = ("text", "checksum", "checked as", "judge", "heard as")

Row = dict[str, str]
recogniser = cache(Recogniser)


class Recording:
    """One language's voice, with what was heard in each clip."""

    def __init__(self, language: str) -> None:
        self.language, self.phrases = language, voice.phrases(language)
        self._file = voice.FOLDER / f"{language}.voice"
        self._record = Path(__file__).with_name("heard") / f"{language}.csv"
        self.made = self._load() if self._file.exists() else {}

    def make(self, phrase: Phrase) -> None:
        """Keeps the first take that the checkers hear rightly, or else the nearest."""
        tried = []
        takes = SYNTHESISERS[self.language]().takes(phrase.text)
        for samples in islice(takes, None if phrase.need == "numbers" else MOST_TAKES):
            clip = Clip(phrase.name, phrase.text, samples)
            heard = [recogniser(name).hear(clip, self.language) for name in CHECKERS]
            likeness = [marking.likeness(phrase.text, each, self.language) for each in heard]
            tried.append((likeness[::-1], clip, heard[-1]))
            best, clip, checked = max(tried, key=lambda each: each[0])
            if min(best) == 1 or best[0] == 1 and len(tried) >= ENOUGH_TAKES:
                break
        cells = (phrase.text, checksum(clip), checked, "", "")
        self.made[phrase.name] = clip, dict(zip(COLUMNS, cells, strict=True))
        seconds = len(clip.samples) / RATE
        print(f"{phrase.text!r}, {seconds:.2f} s, of {len(tried)} takes: {checked!r}", flush=True)
        self.save()

    def judge(self, phrase: Phrase) -> None:
        clip, row = self.made[phrase.name]
        if not row["judge"]:
            row["judge"] = JUDGE
            row["heard as"] = recogniser(row["judge"]).hear(clip, self.language)
            self.save()

    def save(self) -> None:
        kept = [self.made[phrase.name] for phrase in self.phrases if phrase.name in self.made]
        try:
            packed = voice_file.pack(Voice(self.language, [clip for clip, _ in kept]))
        except ValueError:
            sys.exit(f"{self._file} is full. Shorten some sentences, or drop them.")
        self._file.write_bytes(packed)
        with self._record.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, COLUMNS, lineterminator="\n", extrasaction="ignore")
            writer.writeheader()
            writer.writerows(row for _, row in kept)

    def report(self) -> None:
        rows = [self.made[phrase.name][1] for phrase in self.phrases]
        judged = [row for row in rows if row["judge"]]
        right = [r for r in judged if marking.is_right(r["text"], r["heard as"], self.language)]
        size = self._file.stat().st_size
        print(f"{self._file.name}: {len(rows)} clips, {size:,} bytes, about {size / RATE:.0f} s.")
        print(f"The judges hear {len(right)} of {len(judged)} rightly.")
        for row in judged:
            if not marking.is_exact(row["text"], row["heard as"], self.language):
                verdict = "a homophone" if row in right else "MISSED"
                print(f"  {row['text']!r} as {row['heard as']!r}: {verdict}")

    def _load(self) -> dict[str, tuple[Clip, Row]]:
        with self._record.open(encoding="utf-8", newline="") as file:
            rows = {row["checksum"]: row for row in csv.DictReader(file)}
        clips = [clip for clip in voice.read(self._file).clips if checksum(clip) in rows]
        return {clip.name: (clip, rows[checksum(clip)]) for clip in clips}


def checksum(clip: Clip) -> str:
    return f"{crc32(clip.samples):08x}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="all, unless given")
    parser.add_argument("--judge", action="store_true", help="have the judges hear the new clips")
    parser.add_argument("--again", nargs="+", default=[], metavar="TEXT", help="make these anew")
    args = parser.parse_args()
    if unknown := set(args.languages) - set(SYNTHESISERS):
        parser.error(f"voices/synthesisers.py has nothing that speaks {min(unknown)!r}")
    recordings = [Recording(language) for language in args.languages or SYNTHESISERS]
    if unknown := set(args.again) - {each.text for one in recordings for each in one.phrases}:
        parser.error(f"no clip has the text {min(unknown)!r}")
    for recording in recordings:
        for phrase in recording.phrases:
            if phrase.name not in recording.made or phrase.text in args.again:
                recording.make(phrase)
        recording.save()  # without the clips that nothing says
    for recording in recordings:
        for phrase in recording.phrases if args.judge else ():
            recording.judge(phrase)
        recording.report()


if __name__ == "__main__":
    main()
