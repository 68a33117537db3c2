"""Shows a number as its format does, for the formats that rosters use."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

from jname.bot.lists.grid import Value

_TOKEN = re.compile(r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*\]|[_*].|.')
_AMOUNT = re.compile(r"(?P<whole>[#,]*0*)(?:\.(?P<places>0+))?")
_CLOCK = re.compile(r"(?P<hours>\[hh?\]|hh?):mm(?P<seconds>:ss)?")
_LITERAL = set("$€£¥-+/():% ")
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def shown(raw: object, number_format: str) -> Value:
    """Return a value as its format shows it.

    An unknown format gives a plain number or an ISO date, marked as inexact.
    """
    exact = None
    match raw:
        case bool():
            exact = str(raw).upper()
        case int() | float() if number_format in ("General", "@"):
            exact = _plain(raw)
        case int() | float() if 0 <= raw < 1e21:
            exact = _number(Decimal(_plain(raw)), number_format.split(";")[0])
        case timedelta() | time():
            exact = _clock(raw, number_format.split(";")[0].lower())
        case date() if number_format.replace("\\", "").lower() == "yyyy-mm-dd":
            exact = raw.isoformat()[:10]
    if exact is None:
        return Value.of(_plain(raw), is_exact=False)
    return Value.of(exact, is_exact=True)


def _plain(raw: object) -> str:
    if isinstance(raw, datetime) and raw.time() == time():
        return raw.date().isoformat()
    if isinstance(raw, float):
        return f"{raw:.15g}"
    return str(raw)


def _number(number: Decimal, number_format: str) -> str | None:
    """Write a number in a format such as #,##0.00, 0% or 000-0000, or else return None."""
    digits, literals = "", [""]  # a literal stands before each sign of `digits`, and one after
    for token in _TOKEN.finditer(number_format):
        if token[0] in "0#.,":
            digits += token[0]
            literals.append("")
        elif token.lastgroup:
            literals[-1] += token[token.lastgroup]
        elif token[0] in _LITERAL:
            literals[-1] += token[0]
            if token[0] == "%":
                number *= 100
        elif len(token[0]) == 1:
            return None
    if not (amount := _AMOUNT.fullmatch(digits)) or "0" not in digits or digits.endswith(","):
        return None
    places = len(amount["places"] or "")
    number = number.quantize(Decimal(10) ** -places, context=_ROUNDING)
    if "," in digits:
        text = f"{number:,f}"
    else:
        whole, point, fraction = f"{number:f}".partition(".")
        text = whole.zfill(amount["whole"].count("0")) + point + fraction
    if not any(literals[1:-1]):
        return literals[0] + text + literals[-1]
    if set(digits) != {"0"}:
        return None
    spare = len(text) - len(digits) + 1  # 000-0000: extra digits go to the first place
    filled = [text[:spare], *text[spare:], ""]
    return "".join(literal + digit for literal, digit in zip(literals, filled, strict=True))


def _clock(raw: timedelta | time, number_format: str) -> str | None:
    """Write a time in a format such as h:mm or [h]:mm:ss, or else return None."""
    if not (clock := _CLOCK.fullmatch(number_format)):
        return None
    if isinstance(raw, time):
        raw = timedelta(hours=raw.hour, minutes=raw.minute, seconds=raw.second)
    minutes, seconds = divmod(round(raw.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours:0{clock['hours'].count('h')}}:{minutes:02}"
    return f"{text}:{seconds:02}" if clock["seconds"] else text
