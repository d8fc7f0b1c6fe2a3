"""The keys of a study file, with their types and limits.

docs/designers/lab.md describes them for users.

Checks that need the game's rules or its bots are in `loading.py` and `combinations.py`.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from sagetable.core.errors import quoted
from sagetable.core.messages import listed
from sagetable.core.setup import can_be_shown
from sagetable.games.registry import GAMES
from sagetable.lab.errors import suggestion
from sagetable.lab.matches.match import MAX_GAMES
from sagetable.lab.studies.study import BOTS, VARIANTS

FORMAT = 1
_MIN_PRECISION, _MAX_PRECISION = 0.0001, 0.25
_LONGEST_NAME = 60

T = TypeVar("T")


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


# Where a list is expected, a single value stands for a list of one.
ZeroOrMore: TypeAlias = Annotated[list[T], BeforeValidator(_as_list)]
OneOrMore: TypeAlias = Annotated[list[T], Field(min_length=1), BeforeValidator(_as_list)]


def _on_one_printable_line(text: str) -> str:
    text = " ".join(text.split())
    if not can_be_shown(text):
        raise ValueError("It has a character that cannot be shown.")
    return text


Line: TypeAlias = Annotated[str, AfterValidator(_on_one_printable_line)]


class NamedVariant(BaseModel):
    """One `[[variants]]` table. Its options are laid over the file's `[options]`."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    name: Line
    options: dict[str, Any] = {}


class StudyFile(BaseModel):
    """The values in a study file. None stands for a key that was left out."""

    # Strict, so that `games = 10.000` is refused: TOML reads ten, but many mean ten thousand.
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    format: int = FORMAT
    title: Line = ""
    game: str
    players: OneOrMore[int] | None = None
    bots: OneOrMore[str] | None = None
    challengers: ZeroOrMore[str] | None = None
    games: int | None = Field(None, ge=1, le=MAX_GAMES)
    precision: float | None = Field(None, ge=_MIN_PRECISION, le=_MAX_PRECISION)
    seed: int | None = None
    strength: OneOrMore[str] | None = None
    goal: str | None = None
    target: float | None = Field(None, gt=0, allow_inf_nan=False)
    check: ZeroOrMore[str] | None = None
    check_games: int | None = Field(None, ge=1, le=MAX_GAMES)
    variants: list[NamedVariant] = []
    options: dict[str, Any] = {}
    compare: dict[str, Any] = {}

    @field_validator("format")
    @classmethod
    def _is_known_format(cls, version: int) -> int:
        if version != FORMAT:
            newer = " A newer Sagetable may read it." if version > FORMAT else ""
            raise ValueError(f"This Sagetable reads format {FORMAT}, not {version}.{newer}")
        return version

    @field_validator("variants")
    @classmethod
    def _have_names_of_their_own(cls, variants: list[NamedVariant]) -> list[NamedVariant]:
        for name, times in Counter(each.name for each in variants).items():
            if not 0 < len(name) <= _LONGEST_NAME:
                raise ValueError(f"A name has 1 to {_LONGEST_NAME} characters, not {quoted(name)}.")
            if times > 1:
                raise ValueError(f"Two are named {quoted(name)}.")
        return variants

    @field_validator("players")
    @classmethod
    def _has_no_repeats(cls, counts: list[int]) -> list[int]:
        for count, times in Counter(counts).items():
            if times > 1:
                raise ValueError(f"{count} is listed twice.")
        return counts

    @field_validator("options", "compare")
    @classmethod
    def _has_no_top_level_key(cls, table: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
        """In TOML, a key added at the end of the file lands in the last table."""
        for key in table:
            if key in cls.model_fields and (info.field_name, key) != ("compare", BOTS):
                raise PydanticCustomError("misplaced", "A top-level key", {"key": key})
        return table


KEYS = tuple(StudyFile.model_fields)
_BOT_NAMES: TypeAdapter[list[str]] = TypeAdapter(OneOrMore[str], config=ConfigDict(strict=True))


def validate_study_file(values: Mapping[str, Any]) -> StudyFile:
    """Raises `ValueError` with one mistake: the one most likely to have caused any others."""
    try:
        return StudyFile.model_validate(values)
    except ValidationError as invalid:
        raise ValueError(_explain(min(invalid.errors(), key=_priority))) from None


def validate_bot_names(value: object) -> list[str]:
    """Check one of the values of `compare.bots`, each of which has the form of `bots`."""
    try:
        return _BOT_NAMES.validate_python(value)
    except ValidationError as invalid:
        raise ValueError(_explain_value(invalid.errors()[0])) from None


def _priority(error: ErrorDetails) -> tuple[bool, bool]:
    """A newer format explains unknown keys, and an unknown or misplaced key a missing one."""
    return error["loc"] != ("format",), error["type"] not in ("extra_forbidden", "misplaced")


def _explain(error: ErrorDetails) -> str:
    """Pydantic's error, reworded for someone who writes TOML and may not be a programmer."""
    key = str(error["loc"][0])
    if key == VARIANTS and error["type"] != "value_error":
        return (
            f"{key}: Write each as [[variants]] on a line, with a name and any options below it, "
            'like name = "Long reach" and options = { range = 300 }. Other keys go above the first.'
        )
    match error["type"]:
        case "extra_forbidden":
            options = {option.name for game in GAMES.values() for option in game.options}
            hint = "Put it under [options]." if key in options else suggestion(key, KEYS)
            return f"There is no key {quoted(key)}. {hint}"
        case "misplaced":
            inner = error["ctx"]["key"]
            return f"{key}.{inner}: Move {inner} above the first [heading]."
        case "missing":  # `game` is the only required key
            games = listed(f'game = "{name}"' for name in GAMES)
            return f"The key game is missing. Add {games}."
        case "dict_type":
            return f"{key}: Write [{key}] on a line, and its keys below it."
    return f"{key}: {_explain_value(error)}"


def _explain_value(error: ErrorDetails) -> str:
    given = quoted(error["input"])
    match error["loc"], error["type"]:
        case ("precision",), _:
            return (
                f"This must be from {_MIN_PRECISION} to {_MAX_PRECISION}, not {given}. "
                "For one percentage point either way, write 0.01."
            )
        case ("games" | "check_games",), "greater_than_equal" | "less_than_equal":
            return f"This must be from 1 to {MAX_GAMES:,}, not {error['input']}."
        case ("target",), _:
            return f"This must be a number above 0, not {given}."
        case _, "int_type":
            return f"This must be a whole number, with no quotes or point, not {given}."
        case _, "string_type":
            return f"This must be text in quotes, not {given}."
        case _, "too_short":
            return "The list is empty."
    return error["msg"].removeprefix("Value error, ")  # from a validator of `StudyFile`
