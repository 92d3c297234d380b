"""The first power-on after a UF2 was dragged on."""

from rainbow.storage.choice import every_store


def forget_choices() -> None:
    """Or a device that was unlocked by hand would stay so, under the same settings.toml."""
    for saves in every_store(may_erase=True):
        for name in saves.names():
            if name.startswith("set.") and not saves.problem:  # a write might erase them all
                saves.erase(name)
