import pytest

from worksheet.data.generate import Request
from worksheet.errors import WorksheetError


@pytest.mark.parametrize(
    ("settings", "option", "reason"),
    [
        ({"points": 2}, "points", "from 3 to 60, not 2"),
        ({"points": 61}, "points", "from 3 to 60, not 61"),
        ({"points": 4, "shape": "curve"}, "points", "--shape curve needs --points 5 or more"),
        ({"points": 3, "clean": True}, "points", "--numbers clean needs --points from 4 to 20"),
        ({"points": 21, "clean": True}, "points", "--numbers clean needs --points from 4 to 20"),
        ({"target_r": 1.0}, "target_r", "from -0.99 to 0.99"),
        ({"target_r": float("nan")}, "target_r", "from -0.99 to 0.99"),
        ({"target_r": 0.8, "direction": "falling"}, "target_r", "0.8 is rising, but --direction is falling"),
        ({"shape": "none", "strength": "strong"}, "shape", "Leave out --strength"),
        ({"shape": "none", "target_r": 0.5}, "shape", "Leave out --target-r"),
    ],
)
def test_impossible_settings_are_refused_with_the_reason(settings, option, reason):
    with pytest.raises(WorksheetError, match=reason) as refusal:
        Request(**settings)
    assert refusal.value.option == option


@pytest.mark.parametrize(("target", "direction"), [(0.4, "rising"), (-0.4, "falling"), (0, None)])
def test_the_sign_of_a_target_sets_the_direction(target, direction):
    assert Request(target_r=target).needed_direction == direction
