"""The neutral request and reply that pass between adapters and commands."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from jname.core.translation import language_title


class Refusal(Exception):
    """A request that cannot be met. The message tells the caller why, and what to do."""


class SpanStyle(Enum):
    PLAIN = auto()
    BOLD = auto()
    ITALIC = auto()
    CODE = auto()  # one tap copies it on Telegram
    TITLE = auto()  # a first line that is copied like code, and large where that can be
    BLOCK = auto()  # monospaced lines


@dataclass(frozen=True, slots=True)
class Span:
    """Literal text. Adapters escape it."""

    text: str
    style: SpanStyle = SpanStyle.PLAIN


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str  # at most 64 bytes, and unique in its reply


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes
    alt: str = ""


class Certainty(Enum):
    """How far a spelling can be trusted."""

    SURE = auto()
    LIKELY = auto()
    DOUBTFUL = auto()
    CHOSEN = auto()  # by a person, so there is nothing to estimate


@dataclass(frozen=True, slots=True)
class Alternative:
    katakana: str
    romaji: str
    language: str = ""  # its name, if it is not that of the spelling on show


@dataclass(frozen=True, slots=True)
class NameView:
    """A reply about one name, in parts."""

    name: str
    katakana: str
    romaji: str
    language: str  # the name of the one that it was read in, if any
    certainty: Certainty
    remarks: tuple[str, ...]  # how far to trust it, then any notes
    warnings: tuple[str, ...]
    alternatives: tuple[Alternative, ...]
    tools: tuple[Button, ...]  # all that only show something, including those behind "More…"


@dataclass(frozen=True, slots=True)
class ListRow:
    place: int  # its key in `Request.chosen`
    name: str
    katakana: str  # empty if the name cannot be read
    romaji: str
    alternatives: tuple[str, ...]
    flag: str
    note: str  # why it is flagged


@dataclass(frozen=True, slots=True)
class ListView:
    """A converted list, with a row for each person."""

    total: str  # such as "30 names"
    notes: tuple[str, ...]
    rows: tuple[ListRow, ...]


@dataclass(frozen=True, slots=True)
class ColumnQuestion:
    """Asks which columns hold the names. Their letters go in the `column` option."""

    question: str
    columns: tuple[tuple[str, str, tuple[str, ...]], ...]  # letter, heading and first cells


@dataclass(frozen=True, slots=True)
class Reply:
    """A command's answer: text, rows of buttons, and perhaps a file."""

    spans: tuple[Span, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    file: File | None = None
    private: bool = False  # for the caller alone, where the platform can do that
    confined: bool = False  # if the platform cannot, it goes to the caller's own chat instead
    replaces: bool = False  # edits the message whose button was pressed
    view: NameView | ListView | ColumnQuestion | None = None  # for a screen with more room

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@dataclass(frozen=True, slots=True)
class Attachment:
    """An uploaded file, fetched only once its size has been accepted."""

    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]
    is_pasted: bool = False  # text in UTF-8 that was too long to be an option

    @classmethod
    def of(cls, file: File, *, is_pasted: bool = False) -> "Attachment":
        """A file that is already in memory."""

        async def read() -> bytes:
            return file.data

        return cls(file.name, len(file.data), read, is_pasted)


@dataclass(frozen=True, slots=True)
class Person:
    id: str | None  # such as "discord:1"; None for anonymous admins, channels and visitors
    name: str


async def _never() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Caller:
    """Who is asking, and where."""

    person: Person
    place: str | None = None  # the server or group, such as "telegram:-5"; None in private
    is_admin: Callable[[], Awaitable[bool]] = _never  # of the place, asked anew on every call
    is_owner: bool = False  # of the Discord application, or at the terminal
    locale: str = ""  # the language of their app, such as "pt-BR"; empty if unknown
    can_whisper: bool = False  # the platform hides a private reply from others in the place
    is_alone: bool = False  # nobody else reads this chat
    rename: Callable[[str], Awaitable[None]] | None = None  # sets their nickname in the place
    address: str = ""  # tells the page's visitors apart, for limits and turns
    on_progress: Callable[[float], None] | None = None  # is told what share of long work is done

    @property
    def is_overheard(self) -> bool:
        """Whether others see even a private reply."""
        return self.place is not None and not self.can_whisper


@dataclass(frozen=True, slots=True)
class Request:
    """A command. Discord gives named `options`; other adapters give the `text` after it."""

    caller: Caller
    command: str
    text: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    subject: Person | None = None  # the person replied to or right-clicked
    attachment: Attachment | None = None
    handle: str = ""  # the bot's username, where a command can be addressed to it
    chosen: Mapping[int, str] = field(default_factory=dict)  # spellings, by their names' places
    is_keystroke: bool = False  # one of many, sent as someone types


@dataclass(frozen=True, slots=True)
class Press:
    """A button press. Names are never stored, so the message itself carries them."""

    caller: Caller
    data: str
    text: str  # of the pressed message, as `Reply.text` gave it
    attachment: Attachment | None = None  # the pressed message's file


@dataclass(frozen=True, slots=True)
class Option:
    """One of a command's named arguments."""

    name: str
    description: str
    is_file: bool = False
    is_flag: bool = False  # its value is "true" or "false"
    choices: tuple[tuple[str, str], ...] = ()  # label, value
    completes: bool = False  # suggestions are offered as it is typed
    names_languages: bool = False  # its choices' values are language codes

    def translate_choice(self, label: str, value: str) -> str:
        """Translate a language's name. Other choices are words to type, and stay as they are."""
        return language_title(value, label) if self.names_languages else label


@dataclass(frozen=True, slots=True)
class Suggestion:
    """An autocomplete choice or an inline result."""

    label: str
    value: str
    reply: Reply


@dataclass(frozen=True, slots=True)
class SuggestionList:
    """The suggestions for a text, or why there are none."""

    suggestions: list[Suggestion]
    refusal: str = ""
