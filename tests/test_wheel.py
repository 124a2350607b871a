import os
import subprocess
import sys
import zipfile

from tests.helpers import ROOT, SAMPLES, command, pdf_text


def test_the_wheel_runs_the_main_job_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    # A sentence that only this copy has shows that its own templates are the ones in use.
    wording = site / "worksheet/templates/wording.toml"
    wording.write_text(wording.read_text("utf-8").replace("Worked solutions", "From the wheel"), "utf-8")
    done = command(
        "build", SAMPLES / "slide-deck.toml", cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}
    )
    assert done.returncode == 0, done.stderr
    assert all(
        words in pdf_text(tmp_path / "worksheet-1/solutions.pdf") for words in ("From the wheel", "1890.04")
    )
