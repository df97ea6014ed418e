from xml.etree import ElementTree

import pytest

from dcode.ui.kit.charts import Scale
from dcode.ui.kit.sheet import Sheet


@pytest.mark.parametrize(
    ("scale", "ticks"),
    [
        (Scale.of_chances(0.3), [(0, "0%"), (33.33, "10%"), (66.67, "20%"), (100, "30%")]),
        (Scale.round(-900, 1800), [(0, "-1,000"), (33.33, "0"), (66.67, "1,000"), (100, "2,000")]),
        (Scale(15, 35, 10), [(25, "20"), (75, "30")]),
    ],
)
def test_ticks_are_round_numbers_that_lie_on_the_axis(scale, ticks):
    assert scale.ticks == ticks


def test_a_key_that_is_too_long_for_a_phone_goes_on_to_a_second_line():
    sheet = Sheet(280)
    sheet.key([("", "Strongest next: 1,234,567,890 checks"), ("", "Other")])
    lines = ElementTree.fromstring(sheet.svg).findall("{*}text")
    assert [line.text for line in lines] == ["Strongest next: 1,234,567,890", "checks", "Other"]
    assert len({line.get("y") for line in lines}) == 3
