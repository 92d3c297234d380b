"""A missed question is kept in nine bytes. This puts it into words."""

from rainbow.words import translatable, translate

# What the signs in a missed question stand for. rainbow.lesson names them.
SIGNS = "\1\2\3\4\5\6\7\10\16\17\20\21\22"
WORDS = (
    translatable("red"), translatable("orange"), translatable("yellow"),
    translatable("green"), translatable("blue"), translatable("purple"),
    translatable("primary"), translatable("secondary"), translatable("How many?"),
    translatable("Make"), translatable("Most?"), translatable("or"), translatable("the same"),
)  # fmt: skip


def spelt_out(written: str) -> str:
    """7+?=10 becomes 7 + ? = 10."""
    text = ""
    for each in written:
        word = translate(WORDS[SIGNS.index(each)]) if each in SIGNS else each
        text += f" {word} " if word != each or each in "+-*/=<>?" else each
    return " ".join(text.split()).replace("*", "×").replace("/", "÷")
