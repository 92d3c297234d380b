"""Writes settings for a device that is about to be switched on."""

import json


def settings_toml(**settings: object) -> bytes:
    """Names are in lower case and without RAINBOW_: `settings_toml(players=3, lock="count")`."""
    lines = [
        f"RAINBOW_{name.upper()} = {json.dumps(value, ensure_ascii=False)}"
        for name, value in settings.items()
    ]
    return "\n".join(lines).encode()


SAMPLE_QUESTIONS = "6 + 6, 14 - ? = 9, 3 x 4, 12 / 3, 5 10 ? 20, 347 + 285"  # a teacher's own
