"""engine.zip: our Python and its libraries, which the worker unpacks into site-packages."""

from fnmatch import fnmatch
from importlib import metadata
from importlib.resources import files as package_folder
from pathlib import Path

from sagetable.games.registry import games_with
from scripts.site.bytecode import compiled
from scripts.site.common import PACKAGE, ROOT, Files, read_folder, under, zipped

# By the name that each is installed under, the package that it provides.
LIBRARIES = {
    "cachetools": "cachetools",
    "charset-normalizer": "charset_normalizer",
    "markdown-it-py": "markdown_it",
    "mdurl": "mdurl",
}
_NOT_NEEDED = (
    *("__main__.py", "batched.py", "gymnasium.py", "openspiel.py", "pettingzoo.py", "py.typed"),
    *("cli/*", "lab/*", "processes/*", "rl/*", "server/*", "user_bots/*", "workshop/*"),
    *("club/*", "service/club/*", "web/*", "*/web/*", "locales/*.po", "locales/*.pot"),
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
    return zipped(compiled(files))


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


def _folder_of(package: str) -> Path:
    return Path(str(package_folder(package)))


def _path_in(package: str, file: Path) -> str:
    return file.relative_to(_folder_of(package).parent).as_posix()
