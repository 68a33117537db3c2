import pytest

from jname.bot.messages import Press
from jname.bot.replies.buttons import owner_tag


@pytest.mark.parametrize(
    ("code", "argument", "answer"),
    [
        ("p", "8C", "out of date"),
        ("e", "", "out of date"),
        ("f", "", "じゃん"),
        ("s", "", "Saved: ジャン"),
        ("c", "", "ジャン\njan · Jean"),
        ("w", "", "ジャン\njan · Jean"),
        ("k", "", "ジャン\njan · Jean"),
    ],
)
async def test_a_released_button_works_or_is_out_of_date(bot, me, code, argument, answer):
    text = "ジャン\njan · Jean\ndictionary spelling (jname's list)\nLanguage: French"
    data = f"{code}:{owner_tag(me.caller)}:{argument}"
    assert answer in (await bot.dispatcher.press(Press(me.caller, data, text))).text
