"""What a place's admins have chosen."""

from collections.abc import Mapping
from typing import NamedTuple

from jname.core import VAs

ON = "on"


class Settings(NamedTuple):
    private: bool = False  # replies, unless the asker says otherwise
    private_media: bool = False  # pictures and sound go to the person who pressed
    overrule: bool = False  # a correction beats a saved spelling
    language: str = ""  # a code
    v_as: VAs | None = None

    @classmethod
    def of(cls, values: Mapping[str, str]) -> "Settings":
        """Return the settings for the stored values. A default is not stored."""
        return cls(
            private=values.get("private") == ON,
            private_media=values.get("private_media") == ON,
            overrule=values.get("overrule") == ON,
            language=values.get("language", ""),
            v_as=VAs(values["v_as"]) if "v_as" in values else None,
        )


# Stands in for settings that cannot be read, since the place may have asked for privacy.
CAUTIOUS = Settings(private=True, private_media=True)
