"""What is installed is whole, and quick to answer."""

import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = [path.parent.name for path in ROOT.glob("*/__init__.py")]


def test_the_wheel_holds_every_file_of_every_package(tmp_path):
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT]
    built = subprocess.run([*build, "--no-build-isolation"], capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    with ZipFile(*tmp_path.glob("*.whl")) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}

    wanted = {
        path.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert {".yaml", ".sql", ".html", ".css", ".js", ".csv"} < {Path(n).suffix for n in wanted}
    assert held == wanted


def test_the_image_is_given_every_package():
    allowed = (ROOT / ".dockerignore").read_text().split()
    assert {f"!{name}" for name in [*PACKAGES, PROJECT["project"]["readme"]]} <= set(allowed)


def test_help_loads_nothing_heavy():
    program = "import sys, app.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    packages = {name.partition(".")[0] for name in loaded.split()}
    assert "click" in packages
    assert packages & {"flask", "granian", "pydantic", "twilio", "yaml", *PACKAGES} == {"app"}
