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
