"""The drawings, each on a sheet of 100 by 100. They are made once, and sent to a browser once."""

from delvebot import Art, Shape

INK = "#241634"
PAPER = "#fff6e0"
GOLD = "#ffd166"

_BODY = "M34 14H66C98 22 98 76 66 84H34C2 76 2 22 34 14Z"
_RIBS = "M38 14C16 28 16 70 38 84M62 14C84 28 84 70 62 84"
_CAPS = "M33 7H67V16H33ZM33 82H67V90H33Z"
_CORD_AND_TASSEL = "M50 -8V7M50 90V106M44 90L42 103M56 90L58 103"


def disc(x: float, y: float, radius: float, colour: str) -> Shape:
    arc = f"a{radius} {radius} 0 1 0"
    return Shape(f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0", colour)


def panel(width: float, height: float, colour: str) -> Shape:
    """A thick outline with round joins rounds the corners."""
    return Shape(f"M8 8H{width - 8}V{height - 8}H8Z", colour, stroke=colour, width=16)


def _lantern(colour: str, light: str) -> Art:
    return Art(
        [
            Shape(_CORD_AND_TASSEL, stroke=GOLD, width=2.5),
            Shape(_BODY, colour, stroke=INK, width=2),
            disc(50, 49, 25, light),
            Shape(_RIBS, stroke="#24163440", width=2),
            Shape(_CAPS, "#8a5a2b", stroke=INK, width=2),
        ]
    )


LANTERNS = {
    "jade": _lantern("#2fbf8a", "#a6f2cf"),
    "ruby": _lantern("#ee4b62", "#ffb0ae"),
    "amber": _lantern("#ffac2e", "#ffe49a"),
    "pearl": _lantern("#cfd4f2", "#ffffff"),
}
UNLIT = _lantern("#6f68ad", "#8780c4")
GLOW = Art([disc(50, 50, radius, "#ffd1660e") for radius in range(44, 72, 4)])
STAR = Art([Shape("M50 4L63 36L97 38L71 61L79 94L50 76L21 94L29 61L3 38L37 36Z", "#e08a00")])

_STARS = ((6, 21), (19, 44), (27, 19), (41, 47), (58, 20), (72, 42), (79, 22), (95, 47))
_HILLS = "M-99 60L0 52Q12 44 26 52T54 52T80 49T100 50L199 60V199H-99Z"
_ROOFS = (
    "M-99 59H3V55H1Q6 54 9 50Q12 54 17 55H15V59H78V54H76Q80 53 81 51V49H79Q84 48 86 44"
    "Q88 48 93 49H91V51Q92 53 96 54H94V59H199V199H-99Z"
)
TOWN = Art(
    [
        *(disc(x, y, 0.3, "#fff6e0b0") for x, y in _STARS),
        Shape(_HILLS, "#221d52"),
        Shape(_ROOFS, "#0e0c26"),
        *(disc(x, y, 0.6, GOLD) for x, y in ((7, 57), (11, 57), (83, 56), (86, 51), (89, 56))),
    ]
)
