"""Finding the user's campaigns, and starting one without having to name a file for it."""

import hashlib
import itertools
import os
import re
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any

from attrs import frozen

from ...npcs.files.loading import read_tree
from ...npcs.files.saving import save_file
from ...npcs.files.schema import written
from ...npcs.files.yamlfile import dump_yaml
from ...npcs.sheets.crowd import MOST_MEMBERS
from ...rules.errors import SuasionError
from ...rules.words import Between
from ..campaign.campaign import Campaign
from ..campaign.home import data_folder
from ..campaign.opening import bundled, checked, is_campaign, open_world, world_path
from ..campaign.sync import start
from .signatures import Seed, operation

LONGEST_NAME = 40
STAMP = r"-\d{4}-\d\d-\d\d-\d{6}(-\d+)?"


@frozen
class Listing:
    """A campaign, as a list of them shows it."""

    path: str
    title: str
    changed: float = 0
    """In seconds since 1970."""
    day: int = 0
    actions: int = 0
    characters: int = 0
    party: tuple[str, ...] = ()
    trouble: str = ""
    """Why it cannot be opened."""


def your_campaigns() -> list[Listing]:
    """Those in the data folder and those served from elsewhere, the last to change first."""
    paths = {*map(os.path.realpath, _folder().glob("*.campaign"))}
    for slip in _slips().glob("*.txt"):
        with suppress(OSError):
            paths.add(os.fsdecode(slip.read_bytes()))
    return sorted(map(_listing, paths), key=lambda each: (-each.changed, each.path))


def earlier_campaigns(world: str | Path) -> list[Path]:
    """Those in the data folder that began from a world file of this name, the latest first."""
    pattern = re.escape(_slug(Path(world).stem)) + STAMP
    found = (each for each in _folder().glob("*.campaign") if re.fullmatch(pattern, each.stem))
    return sorted(found, key=lambda each: -_listing(str(each)).changed)


def remember_campaign(path: str | Path) -> None:
    """List this one among the user's campaigns, wherever it is."""
    if Path(real := os.path.realpath(path)).parent != _folder().resolve():
        with suppress(OSError, SuasionError):  # It can be played all the same.
            _slips().mkdir(parents=True, exist_ok=True)
            save_file(_slip(real), os.fsencode(real), overwrite=True, inputs=())


def forget_campaign(path: str | Path) -> None:
    """Stop listing one that is kept elsewhere. Its file is left alone."""
    with suppress(OSError):
        _slip(os.path.realpath(path)).unlink()


@cache
def bundled_worlds() -> dict[str, str]:
    """Each one's name and title: the towns, and then the scenarios."""
    trees = {name: read_tree(file) for name, file in bundled().items()}
    order = sorted(trees, key=lambda n: (bool(trees[n].at("scenario").value), n != "town", n))
    return {name: trees[name].at("title").text for name in order}


@operation
def start_from_world(world: str | Path, *, seed: Seed = None) -> Path:
    """A new campaign in the data folder, from a world file or a bundled world."""
    with _new_path(Path(world).stem) as path:
        start(world_path(world), path, seed).close()
    return path


@operation
def start_empty(title: str, *, seed: Seed = None) -> Path:
    """A new campaign in the data folder, with nobody in it yet."""
    if not title.strip():
        raise SuasionError("give the campaign a title.")
    return _start_written({"title": title.strip()}, seed)


@operation
def start_generated(
    title: str = "",
    *,
    characters: Annotated[int, Between(0, 2000)] = 24,
    factions: Annotated[int, Between(0, 100)] = 4,
    crowd: Annotated[int, Between(0, MOST_MEMBERS)] = 1000,
    seed: Seed = None,
) -> Path:
    """A new campaign in the data folder, in a town made up from the seed."""
    from ..city.generating import generate

    seed = secrets.randbelow(10**9) if seed is None else seed
    town = written(generate(characters, factions, crowd, seed))
    return _start_written(town | {"title": title.strip() or town["title"]}, seed)


@operation
def start_from_files(
    paths: str | Path | Sequence[str | Path], *, seed: Seed = None
) -> tuple[Path, list[str]]:
    """A new campaign from a world file or files to import, or a campaign's copy; and remarks."""
    from ...npcs.files.importers.batch import import_files

    files = [Path(each) for each in ([paths] if isinstance(paths, str | Path) else paths)]
    if not files:
        raise SuasionError("name a file to start from.")
    first, is_alone = files[0], len(files) == 1
    if campaigns := [*filter(is_campaign, files)]:
        if not is_alone:
            raise SuasionError(f"{campaigns[0]} is a whole campaign. Give it by itself.")
        with Campaign.open(first, upgrade=False) as campaign:
            campaign.verify()
        with _new_path(first.stem) as path:
            shutil.copyfile(first, path)
        return path, []
    if is_alone and first.suffix.casefold() in (".yaml", ".yml"):
        open_world(first)  # So that a slip is blamed on this file, and not on its copy.
        return _start_beside(first.stem, first.read_bytes(), seed), []
    imported = import_files(files)
    checked(imported.loaded)
    left_out = (f"Left out: {each}" for each in imported.dropped)
    path = _start_written({"title": first.stem} | imported.data, seed)
    return path, [*imported.warnings, *imported.review, *left_out]


def _start_written(world: dict[str, Any], seed: int | None) -> Path:
    return _start_beside(world["title"], dump_yaml(world).encode(), seed)


def _start_beside(name: str, world: bytes, seed: int | None) -> Path:
    """The world file is kept beside the campaign, for `sync`."""
    with _new_path(name) as path:
        save_file(file := path.with_suffix(".yaml"), world)
        try:
            start(file, path, seed).close()
        except BaseException:
            file.unlink()
            raise
    return path


@contextmanager
def _new_path(name: str) -> Iterator[Path]:
    stem = f"{_slug(name)}-{datetime.now():%Y-%m-%d-%H%M%S}"
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    try:
        _folder().mkdir(parents=True, exist_ok=True)
        yield next(_folder() / f"{s}.campaign" for s in stems if not any(_folder().glob(f"{s}.*")))
    except OSError as error:
        raise SuasionError(
            f"{_folder()}: {error.strerror}. Make room there, or start one with `suasion new`."
        ) from None


def _slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.casefold()))[:LONGEST_NAME] or "campaign"


def _folder() -> Path:
    return data_folder() / "campaigns"


def _slips() -> Path:
    """A small file for each campaign that is elsewhere, so that two servers never clash."""
    return data_folder() / "served"


def _slip(path: str) -> Path:
    return _slips() / f"{hashlib.sha256(os.fsencode(path)).hexdigest()[:16]}.txt"


def _listing(path: str) -> Listing:
    try:
        status = os.stat(path)
    except OSError:
        gone = "It is not there now. If it has moved, serve it once from where it is."
        return Listing(path, Path(path).stem, trouble=gone)
    return _read(path, status.st_mtime, status.st_ctime_ns)


@lru_cache(maxsize=1000)
def _read(path: str, changed: float, _touched: int) -> Listing:
    try:
        with Campaign.open(path, upgrade=False) as campaign:
            world, party = campaign.world, tuple(campaign.players().values())
    except SuasionError as error:
        return Listing(path, Path(path).stem, changed, trouble=str(error))
    title = world.setting.title or re.sub(f"{STAMP}$", "", Path(path).stem)
    return Listing(
        path, title, changed, world.calendar.day, campaign.number, len(world.names()), party
    )
