"""Whether what a player needs is on the screen. With SCREENSHOTS set to a folder, each view is saved there."""

import os
from pathlib import Path

SIZES = {
    "small-phone": (360, 640),
    "phone": (390, 844),
    "phone-sideways": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
}

AT_THE_TABLE = Path(__file__).with_suffix(".js").read_text()


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(requestAnimationFrame)")


def faults_at_every_size(page, view, finder=AT_THE_TABLE):
    """Leaves the page at desktop size."""
    faults = []
    for name, size in SIZES.items():
        resize(page, size)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{view}-{name}.png"))
        faults += [f"{view}, {name}: {fault}" for fault in page.evaluate(finder)]
    return faults
