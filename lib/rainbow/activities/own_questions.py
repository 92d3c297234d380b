"""The teacher's own questions, from the settings."""

from rainbow.app import App
from rainbow.classroom.blank_lesson import BlankLesson
from rainbow.scene import Scene
from rainbow.words import translate
from rules.lessons import deal
from rules.lessons.blanks import Blank, Blanks
from rules.type_names import Chance


def start(app: App) -> Scene:
    texts = app.settings.questions.split(",")
    if texts == [""]:
        news = translate("There are no questions yet. A teacher types them in Set up a class")
        return app.module("rainbow.notice").Notice(app, "own_questions", news)

    def questions(level: int, chance: Chance) -> Blanks:
        return Blanks(deal(texts, chance))

    class OwnQuestions(BlankLesson):
        captions = ("Go",)
        icons = ("own",)
        places = (max([len(str(Blank(text).answers[0])) for text in texts]),)
        deal = staticmethod(questions)

    return OwnQuestions.start(app)
