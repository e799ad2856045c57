"""The reference's short answers: those that are written, and one for each refusal."""

from collections.abc import Callable, Iterator

from anachrony_tui.learn.entries import Entry, linked, slug
from anachrony_tui.learn.files import Strict, by_folder, read
from anachrony_tui.text import glyphs
from anachrony_tui.text.phrase import sentence
from anachrony_tui.text.refusals import REASONS


class _Answer(Strict):
    question: str
    asked: list[str] = []
    text: str
    see: list[str]


class _AnswerFile(Strict):
    """An `answers.toml`."""

    answer: list[_Answer]


def answers(find: Callable[[str], Entry | None]) -> Iterator[Entry]:
    """Each belongs to the module of the first entry that it points to."""
    for file in by_folder("answers.toml").values():
        for each in read(_AnswerFile, file).answer:
            topic = find(each.see[0])
            yield Entry(
                f"answer:{slug(each.question)}",
                each.question,
                [linked(each.text)],
                "Answer",
                topic.module if topic else "",
                questions=each.asked,
                see=each.see,
            )


def refusal_answers(find: Callable[[str], Entry | None]) -> Iterator[Entry]:
    """For the words on the table. Those that name goods are among the written answers."""
    opening, closing = glyphs.QUOTES
    for rule, (brief, full) in REASONS.items():
        topic = find(f"refusal:{rule}")
        if topic and "{" not in brief:
            told = [] if "{" in full else [sentence(full)]
            yield Entry(
                f"answer:refusal:{rule}",
                f"Why does it say {opening}{brief}{closing}?",
                [*told, topic.paragraphs[0]],
                "Refusal",
                topic.module,
                questions=[f"why does it say {brief}", f"what does {brief} mean", full],
                see=[topic.id],
            )
