"""Take docs/screen.png: the GM's screen on the bundled town, with two people picked."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent / "tests"))
from serving import button, chromium, serving, visit  # noqa: E402

with (
    tempfile.TemporaryDirectory() as folder,
    serving(folder, "town") as server,
    chromium() as browser,
):
    page = visit(browser.new_page(viewport={"width": 1280, "height": 800}), server.links["GM"])
    for name in ("Silas Crane", "Hob Tarrow"):
        button(page, name).click()
    page.mouse.move(0, 0)
    page.locator(".way").first.wait_for()
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, dither=Image.Dither.NONE).save(DOCS / "screen.png", optimize=True)
