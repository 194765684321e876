import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "engine.md"


def test_the_manuals_example_prints_what_the_manual_says(capsys):
    code, output = re.search(
        r"```python\n(.*?)```.*?```text\n(.*?)```", MANUAL.read_text("utf-8"), re.S
    ).groups()
    exec(code, {})
    assert capsys.readouterr().out == output
