"""The output folder. Files appear whole or not at all, and none is replaced without --force."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from worksheet.errors import WorksheetError

MOST_NAMED = 4
_OURS = re.compile("handouts?|solutions|key|marking-guide|answers|slides|moodle|canvas")


class Folder:
    def __init__(self, path: Path | None, force: bool, sources: Collection[Path] = ()) -> None:
        """Without a path, the files go into a fresh folder. Not even `force` replaces a source."""
        self.path, self._force, self._sources = path, force, sources
        if path and path.exists() and not path.is_dir():
            raise WorksheetError(f"{path} is a file, not a folder. Choose another -o.", "output")

    def holds(self, name: str) -> bool:
        return self.path is not None and (self.path / name).exists()

    def check_free(self, names: Iterable[str]) -> None:
        taken = [name for name in names if self.holds(name)]
        for path in (self.path / name for name in taken if self.path):
            if path.is_dir() or any(map(path.samefile, self._sources)):
                what = "a folder" if path.is_dir() else "the file that is being read"
                raise WorksheetError(f"{path} is {what}, and would be replaced. Choose another -o.", "output")
        if taken and not self._force:
            listed = ", ".join(taken[:MOST_NAMED]) + (" and more" if len(taken) > MOST_NAMED else "")
            raise WorksheetError(
                f"{self.path} already holds {listed}, which may belong to sheets that are handed out. "
                "Choose another folder with -o, or add --force to replace them.",
                "output",
            )

    @contextmanager
    def staging(self) -> Iterator[Path]:
        """A hidden folder on the same disk, from which finished files can be moved in one step."""
        target = (self.path or Path()).absolute()
        try:
            home = next(folder for folder in (target, *target.parents) if folder.exists())
            with TemporaryDirectory(prefix=".worksheet-", dir=home, ignore_cleanup_errors=True) as stage:
                yield Path(stage)
        except OSError as error:
            raise WorksheetError(
                f"Cannot write into {target}: {error.strerror or error}.", "output"
            ) from None

    def publish(self, finished: Path, may_replace: Iterable[str]) -> tuple[Path, list[Path]]:
        names = sorted(
            path.relative_to(finished).as_posix() for path in finished.rglob("*") if path.is_file()
        )
        self.check_free(set(names) - set(may_replace))
        self.path = target = self.path or _fresh()
        undo = finished.with_name("replaced")
        moves = [(target / name, undo / name) for name in names if self.holds(name)]
        _move_all([*moves, *((finished / name, target / name) for name in names)])
        return target, [target / name for name in names]

    def others_like(self, written: Collection[Path]) -> list[Path]:
        """Sheets and keys that lie beside the new ones, and could be taken for theirs."""
        new = set(written)
        beside = {path for folder in {file.parent for file in written} for path in folder.iterdir()}
        ours = (path for path in beside if _OURS.match(path.name) or _OURS.fullmatch(path.parent.name))
        return sorted(path for path in ours if path.is_file() and path not in new)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """All or none: a new handout must never lie beside an old key."""
    done = []
    try:
        for source, destination in moves:
            destination.parent.mkdir(parents=True, exist_ok=True)
            source.replace(destination)
            done.append((source, destination))
    except BaseException:
        for source, destination in reversed(done):
            destination.replace(source)
        raise


def _fresh() -> Path:
    names = (Path(f"worksheet-{number}") for number in count(1))
    while True:
        with suppress(FileExistsError):
            (folder := next(names)).mkdir()
            return folder
