import re
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "engine.md"


def test_the_manuals_examples_print_what_the_manual_says(capsys):
    examples = re.findall(r"```python\n(.*?)```.*?```text\n(.*?)```", MANUAL.read_text("utf-8"), re.S)
    assert examples
    for code, output in examples:
        exec(code, {})
        assert capsys.readouterr().out == output
