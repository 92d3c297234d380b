"""Says what went wrong, once the activity that failed has been closed."""

import traceback

from rainbow.app import App
from rainbow.system import finder
from rainbow.words import translate


def apologise(app: App, error: BaseException, failed: str, locked: bool) -> None:
    traceback.print_exception(error)
    if locked and finder.find(failed):
        app.open(failed)
    culprit = failed and finder.makers_file(failed)  # Home may have failed at the catalogue
    news = translate(
        "Oops, {name} stopped working. {error}"
        if culprit
        else "Oops, that stopped working. {error}",
        name=culprit,
        error=f"{type(error).__name__}: {error}",
    )
    # On top, so that an activity that cannot start waits for a key before it tries again.
    app.tell("oops", news)


def give_advice(error: Exception, activity: str) -> None:
    """Raises a more helpful error than that one, which its file gave, if there is one."""
    if not isinstance(error, ImportError):  # CircuitPython raises either of two for that mark
        advice = translate("Mend it, or save it as UTF-8 without a byte-order mark")
        raise type(error)(f"{error}. {advice}") from error
    if not finder.find(activity):
        raise ImportError(translate("its name must end in .py, with no other dot"))
