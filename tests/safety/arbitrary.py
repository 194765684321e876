"""What a person, a broken page or a script might put in any field."""

from hypothesis import strategies as st

AWKWARD = [
    *(
        "",
        " ",
        "\0",
        "a\0b",
        "\r\nSet-Cookie: a=b",
        "-1",
        "0",
        "1.5",
        "1e999",
        "NaN",
        "²",
        "٣",
        "%",
        "../..",
        "ﷺ" * 20,
    ),
    *(str(number) for number in (2**15, 2**31, 2**63, -(2**63) - 1, 10**30)),
    *("9" * 5000, "x" * 5000, "<b>'\"", "0001-01-01T00:00", "9999-12-31", "a\0@example.org"),
]
texts = st.sampled_from(AWKWARD) | st.text(max_size=30) | st.integers().map(str)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
