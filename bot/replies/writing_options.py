"""The options that say how a name is to be written, which /jname and /jlist share."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from jname.bot.messages import Option, Refusal
from jname.core import Order, VAs
from jname.core.translation import N_, _, either

_Choice = TypeVar("_Choice", bound=StrEnum)

OPTIONS = (
    Option("order", N_("Which name comes first"), choices=tuple((o.value, o.value) for o in Order)),
    Option("given-only", N_("Write the given name alone"), is_flag=True),
    Option("v-as", N_("Write every v as ヴ, or as ブ"), choices=(("v (ヴ)", "v"), ("b (ブ)", "b"))),
)


class WritingOptions(NamedTuple):
    """The values of OPTIONS. They are also the last fields of a `Query`."""

    order: Order | None = None
    given_only: bool = False
    v_as: VAs | None = None

    @classmethod
    def of(cls, options: Mapping[str, str]) -> "WritingOptions":
        """Read them from a command's options. Raises Refusal."""
        given_only = options.get("given-only") == "true"
        return cls(choice(options, "order", Order), given_only, choice(options, "v-as", VAs))

    def as_typed(self) -> list[str]:
        """Write those that are set as they are typed, such as “v-as:b”."""
        words = []
        if self.order:
            words.append(f"order:{self.order}")
        if self.given_only:
            words.append("given-only:true")
        if self.v_as:
            words.append(f"v-as:{self.v_as}")
        return words


def choice(options: Mapping[str, str], name: str, kind: type[_Choice]) -> _Choice | None:
    """Return an option's value as one of a kind, if it is given. Raises Refusal."""
    if name not in options:
        return None
    try:
        return kind(options[name].lower())
    except ValueError:
        message = _("{option}: can be {values}.")
        raise Refusal(message.format(option=name, values=either(kind))) from None
