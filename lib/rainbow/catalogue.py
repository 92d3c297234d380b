"""Every activity, and the menus that lead to them.

An activity is a file or package in activities/ with a function `start(app)` that returns its
first scene. Its icon is art/NAME.txt. One that is not listed here turns up under Explore.
Each line is a file's name, a caption for the menu, and a title or else a shelf of more lines.
"""

GAMES = (
    ("roll_a_rainbow", "Rainbow", "Roll a Rainbow"),
    ("rainbow_dice", "Dice", "Rainbow Dice"),
    ("free_dice", "Free dice", "Free dice"),
)
COUNTING = (
    ("count", "Count", "Count"),
    ("quick_look", "Look", "Quick look"),
    ("make_ten", "Make 10", "Make 5, make 10"),
    ("which_is_more", "More?", "Which is more?"),
    ("number_race", "Race", "Number race"),
    ("build_number", "Build", "Build a number"),
)
SUMS = (
    ("add", "Add", "Add"),
    ("take_away", "Take", "Take away"),
    ("stories", "Stories", "Stories"),
    ("trade", "Trade", "Trade"),
    ("multiply", "Multiply", "Multiply"),
    ("divide", "Divide", "Divide"),
)
EXPLORE = (
    ("mix_colours", "Mix", "Mix colours"),
    ("tally", "Tally", "Tally"),
    ("path", "Path", "The path"),
    ("sums", "Sums", SUMS),
    ("computer", "Robot", "Play the computer"),
    ("number_line", "Line", "Number line"),
    ("own_questions", "Class", "The teacher's questions"),
    ("check_up", "Check", "The check-up"),
)
SETTINGS = ("settings", "Settings", "Settings")
LISTED = GAMES + COUNTING + tuple(each for each in EXPLORE if each[2] != SUMS) + SUMS + (SETTINGS,)
