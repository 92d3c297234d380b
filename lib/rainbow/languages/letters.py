"""Which characters the screen can show."""

SIGNS = "½×ßæÆøØœŒłŁðđĐþÞı¿¡"  # drawn in the font, beside ASCII
# Any other letter is a plain one with an accent: (combining accent, letters, the same without it)
ACCENTED = (
    ("\u0300", "àèìòùÀÈÌÒÙ", "aeiouAEIOU"),
    ("\u0301", "áéíóúýćńśźÁÉÍÓÚÝĆŃŚŹ", "aeiouycnszAEIOUYCNSZ"),
    ("\u0302", "âêîôûŵŷÂÊÎÔÛŴŶ", "aeiouwyAEIOUWY"),
    ("\u0303", "ãñõÃÑÕ", "anoANO"),
    ("\u0304", "āēīōūĀĒĪŌŪ", "aeiouAEIOU"),
    ("\u0306", "ăğĂĞ", "agAG"),
    ("\u0307", "ėżĖİŻ", "ezEIZ"),
    ("\u0308", "äëïöüÿÄËÏÖÜŸ", "aeiouyAEIOUY"),
    ("\u030a", "åůÅŮ", "auAU"),
    ("\u030b", "őűŐŰ", "ouOU"),
    ("\u030c", "čěňřšžČĚŇŘŠŽ", "cenrszCENRSZ"),
    ("\u0326", "șțȘȚ", "stST"),
    ("\u0327", "çşÇŞ", "csCS"),
    ("\u0328", "ąęĄĘ", "aeAE"),
)


def split_accent(character: str) -> "tuple[str, str] | None":
    """(plain letter, combining accent) for an accented letter that the font can build."""
    for accent, letters, plain in ACCENTED:
        if character in letters:
            return plain[letters.index(character)], accent
    return None


def can_show(character: str) -> bool:
    return " " <= character <= "~" or character in SIGNS or split_accent(character) is not None
