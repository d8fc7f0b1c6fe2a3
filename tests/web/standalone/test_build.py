"""What `./build-site` writes, and what it leaves alone."""

import gzip
import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pdfplumber
import pytest

from scripts.site import bytecode
from scripts.site.assembly import Site, gather, lay_out
from scripts.site.common import PACKAGE, BuildError, read_folder, unzipped
from scripts.site.engine_archive import LIBRARIES
from scripts.site.output import check_folder, write_site
from tests.web.support.built_site import run_build


@pytest.fixture(scope="module")
def files(site):
    return read_folder(site)


@pytest.fixture(scope="module")
def static(site):
    return next(site.glob("static/*"))


@pytest.fixture
def earlier(site, tmp_path):
    return shutil.copytree(site, tmp_path / "an earlier build")


def test_building_again_gives_the_same_bytes_and_keeps_what_is_not_ours(earlier, files):
    (earlier / "CNAME").write_text("games.example")
    (earlier / "static/0123456789ab").mkdir()
    (earlier / "static/0123456789ab/site.json").write_text("{}")
    assert run_build(earlier).returncode == 0
    assert read_folder(earlier) == {**files, "CNAME": b"games.example"}


def test_bytecode_is_the_same_whatever_is_compiled_with_it(static):
    name = "core/protocol.py"
    alone = bytecode.run_compiler({f"sagetable/{name}": (PACKAGE / name).read_bytes()}, 0)
    archive = unzipped((static / "engine.zip").read_bytes())
    assert alone[f"sagetable/{name}"] == archive[f"sagetable/{name}c"]


def test_python_that_does_not_compile_is_named():
    with pytest.raises(BuildError, match=r"sagetable/broken\.py"):
        bytecode.compiled({"sagetable/broken.py": b"def ("})


def test_a_change_to_any_file_makes_another_version(static):
    parts, runtime = gather()
    versions = [static.name, lay_out(parts, {**runtime, "pyodide.js": b""}).version]
    for name in ("web/index.html", "web/manifest.webmanifest", "web/router.js", "engine.zip"):
        versions.append(lay_out({**parts, name: parts[name] + b"\n"}, runtime).version)
    assert len(set(versions)) == len(versions)


def test_a_folder_of_other_files_is_refused_and_left_alone(tmp_path):
    theirs = {"index.html": b"My blog", "service-worker.js": b"// Mine"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    result = run_build(tmp_path)
    assert result.returncode == 1
    assert f"{tmp_path} holds index.html and is not an earlier build" in result.stderr
    assert read_folder(tmp_path) == theirs
    with pytest.raises(BuildError, match="is a file"):
        check_folder(tmp_path / "index.html")


def test_a_build_that_fills_the_disk_leaves_the_earlier_one_whole(earlier, files, monkeypatch):
    write_bytes = Path.write_bytes

    def write_until_full(file, content):
        if file.name == "last":
            raise OSError("No space left on device")
        return write_bytes(file, content)

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(OSError, match="No space"):
        write_site(Site("new", {"index.html": b"new", "static/new/last": b""}), earlier)
    assert read_folder(earlier) == files
    assert not list(earlier.glob(".*"))


def test_no_name_is_one_that_hosts_skip_mistype_or_escape(site):
    names = {file.name for file in site.rglob("*")}
    assert [name for name in names if not re.fullmatch(r"[a-zA-Z0-9][\w.-]*(?<!\.mjs)", name)] == []


def test_the_service_worker_knows_every_file_and_its_type(files):
    script = files["service-worker.js"].decode()
    build, _ = json.JSONDecoder().raw_decode(script.partition("self.build = ")[2])
    assert build["hashes"].keys() == files.keys() - {"index.html", "service-worker.js"}
    assert build["page"].encode() == files["index.html"]
    typed = re.findall(r'^  (\w+): "\w+/', script, re.MULTILINE)
    assert {name.rpartition(".")[2] for name in build["hashes"]} <= {*typed, "zip"}


def test_a_browser_downloads_at_most_12_mb_in_any_language(files):
    sizes = Counter()
    for name, content in files.items():
        folder = re.search(r"/ready/([\w-]+)/", name)
        sizes[folder[1] if folder else "en"] += len(gzip.compress(content, 6))
    assert sizes.pop("en") + max(sizes.values()) < 12e6


def test_the_engine_has_only_bytecode_and_no_server(static):
    names = unzipped((static / "engine.zip").read_bytes()).keys()
    assert "sagetable/standalone/engine.pyc" in names
    assert [name for name in names if name.endswith((".py", ".so", ".js"))] == []
    assert [name for name in names if name.startswith("sagetable/server/")] == []


def test_each_kit_is_ready_on_each_paper(static):
    kits = json.loads((static / "site.json").read_bytes())["ready"]["kits"]
    assert kits.keys() == {"stones", "territories"}
    for game in kits:
        for paper, width in (("a4", 595), ("letter", 612)):
            with pdfplumber.open(static / f"ready/en/print/{game}-{paper}.pdf") as pdf:
                assert round(min(pdf.pages[0].width, pdf.pages[0].height)) == width


def test_the_licences_of_all_that_is_bundled_are_shipped(static):
    text = (static / "licences.txt").read_text("utf-8-sig")
    bundled = {name.split("/")[0] for name in unzipped((static / "engine.zip").read_bytes())}
    assert {name for name in bundled if "sagetable" not in name} == set(LIBRARIES.values())
    for terms in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", *LIBRARIES):
        assert terms in text
