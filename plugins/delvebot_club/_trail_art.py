"""The pictures on the campaign's map."""

from delvebot import Art, Shape

_INK = "#2b1a10"
_GOLD = "#f5c14e"
_IRON = "#aab4bf"
_CREAM = "#fff3dc"
_SLIME = "#8fc74a"


def _ground(colour: str) -> Shape:
    return Shape("M0 0h100v100H0z", colour)


def _solid(path: str, colour: str) -> Shape:
    return Shape(path, colour, _INK, 2.5)


def _line(path: str, colour: str = _INK, width: float = 2.5) -> Shape:
    return Shape(path, stroke=colour, width=width)


def _rod(path: str, colour: str, width: float) -> tuple[Shape, Shape]:
    return _line(path, _INK, width + 5), _line(path, colour, width)


def _circle(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0z"


_PANTRY = Art(
    [
        _ground("#d9a35b"),
        _line("M22 0v70M50 0v70M78 0v70", "#c08843"),
        _solid("M-5 70h110v35H-5z", "#8a5630"),
        _solid("M14 68q36-12 72 0q-6 14-36 14t-36-14z", _CREAM),
        _solid("M24 36l-11-6 9-8zM76 36l11-6-9-8z", "#a5382a"),
        *_rod("M27 42q6 18 23 18t23-18", "#cc4b37", 18),
        _line("M30 40q4 10 11 13", "#f4a58c", 3.5),
        _line("M50 56l-2 7M60 53l1 8M68 47l3 7", "#8c2a1e"),
        _line("M42 36q-5-6 0-11t0-10M57 38q-5-6 0-11t0-10", _CREAM, 3),
    ]
)
_DRAINS = Art(
    [
        _ground("#6f8a8c"),
        _line("M0 22h100M0 44h100M0 66h100M30 0v22M68 0v22M10 22v22M90 22v22", "#57706f", 2),
        _solid(_circle(50, 44, 30), "#b9c0b4"),
        _solid(_circle(50, 44, 21), "#1d2a2a"),
        _line("M39 28v30M50 24v36M61 28v30", "#7f8c92", 3.5),
        _solid("M33 56q17-7 34 0l3 28H30z", _SLIME),
        _solid("M-5 80q9-8 18 0t18 0 19 0 19 0 18 0 18 0v25H-5z", "#6aa63a"),
        _line("M42 60v11M52 63v10M60 59v8", "#d6f29a"),
    ]
)
_JAIL = Art(
    [
        _ground("#39406b"),
        Shape("M58 20a14 14 0 1 0 8 22a12 12 0 0 1-8-22z", "#ffeaa6"),
        *_rod("M16 0v100M84 0v100", _IRON, 4),
        *_rod("M38 0v14q-18 24 0 48v38M62 0v14q18 24 0 48v38", _IRON, 4),
        *_rod("M0 70h100", "#7d8894", 5),
        *_rod("M42 68v-6a8 8 0 0 1 16-2", _CREAM, 3),
        _solid("M36 67h28v17q0 5-5 5H41q-5 0-5-5z", _GOLD),
        _line("M50 75v7", width=4),
    ]
)
_BIRTHDAY = Art(
    [
        _ground("#8c5aa6"),
        _line("M20 30l4 4M78 28l-3 5M12 54h5M86 52l3 4M32 15l2 4M68 14l-3 3", _GOLD, 3.5),
        _solid("M16 78h68q-4 8-14 8H30q-10 0-14-8z", _CREAM),
        _solid("M24 50h52v28H24z", "#b9743f"),
        _line("M26 70h48", "#f8dfae", 3),
        _solid(
            "M22 52q0-8 8-8h40q8 0 8 8q0 12-9 6q-5 10-12 1q-7 9-13 0q-7 9-13-1q-9 6-9-6z", "#ffb3c4"
        ),
        _solid("M46 29h8v17h-8z", _CREAM),
        _solid("M50 10q11 14 0 16q-11-2 0-16z", _GOLD),
    ]
)
_MOULD = Art(
    [
        _ground("#4d7a5c"),
        _solid("M-5 76h110v30H-5z", "#d8c7e6"),
        *_rod("M70 50q17-4 14 9q-2 9-14 9", _CREAM, 3.5),
        _solid("M32 70q-12-4-18-26h8q4 10 10 11z", _CREAM),
        _solid("M38 41h26q20 18 4 39H34q-16-21 4-39z", _CREAM),
        Shape(_circle(43, 61, 6) + _circle(59, 68, 4.5) + _circle(59, 53, 3), "#7fae4c"),
        _solid("M47 30h8v11h-8z", "#ead9b5"),
        _solid("M34 31q2-16 17-16t17 16z", "#d5503c"),
        Shape(_circle(45, 24, 2.5) + _circle(56, 22, 2.5), _CREAM),
        _line("M19 37q-4-5 1-9t1-8", "#c8e88a", 3),
    ]
)
_LEFTOVERS = Art(
    [
        _ground("#7a2e2a"),
        *_rod("M70 56l9-26", _GOLD, 3),
        _solid("M75 32q-4-13 7-14q8 4 0 15z", _GOLD),
        _solid("M24 62q-8-16 4-23q0-22 22-22t21 23q9 8 4 22z", _SLIME),
        _solid(_circle(41, 36, 8) + _circle(59, 34, 6), _CREAM),
        Shape(_circle(43, 37, 3) + _circle(58, 35, 2.5), _INK),
        _solid("M37 49q13 3 26-2q-2 11-13 11t-13-9z", "#3c1512"),
        Shape("M42 50l3 5 2-5zM53 50l3 5 2-6z", _CREAM),
        _solid("M21 66h58q0 24-29 24t-29-24z", "#4b525c"),
        *_rod("M19 65h62", "#7d8894", 4),
        _solid("M30 61h13v8q-3 4-6 1q0 9-4 9t-3-9z", _SLIME),
    ]
)

PLACES = {
    "pantry": _PANTRY,
    "drains": _DRAINS,
    "jailbreak": _JAIL,
    "birthday": _BIRTHDAY,
    "mould": _MOULD,
    "leftovers": _LEFTOVERS,
}

HOURGLASS = Art(
    [
        Shape("M27 14h46q0 24-17 36q17 12 17 36H27q0-24 17-36q-17-12-17-36z", "#cfe8f2", _INK, 6),
        Shape("M37 31h26L50 46zM33 83q2-14 17-20q15 6 17 20z", "#e39a1e"),
        *_rod("M21 11h58M21 89h58", "#b9743f", 9),
    ]
)
ARMOUR = Art(
    [
        Shape("M34 10q16 16 32 0l26 12-8 24-10-2v34q-24 20-48 0V44l-10 2-8-24z", _IRON, _INK, 6),
        _line("M50 28v48M30 62q20 12 40 0", "#5f6b78", 5),
    ]
)
STATUE = Art(
    [
        Shape("M34 56h32v22h12v16H22V78h12z", "#c9c3b6", _INK, 6),
        _line("M22 20q6 24 28 24t28-24", _INK, 31),
        _line("M22 20q6 24 28 24t28-24", _GOLD, 20),
    ]
)
