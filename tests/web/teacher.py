"""Use the page as a teacher does: by what its controls are called."""

import re
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile

from playwright.sync_api import expect


class Teacher:
    def __init__(self, page, address, folder):
        self.page, self._folder = page, folder
        page.goto(address)
        self.wait()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def pick(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def upload(self, label, name, content):
        self.field(label).set_input_files({"name": name, "mimeType": "", "buffer": content})
        expect(self.page.locator("form")).to_contain_text(name)

    def open_saved(self, archive):
        self.pick("A saved set")
        self.upload("Open a saved set", archive.name, archive.read_bytes())

    def wait(self):
        expect(self.page.locator("#preview")).to_have_attribute("aria-busy", "false")

    def sees(self, part="body"):
        self.wait()
        return " ".join(self.page.frame_locator("#desk iframe").locator(part).first.inner_text().split())

    def code(self):
        """The footer's code, which follows from the sheet's numbers."""
        return re.findall(r"\b[A-Z2-9]{5}\b", self.sees("footer"))[-1]

    def fault_beside(self, option):
        return self.page.locator(f"[data-for={option}] .fault")

    def download(self):
        """The zip, unpacked into its own folder."""
        with self.page.expect_download() as started:
            self.page.locator("#download").click()
        archive = Path(mkdtemp(dir=self._folder)) / started.value.suggested_filename
        started.value.save_as(archive)
        with ZipFile(archive) as opened:
            opened.extractall(archive.parent)
        expect(self.page.locator("#finished")).to_be_visible()
        return archive
