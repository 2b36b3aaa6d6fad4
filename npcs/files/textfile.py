"""A user's file as bytes or as text."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from attrs import define, field

from ...guard import guarded
from ...rules.errors import SuasionError, quoted
from .tree import FileError

MOST_BYTES = 32_000_000
ENCODINGS = (
    *("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman", "mac-cyrillic"),
    *(f"cp{page}" for page in (850, 866, 874, 932, 949, *range(1250, 1259))),
    *("iso8859-2", "koi8-r", "koi8-u", "gb18030", "big5hkscs", "euc_jis_2004"),
)
"""Those that editors and spreadsheets save in. Any other would only be a wrong guess."""
COMMONEST, TIE = "Windows-1252", 0.001
_OTHER_SCRIPT = re.compile(rb"([\x80-\xff])(?!\1)[\x80-\xff]{2}")
_COLOR_CODE = re.compile(r"\x1b\[[0-9;:]*[mK]")
_ACCENTED = re.compile(r"[\w ]{0,20}[^\W\x00-\x7f][\w ]{0,20}")


@define
class Inputs:
    encoding: str | None = None
    """Of the files that are not UTF-8. Without it, each one's is guessed."""
    guesses: dict[Path, str] = field(factory=dict)


_inputs = ContextVar[Inputs | None]("inputs", default=None)


@contextmanager
def recording(encoding: str | None = None) -> Iterator[Inputs]:
    """Note the encodings that are guessed inside. An inner record is the outer one."""
    try:
        "a".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise SuasionError(
            f"unknown encoding {quoted(encoding)}. Use one such as windows-1252, gbk or macroman."
        ) from None
    token = _inputs.set(inputs := _inputs.get() or Inputs(encoding))
    try:
        yield inputs
    finally:
        _inputs.reset(token)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}. Check the path.") from None
    if len(data) > MOST_BYTES:
        raise FileError(f"{path}: larger than {MOST_BYTES // 10**6} MB. Split it into several.")
    guarded().add(path.absolute())
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path)
    # UTF-8 needs no guess, and loading the detector would slow every short command.
    is_utf8 = b"\0" not in data[:99] and data.decode(errors="ignore").encode() == data
    text = data.decode() if is_utf8 else _decoded(path, data)
    if "\x1b" in text:  # Saved from a terminal, with its colors.
        text = _COLOR_CODE.sub("", text)
    return text.lstrip("\ufeff").replace("\N{NO-BREAK SPACE}", " ")


def _detected(data: bytes, is_world: bool = False) -> str:
    from chardet import detect_all

    # Names in another script would be drowned by English headings, so they are judged alone.
    cells = [] if b"\0" in data else re.split(rb"[\r\n\t,;:<>]", data)
    foreign = b",".join(filter(_OTHER_SCRIPT.search, cells))
    found = detect_all(foreign or data, True, max_bytes=len(data), include_encodings=ENCODINGS)
    # A few Latin names fit several encodings alike, and then the commonest is taken. A world file
    # always takes it if it can, so that its names never change under a campaign.
    lead = 1 if is_world and not foreign and cells else TIE
    best = max(found, key=lambda each: each["confidence"] + lead * (each["encoding"] == COMMONEST))
    return best["encoding"] or "binary"


def _decoded(path: Path, data: bytes) -> str:
    import logging

    inputs = _inputs.get()
    given = inputs and inputs.encoding
    encoding = given or _detected(data, path.suffix.casefold() in (".yaml", ".yml"))
    try:
        text = data.decode(encoding)
    except (LookupError, UnicodeError):
        raise FileError(
            f"{path}: this is not text that can be read{f' as {given}' if given else ''}. "
            "Save it as UTF-8."
        ) from None
    if not (given or encoding.casefold().startswith("utf")):
        name = _ACCENTED.search(text)
        sample = f", which gives {quoted(name[0].strip())}" if name else ""
        guess = f"{path}: read as {encoding}{sample}. If that is wrong, save it as UTF-8"
        if inputs:
            inputs.guesses[path] = f"{guess}, or import it with --encoding."
        else:
            logging.getLogger(__name__).warning("%s.", guess)
    return text
