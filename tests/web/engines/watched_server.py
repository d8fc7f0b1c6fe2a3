"""The `sagetable` command, serving pages that note their own errors.

WebKit's driver can neither report a page's errors nor run a script before the page's own.
"""

import shutil
from pathlib import Path

from sagetable.cli.main import main
from sagetable.server import static_files
from sagetable.workshop import runner

WATCHER = Path(__file__).with_name("note-errors.js")


def watched_copy(folder):
    """A copy of the shared pages, to stand in for `static_files.WEB_FOLDER`."""
    web = shutil.copytree(static_files.WEB_FOLDER, folder / "web", dirs_exist_ok=True)
    shutil.copy(WATCHER, web)
    page, script = web / "index.html", f'<script src="/static/web/{WATCHER.name}"></script>'
    page.write_text(page.read_text("utf-8").replace("</title>", f"</title>{script}"), "utf-8")
    return web


if __name__ == "__main__":
    static_files.WEB_FOLDER = watched_copy(Path.cwd())
    runner._prepare_process = runner.limit_library_threads  # the browsers leave no idle time
    main()
