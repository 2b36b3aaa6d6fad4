"""Cards to print and cut out, as one page of HTML that needs nothing else."""

from collections.abc import Callable, Iterable

from jinja2 import Environment

from ...graph.cast import Cast

SheetRows = Callable[[Cast, str], dict[str, str]]
"""Gives a character's sheet as text under headings."""

_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{{ title }}</title>
<style>
@page { margin: 10mm }
body { margin: 0; font: 8.5pt/1.3 system-ui, sans-serif; color: #111 }
main { display: grid; grid-template-columns: repeat(auto-fill, 92mm); gap: 3mm }
article { box-sizing: border-box; min-height: 62mm; padding: 3mm; border: .3mm solid #555;
  border-radius: 2mm; break-inside: avoid; overflow-wrap: anywhere }
h2 { margin: 0; font-size: 13pt }
header { margin-bottom: 1.5mm; padding-bottom: 1mm; border-bottom: .3mm solid #555 }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .5mm 2mm; margin: 0 }
dt { font-weight: 600 }
dd { margin: 0; white-space: pre-line }
@media screen { body { margin: 5mm } }
</style>
<main>
{% for name, concept, rows in cards %}
<article>
<header><h2 dir="auto">{{ name }}</h2><i>{{ concept }}</i></header>
<dl>
{% for heading, text in rows.items() if heading != "To review" %}
<dt>{{ heading }}</dt><dd>{{ text }}</dd>
{% endfor %}
</dl>
</article>
{% endfor %}
</main>
</html>
"""


def cards_html(cast: Cast, rows: SheetRows, names: Iterable[str]) -> str:
    page = Environment(autoescape=True, trim_blocks=True).from_string(_PAGE)
    cards = ((name, cast.sheet(name).concept, rows(cast, name)) for name in names)
    return page.render(title=cast.setting.title or "Cards", cards=cards)
