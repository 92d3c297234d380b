"""Which characters the screen can show."""

SIGNS = "½×ßæÆøØœŒłŁðÐđĐþÞı¿¡ẞħĦŧŦŋŊŀĿəƏǥǤʒƷǯǮ·ªº"  # drawn in the font, beside ASCII
# Built from a letter and an accent, unless the font has it: (accent, letters, the same without it)
ACCENTED = (
    ("\u0300", "àèìòùẁỳÀÈÌÒÙẀỲ", "aeiouwyAEIOUWY"),
    ("\u0301", "áéíóúýćĺńŕśẃźÁÉÍÓÚÝĆĹŃŔŚẂŹ", "aeiouyclnrswzAEIOUYCLNRSWZ"),
    ("\u0302", "âêîôûŵŷĉĝĥĵŝÂÊÎÔÛŴŶĈĜĤĴŜ", "aeiouwycghjsAEIOUWYCGHJS"),
    ("\u0303", "ãĩñõũÃĨÑÕŨ", "ainouAINOU"),
    ("\u0304", "āēīōūĀĒĪŌŪ", "aeiouAEIOU"),
    ("\u0306", "ăĕğĭŏŭĂĔĞĬŎŬ", "aegiouAEGIOU"),
    ("\u0307", "ċėġżĊĖĠİŻ", "cegzCEGIZ"),
    ("\u0308", "äëïöüẅÿÄËÏÖÜẄŸ", "aeiouwyAEIOUWY"),
    ("\u030a", "åůÅŮ", "auAU"),
    ("\u030b", "őűŐŰ", "ouOU"),
    ("\u030c", "čďěǧǩľňřšťžČĎĚǦǨĽŇŘŠŤŽ", "cdegklnrstzCDEGKLNRSTZ"),
    ("\u0326", "șțȘȚ", "stST"),
    ("\u0327", "çģķļņŗşţÇĢĶĻŅŖŞŢ", "cgklnrstCGKLNRST"),
    ("\u0328", "ąęįųĄĘĮŲ", "aeiuAEIU"),
)


def split_accent(character: str) -> "tuple[str, str] | None":
    """(plain letter, combining accent) for an accented letter that the font can build."""
    for accent, letters, plain in ACCENTED:
        if character in letters:
            return plain[letters.index(character)], accent
    return None


def can_show(character: str) -> bool:
    return " " <= character <= "~" or character in SIGNS or split_accent(character) is not None
