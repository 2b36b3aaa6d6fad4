"""The few pieces that every screen is made of. All text goes in as text, never as markup."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from ...rules.errors import SuasionError
from ...rules.words import capital

Fields = dict[str, str]


def tag(name: str, text: object = "", /, **attributes: Any) -> ui.element:
    """An HTML element. `name` may have classes after it, as in CSS: `p.aside`."""
    html, *classes = name.split(".")
    element = TextElement(tag=html, text=str(text)) if text != "" else ui.element(html)
    element.props.update({k.replace("_", "-"): v for k, v in attributes.items() if v is not None})
    return element.classes(" ".join(classes))


def handler(
    act: Callable[..., object], refuse: Callable[[str], object] | None = None
) -> Callable[..., None]:
    """Do something, draw this browser's page again, and say why if it was refused."""
    client = ui.context.client

    def handle(event: Any) -> None:
        with client:
            refusal = ""
            try:
                act(event)
            except SuasionError as error:
                refusal = capital(error)
            client.storage["draw"]()
            if refusal and refuse:
                refuse(refusal)
            elif refusal:
                say(refusal, "refusal")

    return handle


def say(text: str, kind: str = "") -> None:
    ui.notify(text, classes=f"notice {kind}", position="top", timeout=9000 if kind else 3000)


def button(label: str, act: Callable[[], object], kind: str = "", **attributes: Any) -> ui.element:
    element = tag(f"button.{kind}", label, type="button", data_sends=True, **attributes)
    return element.on("click", handler(lambda _: act()), [])


def form(
    submit: Callable[[Fields], object],
    kind: str = "",
    on: str = "submit",
    keep: str = "",
    changed: Callable[[Fields], object] | None = None,
) -> ui.element:
    """What is typed stays in the browser until it is sent. A refusal shows in the form itself.

    With a name to `keep` it under, what is typed outlives the form, until it has been accepted.
    """
    element = tag(f"form.{kind}", autocomplete="off", data_keep=keep or None)
    refusals: list[ui.element] = []

    def receive(event: Any) -> None:
        while refusals:
            refusals.pop().delete()
        submit({name: str(value).strip() for name, value in event.args.items()})
        if keep:
            forget_typed(keep)

    def refuse(why: str) -> None:
        if element.is_deleted:
            return say(why, "refusal")
        with element:
            return refusals.append(tag("p.refusal", why, role="alert"))

    send = "(e) => emit(Object.fromEntries(new FormData(e.currentTarget, e.submitter)))"
    if changed:
        element.on("change", handler(lambda event: changed(event.args)), js_handler=send)
    return element.on(f"{on}.prevent", handler(receive, refuse), js_handler=send)


def forget_typed(keep: str) -> None:
    ui.run_javascript(f"forgetTyped({json.dumps(keep)})")


def field(
    label: str, name: str, value: object = "", kind: str = "input", **attributes: Any
) -> None:
    with tag("label.field"):
        tag("span", label)
        tag(kind, name=name, defaultValue=str(value), **attributes)


def menu(
    label: str, name: str, options: Mapping[str, str] | Iterable[str], chosen: str = ""
) -> None:
    labels = options if isinstance(options, Mapping) else {each: each for each in options}
    with tag("label.field"):
        tag("span", label)
        with tag("select", name=name, aria_label=label):
            for value, text in labels.items():
                tag("option", text, value=value, defaultSelected=value == chosen)


def tick(label: str, name: str, is_on: bool = False) -> None:
    with tag("label.tick"):
        tag("input", type="checkbox", name=name, defaultChecked=is_on)
        tag("span", label)


def tabs(names: Iterable[str], current: str, go: Callable[[str], object]) -> None:
    for name in names:
        here = "page" if name == current else None
        button(name, lambda name=name: go(name), "tab", aria_current=here)  # type: ignore[misc]


def pips(label: str, left: int, most: int) -> None:
    with tag("div.pips"):
        tag("span", label)
        tag("b", f"{left}/{most}")
        tag("i", aria_hidden="true").style(f"--left: {left}; --most: {most}")


def bar(share: float, kind: str = "") -> None:
    tag(f"i.bar.{kind}", aria_hidden="true").style(f"--share: {share:.4f}")


def modifiers(parts: Iterable[tuple[str, float]]) -> None:
    with tag("dl.modifiers"):
        for what, amount in parts:
            tag("dt", f"{amount:+g}".replace("-", "\N{MINUS SIGN}") if amount else "0")
            tag("dd", capital(what))


class Panel:
    """A part of the page that is drawn again only when what it shows has changed."""

    def __init__(self, name: str, **attributes: Any) -> None:
        self.element = tag(name, **attributes)
        self._shown: object = None

    def show(self, draw: Callable[..., object], *shown: Any, as_of: object = None) -> None:
        if (draw, shown, as_of) != self._shown:
            self._shown = draw, shown, as_of
            with self.element.clear():
                draw(*shown)

    def hide(self) -> None:
        self._shown = None
        if self.element.default_slot.children:
            self.element.clear()


def listed(typed: str) -> list[str]:
    """What was typed in one field, with commas between."""
    return [each.strip() for each in typed.split(",") if each.strip()]
