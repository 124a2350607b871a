"""slides.pdf: a 16:9 deck that teaches the problem, each question on a slide before its answer."""

from worksheet.assignment.assignment import Assignment
from worksheet.content.plot import Plot
from worksheet.content.text import plain
from worksheet.content.wording import Wording
from worksheet.formats.job import Job
from worksheet.formats.slides.deck import Topic, deck
from worksheet.formats.slides.scenes import Scene
from worksheet.render.typesetter import Input, Typesetter
from worksheet.render.typst_data import Data, TypstData, printable
from worksheet.sheets.document import above_title
from worksheet.sheets.output_files import reprint_suffix

PLOT, THUMBNAIL = (450.0, 400.0), (200.0, 200.0)  # points
LETTERING = 18.0  # for the back of a room


def files(assignment: Assignment) -> list[str]:
    return [f"slides{reprint_suffix(assignment)}.pdf"]


def write(job: Job) -> None:
    given = Input.of(
        {
            "title": printable(job.spec.title),
            "details": printable(above_title(job.spec)),
            "topics": [_topic(topic, job.spec.wording) for topic in deck(job.assignment)],
        }
    )
    output = Typesetter(job.spec, job.scratch).run("slides.typ", given)
    job.path(*files(job.assignment)).write_bytes(output.pdf)
    job.warn_of_missing(given.missing)
    job.warnings.extend(output.warnings)


def _topic(topic: Topic, say: Wording) -> Data:
    data = TypstData(say, _plot_size, LETTERING, topic.decimal_mark)
    return {
        "kind": topic.kind,
        "heading": data.text(topic.heading),
        "bookmark": printable(plain(topic.heading)),
        "scenes": [_scene(scene, data) for scene in topic.scenes],
        "data": topic.data and data.block(topic.data),
    }


def _scene(scene: Scene, data: TypstData) -> Data:
    sums = scene.sums
    return {
        "blocks": list(map(data.block, scene.blocks)),
        "table": scene.table and data.block(scene.table),
        "plot": scene.plot and data.block(scene.plot),
        "sums": sums
        and {"table": data.block(sums.table), "alone": data.block(sums.alone), "picked": sums.columns},
    }


def _plot_size(plot: Plot) -> tuple[float, float]:
    return THUMBNAIL if plot.role == "thumbnail" else PLOT
