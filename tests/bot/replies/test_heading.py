from jname.bot.messages import Reply
from jname.bot.replies.heading import ShownName
from jname.bot.replies.writing_options import WritingOptions
from jname.core import Order, VAs


def test_every_hint_is_read_back_whatever_follows_it(converter):
    writing = WritingOptions(Order.FAMILY_FIRST, True, VAs.B)
    shown = ShownName(
        "ジャン", "↳ Jean · lang:de", "fr", "ZHAHN lang:es sounds:", "BR", "pt", writing
    )
    for each in (shown, ShownName("ジャン", "Jean")):
        top = Reply(each.heading(converter)).text
        assert ShownName.read(top, converter) == each
        assert ShownName.read(f"{top}\nLeído en francés.\n↳ lang:it", converter) == each
