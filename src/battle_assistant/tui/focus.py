"""Where the focus starts: in a form's first field, or else on the page's next step."""

from collections.abc import Iterator, Sequence

from battle_assistant.presenters import parts
from battle_assistant.presenters.parts import Button, Group, Page, Part


def main_id(page: Page) -> str | None:
    return next((button.id for button in page.buttons() if button.kind == "main"), None)


def next_steps(page: Page) -> Iterator[str]:
    """The ids of the controls that Enter may start on, the most obvious first."""
    controls = [
        one for one in page.parts() if isinstance(one, Button | parts.TextField | parts.Rows)
    ]
    yield from (one.id for one in controls if one.first)
    yield from filter(None, [first_field(page), main_id(page)])
    inner = list(Page("", body=page.body).parts())
    yield from (one.id for one in inner if isinstance(one, parts.Map))
    yield from (one.id for one in inner if isinstance(one, Button) and one.kind != "minor")
    yield from (one.id for one in inner if isinstance(one, parts.Rows))
    yield "back"


def _has_chosen(group: Group) -> bool:
    return any(isinstance(one, Button) and one.chosen and one.enabled for one in group.parts)


def first_field(page: Page) -> str | None:
    """The id of a form's first field, or None where the page is no form.

    Trackers in a ledger and wares in a shop make no form. A text that is filled in comes last, as
    it would take the next key for a letter.
    """
    if page.pasted or not any(_fields(page.body, in_a_form=False)):
        return None
    filled = {one.id for one in page.parts() if isinstance(one, parts.TextField) and one.value}
    return min(_fields(page.body, in_a_form=True), key=filled.__contains__)


def _fields(shown: Sequence[Part], *, in_a_form: bool) -> Iterator[str]:
    """Options are a field under a label, and in a form also if one of them is chosen."""
    is_labelled = False
    for part in shown:
        match part:
            case parts.TextField():
                yield part.id
            case parts.Stepper():
                yield (part.number if isinstance(part.number, Button) else part.more).id
            case Button(enabled=True) if part.checked is not None or part.arrow == "down":
                yield part.id
            case Group(vacant=False, layout="tiles" | "row") if is_labelled or (
                in_a_form and _has_chosen(part)
            ):
                options = [one for one in part.parts if isinstance(one, Button) and one.enabled]
                yield from (one.id for one in sorted(options, key=lambda one: not one.chosen))
            case Group(vacant=False) if part.layout not in ("ledger", "due"):
                yield from _fields(part.parts, in_a_form=in_a_form)
            case parts.Beside():
                yield from _fields([part.main], in_a_form=in_a_form)
        is_labelled = isinstance(part, parts.Text) and part.kind == "label"
