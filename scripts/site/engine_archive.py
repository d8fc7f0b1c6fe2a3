"""engine.zip: our Python and its libraries, which the worker unpacks into site-packages."""

from fnmatch import fnmatch
from importlib import metadata
from importlib.resources import files as package_folder
from pathlib import Path

from sagetable.games.registry import games_with
from sagetable.locales.translator import languages
from scripts.site.bytecode import compiled
from scripts.site.common import PACKAGE, ROOT, Files, read_folder, under, zipped

# By the name that each is installed under, the package that it provides.
LIBRARIES = {
    "babel": "babel",
    "cachetools": "cachetools",
    "charset-normalizer": "charset_normalizer",
    "markdown-it-py": "markdown_it",
    "mdurl": "mdurl",
}
_NOT_NEEDED = (
    *("__main__.py", "batched.py", "gymnasium.py", "openspiel.py", "pettingzoo.py", "py.typed"),
    *("cli/*", "lab/*", "processes/*", "rl/*", "server/*", "user_bots/*", "workshop/*"),
    *("club/*", "service/club/*", "web/*", "*/web/*"),
    *("games/*/kernel/*", "games/*/metrics/*", "games/*/rl/*", "render/pdf/*"),
    *("storage/backends/*", "storage/migrations/*", "storage/sql/*"),
)


def engine_archive() -> bytes:
    files = under("sagetable", _own_files())
    for package in LIBRARIES.values():
        sources = _folder_of(package).rglob("*.py")  # never a compiled speed-up
        files |= {_path_in(package, file): file.read_bytes() for file in sources}
    version = metadata.version("sagetable")  # stored reviews are keyed by it
    about = f"Metadata-Version: 2.1\nName: sagetable\nVersion: {version}\n"
    files[f"sagetable-{version}.dist-info/METADATA"] = about.encode()
    return zipped(compiled(files | _locale_data()))


def _own_files() -> Files:
    files = {
        name: content
        for name, content in read_folder(PACKAGE).items()
        if not any(fnmatch(name, pattern) for pattern in _NOT_NEEDED)
    }
    for game in games_with("web"):
        files[f"games/{game}/web/"] = b""  # the registry offers the games that have this folder
        if (rulebook := ROOT / "docs" / f"{game}.md").exists():
            files[f"docs/{game}.md"] = rulebook.read_bytes()
    return files


def _locale_data() -> Files:
    """Babel has 30 MB of it. A language needs its own, and that of the locales it inherits from."""
    babel = _folder_of("babel")
    wanted = [babel / "global.dat", babel / "locale-data" / "root.dat"]
    for language in languages():
        base = language.replace("-", "_").partition("_")[0]
        for pattern in (f"{base}.dat", f"{base}_US*.dat" if base == "en" else f"{base}_*.dat"):
            wanted += (babel / "locale-data").glob(pattern)
    return {_path_in("babel", file): file.read_bytes() for file in wanted}


def _folder_of(package: str) -> Path:
    return Path(str(package_folder(package)))


def _path_in(package: str, file: Path) -> str:
    return file.relative_to(_folder_of(package).parent).as_posix()
