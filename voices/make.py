"""Makes the clips that the English voice lacks, and reports how well they are heard.

python -P voices/make.py [--judge] [--again TEXT ...]

It needs voices/requirements.txt, in an environment of its own. See docs/languages.md.
"""

import argparse
import csv
import sys
from binascii import crc32
from functools import cache
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))  # last, or code.py would hide `code`

from desktop import voice
from desktop.voice import voice_file
from desktop.voice.voice_file import RATE, Clip, Voice
from voices import marking, models

VOICE, RECORD = voice.FOLDER / "en.voice", Path(__file__).with_name("heard.csv")
CHECKER, JUDGE = "openai/whisper-base", "openai/whisper-small"
COLUMNS = ("text", "checksum", "rounds", CHECKER, JUDGE)
LEAD_INS = ("It is,", "Now say:", "")  # a round has a take after each
MOST_ROUNDS = 3
NO_DOUBT = 0.2

Row = dict[str, str]
synthesiser, ranker, recogniser = map(cache, (models.Synthesiser, models.Ranker, models.Recogniser))


def checksum(clip: Clip) -> str:
    return f"{crc32(clip.samples):08x}"


def best_of_a_round(phrase: voice.Phrase) -> Clip:
    takes: list[tuple[float, Clip]] = []
    for lead_in in LEAD_INS:
        clip = Clip(phrase.name, phrase.text, synthesiser().take(phrase.text, lead_in))
        takes.append((ranker().doubt(clip), clip))
        if takes[-1][0] < NO_DOUBT:
            break
    return min(takes)[1]


def make(phrase: voice.Phrase) -> tuple[Clip, Row]:
    tried: list[tuple[Clip, str]] = []
    while len(tried) < MOST_ROUNDS:
        clip = best_of_a_round(phrase)
        tried.append((clip, recogniser(CHECKER).hear(clip)))
        if marking.is_right(phrase.text, tried[-1][1]):
            break
    else:
        tried.sort(key=lambda each: -ranker().doubt(each[0]))
    clip, heard = tried[-1]
    cells = (phrase.text, checksum(clip), str(len(tried)), heard, "")
    return clip, dict(zip(COLUMNS, cells, strict=True))


def load() -> dict[str, tuple[Clip, Row]]:
    if not VOICE.exists():
        return {}
    with RECORD.open(encoding="utf-8", newline="") as file:
        rows = {row["checksum"]: row for row in csv.DictReader(file)}
    clips = [clip for clip in voice.read(VOICE).clips if checksum(clip) in rows]
    return {clip.name: (clip, rows[checksum(clip)]) for clip in clips}


def save(made: list[tuple[Clip, Row]]) -> None:
    """Raises ValueError, and writes nothing, if the voice is too large."""
    VOICE.write_bytes(voice_file.pack(Voice("en", [clip for clip, _ in made])))
    with RECORD.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(row for _, row in made)


def report(rows: list[Row]) -> None:
    for name, part in ((CHECKER, "checked the takes"), (JUDGE, "had no part in choosing them")):
        judged = [row for row in rows if row[name]]
        right = [row for row in judged if marking.is_right(row["text"], row[name])]
        print(f"{name}, which {part}, hears {len(right)} of {len(judged)} clips rightly.")
        for row in judged:
            if not marking.is_exact(row["text"], row[name]):
                verdict = "a homophone" if row in right else "MISSED"
                print(f"  {row['text']!r} as {row[name]!r}: {verdict}")
    retaken = sum(row["rounds"] != "1" for row in rows)
    print(f"{retaken} of {len(rows)} clips needed more than one round.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--judge", action="store_true", help=f"have {JUDGE} hear the new clips")
    parser.add_argument("--again", nargs="+", default=[], metavar="TEXT", help="make these anew")
    args = parser.parse_args()
    phrases, made = voice.phrases("en"), load()
    if unknown := set(args.again) - {phrase.text for phrase in phrases}:
        parser.error(f"no clip has the text {min(unknown)!r}")

    def kept() -> list[tuple[Clip, Row]]:
        return [made[phrase.name] for phrase in phrases if phrase.name in made]

    for phrase in phrases:
        if phrase.name not in made or phrase.text in args.again:
            clip, row = made[phrase.name] = make(phrase)
            print(
                f"{phrase.text!r}, {len(clip.samples) / RATE:.2f} s: {row[CHECKER]!r}", flush=True
            )
        clip, row = made[phrase.name]
        if args.judge and not row[JUDGE]:
            row[JUDGE] = recogniser(JUDGE, eight_bit=True).hear(clip)
        try:
            save(kept())
        except ValueError:
            sys.exit(f"The voice is full at {phrase.text!r}. Shorten some sentences, or drop them.")
    report([row for _, row in kept()])
    size, on_pico = VOICE.stat().st_size, len(voice.for_board("pico"))
    print(f"{size:,} bytes, about {size / RATE:.0f} s. A Pico takes the first {on_pico} clips.")


if __name__ == "__main__":
    main()
