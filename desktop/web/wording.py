"""The form's words for the settings. One that is not here gets its name and its comment."""

# By their headings in settings.toml. The first is always in view.
GROUPS = {
    "The teacher": "",
    "Everyday": "Language, sound, lights and colours",
    "Both games": "Players' names, and who adds up",
}

# A label and a hint.
LABELS = {
    "lock": ("Lock devices in", "A locked device stays in one activity, and hides its drive."),
    "level": ("Lesson level", "If a lesson has fewer levels, its highest is used."),
    "children": ("Children at each device", "Each picks an animal, and has their own results."),
    "questions": (
        "Your own questions",
        "Up to 20, such as 6 + 6, 14 - ? = 9, 3 x 4, 12 / 3, 5 10 ? 20. Children find them under "
        "Explore, or you can lock the devices in them.",
    ),
    "sound": ("Sound", ""),
    "speech": (
        "Speech",
        "Left to itself, a board speaks if it has a real speaker.",
    ),
    "language": (
        "Language of the devices",
        "The Spanish is model-translated, and no native speaker has checked it.",
    ),
    "brightness": ("Brightness of the keys", ""),
    "colours": ("Colours of the keys", ""),
    "marks": ("The screen shows colours as", ""),
    "motion": ("Animation", ""),
    "idle_minutes": ("Minutes before it goes dark", ""),
    "names": ("Names", "Up to 8 letters each."),
    "seats": ("Who adds up each player's points", ""),
    "players": ("Players", ""),
    "target": ("Points to win", "10 to 100, before they are multiplied."),
    "times": ("Multiply every score by", ""),
    "final_round": ("Final round", "The others get one more turn when someone reaches the target."),
    "dice_target": ("Points to win Rainbow Dice", ""),
    "tie": ("A tie gives each player", ""),
    "faces": ("The dice show", ""),
    "colour_choice": ("Who gets red", ""),
    "stake": ("Playing for", "Such as “Feed the cat”. Up to 20 letters, and never money."),
    "name_loser": ("Name the loser too", ""),
}

NO_LOCK = "Nothing: children choose"
LEFT_OUT_OR_SWITCHED = {"": "Leave it to the board", "true": "On", "false": "Off"}

CHOICES: dict[str, dict[object, str]] = {
    "level": {0: "Leave it as it is"},
    "brightness": {1: "1, dimmest", 5: "5, brightest"},
    "colours": {"aid": "For colour-blind players"},
    "seats": {
        "device": "The device",
        "child": "Child picks one of three",
        "digits": "Child enters the digits",
        "easy": "Computer plays: easy",
        "medium": "Computer plays: medium",
        "perfect": "Computer plays: perfect",
    },
    "tie": {"half": "Half a point", "whole": "A whole point"},
    "colour_choice": {
        "chosen": "The players choose",
        "throw": "A throw decides",
        "coin": "A coin, then a throw",
    },
}
