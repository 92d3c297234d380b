"""The languages, for what runs on a computer: the printables, the page and the voice tools."""

import gettext
from pathlib import Path

from desktop import reading
from desktop.errors import CommandError
from desktop.firmware import ROOT, language_pack, makers, po_file

SHIPPED = ROOT / language_pack.FOLDER


class Language:
    """The calls of rainbow.words. `translate` and `translate_plural` look in its own context."""

    def __init__(self, code: str = "en", file: Path | None = None, context: str = "") -> None:
        self.code, self._context = code, context
        self._texts: dict[tuple[str, str], tuple[str, ...]] = {}
        self._form = gettext.c2py("n != 1")
        if file:
            catalog = po_file.read(str(file), reading.read(file))
            self._form = gettext.c2py(po_file.plural_rule(str(file), catalog)[1])
            for each in po_file.translated(catalog):
                self._texts[po_file.key(each)] = po_file.forms(each)

    @property
    def name(self) -> str:
        """What it calls itself, or else its code."""
        return self.messages("language").get(
            "English", "English" if self.code == "en" else self.code
        )

    def translate(self, message: str, /, **blanks: object) -> str:
        return self.translate_in(self._context, message, **blanks)

    def translate_in(self, context: str, message: str, /, **blanks: object) -> str:
        text = self._texts.get((context, message), (message,))[0]
        return text.format(**blanks) if blanks else text

    def translate_plural(self, one: str, many: str, count: int, /, **blanks: object) -> str:
        forms = self._texts.get((self._context, one))
        text = forms[self._form(count)] if forms else ""
        return (text or (one if count == 1 else many)).format(count=count, **blanks)

    def messages(self, context: str) -> dict[str, str]:
        """Those that it has in that context, by their English, with their blanks unfilled."""
        return {key[1]: forms[0] for key, forms in self._texts.items() if key[0] == context}


ENGLISH = Language()


def files(drive: Path | None = None) -> dict[str, Path]:
    """Each .po file by its language's code: ours, under those in a maker's folder."""
    paths = [*sorted(SHIPPED.glob("*.po")), *(makers.language_files(drive) if drive else ())]
    return {language_pack.code_of(str(path)): path for path in paths}


def codes(drive: Path | None = None) -> list[str]:
    """English comes first."""
    return ["en", *sorted(files(drive))]


def load(code: str, context: str = "", drive: Path | None = None) -> Language:
    """Raises CommandError if there is no such language, or its file is broken."""
    wanted, known = code.strip().lower().replace("-", "_"), codes(drive)
    kin = [each for each in known if each.partition("_")[0] == wanted.partition("_")[0]]
    for each in (wanted, *kin):  # es will do for es_MX, and pt_BR for pt
        if each in known:
            return Language(each, files(drive).get(each), context)
    raise CommandError(f"there is no language {code!r}. There are: {', '.join(known)}")


def translatable(message: str, context: str = "") -> str:
    """Marks a message in a table for translators. It stays English until it is translated."""
    return message
