"""Every flow, through a real process, on both platforms."""

import asyncio
import csv
import io
import json

import pytest
from openpyxl import Workbook, load_workbook
from PIL import Image

from tests.fakes.base import Upload, User, ids
from tests.fakes.process import operator

pytestmark = pytest.mark.asyncio(loop_scope="session")


def first_line(message):
    return message.text.split("\n")[0]


def alternative(message):
    return next(label for label, data in message.buttons.items() if data.startswith("a:"))


def picture(message):
    return Image.open(io.BytesIO(message.file.data))


def table(message):
    if message.file.name.endswith(".xlsx"):
        return [list(row) for row in load_workbook(io.BytesIO(message.file.data)).active.values]
    text = message.file.data.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=";" if "Seat;" in text else ","))


@pytest.mark.parametrize("group", [None, 5])
async def test_a_name(chat, group):
    reply = await chat.command(User(group=group), "jname", "Michael")
    assert first_line(reply) == "マイケル"
    assert "maikeru" in reply.text
    assert "A usual spelling" in reply.text
    assert not (reply.private or reply.deferred)


async def test_a_full_name_and_a_guess(chat):
    assert first_line(await chat.command(User(), "jname", "John Smith")) == "ジョン・スミス"
    assert "Check" in (await chat.command(User(), "jname", "Zorblatina")).text


async def test_hints(chat):
    assert first_line(await chat.command(User(), "jname", "Jean", lang="fr")) == "ジャン"
    reply = await chat.command(User(), "jname", "Xyz", sounds="MAH-ree")
    assert first_line(reply).startswith("マ")


async def test_display_names(chat):
    emma, nolan = User("Emma", group=5), User("Nolan", group=5)
    assert first_line(await chat.command(emma, "jname")) == "エマ"
    assert first_line(await chat.ask_about(emma, nolan)) == "ノーラン"


@pytest.mark.parametrize(("text", "cause"), [("a" * 101, "100"), ("សុខា", "Khmer")])
async def test_unreadable_names(chat, text, cause):
    reply = await chat.command(User(), "jname", text)
    assert cause in reply.text
    assert not reply.buttons


async def test_help(chat):
    reply = await chat.command(User(group=5, admin=True), "help")
    assert all(f"/{name}" in reply.text for name in ("jname", "jme", "jfix", "jlist"))
    assert "/reload" not in reply.text


@pytest.mark.parametrize(
    "name",
    [
        "@everyone <@1> <#2> @here",
        "**Bo** _b_ ~~c~~ ||d|| \\e",
        "`Al` ```x``` <b>y</b> &amp;",
        "😀 Ann /reload [a](https://b.example)",
    ],
)
async def test_markup_stays_text_through_buttons(chat, name):
    user = User(group=5)
    reply = await chat.command(user, "jname", name)
    assert name in reply.text
    assert name in (await chat.press(user, reply, "Card")).text
    assert first_line(reply) in (await chat.press(user, reply, "Explain")).text


async def test_the_longest_name_has_working_buttons(chat):
    user = User()
    reply = await chat.command(user, "jname", "Michael " * 12 + "Emma")
    changed = await chat.press(user, reply, alternative(reply))
    assert changed.edited
    assert first_line(changed) != first_line(reply)
    for label in ("Forms", "Explain", "Save", "Card", "How to write"):
        assert "wrong" not in (await chat.press(user, changed, label)).text


async def test_an_alternative_updates_the_message_and_later_buttons(chat):
    user = User()
    reply = await chat.command(user, "jname", "Jean")
    label = alternative(reply)
    changed = await chat.press(user, reply, label)
    assert changed.edited
    assert first_line(changed) == label.split()[0]
    assert first_line(await chat.press(user, changed, "Card")) == first_line(changed)


async def test_a_stranger_changes_nothing(chat):
    asker, stranger = User("Nolan", group=5), User(group=5, admin=True)
    reply = await chat.command(asker, "jname", "Jean")
    more = await chat.press(asker, reply, "More")
    for message, label in [(reply, alternative(reply)), (more, "Save")]:
        refusal = await chat.press(stranger, message, label)
        assert "only for the person who asked" in refusal.text
        assert refusal.private
        assert not refusal.edited
    assert "no saved spelling" in (await chat.command(asker, "jme")).text


async def test_forms_and_explanation(chat):
    user = User()
    reply = await chat.command(user, "jname", "Michael")
    forms = await chat.press(user, reply, "Forms")
    assert "まいける" in forms.text
    assert "ﾏｲｹﾙ" in forms.text
    guess = await chat.command(user, "jname", "Zorblatina")
    lesson = await chat.press(user, guess, "Explain")
    assert "Japanese has no L" in lesson.text
    assert "Clean-up" in (await chat.press(user, lesson, "Show the rules")).text


async def test_suggestions(chat):
    assert (await chat.suggest(User(), "Michael"))[0].startswith("マイケル")
    assert (await chat.suggest(User("Emma"), ""))[0].startswith("エマ")
    assert await chat.suggest(User(), "a" * 101) == []
    assert await chat.suggest(User(), "Strzygwdx " * 10)


async def test_saving_and_forgetting(chat):
    user = User("Emma", group=5)
    assert "エンマ" in (await chat.command(user, "jme", "enma")).text
    assert first_line(await chat.command(user, "jname")) == "エンマ"
    assert first_line(await chat.ask_about(User(group=5), user)) == "エンマ"
    assert first_line(await chat.command(User(), "jname", "Emma")) == "エマ"
    await chat.press(user, await chat.command(user, "jname", "Nolan"), "Save")
    assert "ノーラン" in (await chat.command(user, "jme")).text
    assert "Forgotten" in (await chat.command(user, "jme", action="forget")).text
    assert first_line(await chat.command(user, "jname")) == "エマ"


async def test_corrections_hold_in_one_place_and_are_for_admins(chat):
    admin = User(group=next(ids), admin=True)
    member = User(group=admin.group)
    assert "admins" in (await chat.command(member, "jfix", "Emma = エンマ")).text
    assert "Corrected" in (await chat.command(admin, "jfix", "Emma = エンマ")).text
    assert first_line(await chat.command(member, "jname", "Emma")) == "エンマ"
    assert first_line(await chat.command(User(group=5), "jname", "Emma")) == "エマ"

    listing = await chat.command(admin, "jfix", action="list")
    assert "Emma = エンマ" in listing.text
    admin.admin = False
    assert "admins" in (await chat.press(admin, listing, "Remove")).text
    admin.admin = True
    emptied = await chat.press(admin, listing, "Remove")
    assert emptied.edited
    assert not emptied.buttons
    assert first_line(await chat.command(member, "jname", "Emma")) == "エマ"


async def test_reload_is_for_operators(chat):
    assert "operators" in (await chat.command(User(admin=True), "reload")).text


async def test_reload_swaps_for_both_and_survives_a_broken_file(bot, chat, discord, telegram):
    custom = bot.folder / "custom.yaml"
    custom.write_text(f"names:\n  Quux{chat.name}: クー\n")
    assert "Names added" in (await chat.command(operator(), "reload")).text
    custom.write_text("names:\n  Good: グッド\n  Bad: 123\n")
    assert "custom.yaml, line 3" in (await chat.command(operator(), "reload")).text
    custom.write_text("")
    for each in (discord, telegram):
        assert first_line(await each.command(User(), "jname", f"Quux{chat.name}")) == "クー"


async def test_uploaded_rules(chat):
    upload = Upload("custom.yaml", "names:\n  Emma: エンマ\n".encode())
    assert "Stored" in (await chat.command(operator(), "reload", file=upload)).text
    assert first_line(await chat.command(User(), "jname", "Emma")) == "エンマ"
    assert (await chat.command(operator(), "reload", action="download")).file.data == upload.data
    assert "Rolled back" in (await chat.command(operator(), "reload", action="rollback")).text
    assert first_line(await chat.command(User(), "jname", "Emma")) == "エマ"


async def test_pictures(chat):
    user = User()
    reply = await chat.command(user, "jname", "Emma")
    card = await chat.press(user, reply, "Card")
    upright = await chat.press(user, card, "Vertical")
    assert picture(card).width > picture(card).height
    assert picture(upright).width < picture(upright).height
    seal = await chat.press(user, card, "Seal")
    assert (await chat.press(user, seal, "SVG")).file.data.startswith(b"<svg")
    sheet = await chat.press(user, reply, "How to write")
    assert picture(sheet).format == "PNG"
    assert picture(await chat.press(user, sheet, "Animate")).n_frames > 1


async def test_kanji(chat):
    user = User()
    offer = await chat.press(user, await chat.command(user, "jname", "Michael"), "Kanji")
    assert "ornament" in offer.text
    choices = await chat.press(user, offer, "Swap")
    label = next(iter(choices.buttons))
    swapped = await chat.press(user, choices, label)
    assert swapped.edited
    assert swapped.text.split("\n")[2].startswith(label[0])
    card = await chat.press(user, swapped, "Card")
    assert card.text.split("\n")[2] == swapped.text.split("\n")[2]
    assert picture(card).format == "PNG"


async def test_a_pasted_class_list_and_its_desk_cards(chat):
    user = User()
    reply = await chat.command(user, "jlist", "Emma, Nolan, Emma")
    spellings = [next(c for c in row if c in ("エマ", "ノーラン")) for row in table(reply)[1:]]
    assert spellings == ["エマ", "ノーラン", "エマ"]
    assert (await chat.press(user, reply, "A4")).file.data.startswith(b"%PDF")


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
async def test_an_attached_class_list(chat, kind):
    data = b"\xef\xbb\xbfSeat;Name\n1;Michael\n"
    if kind == "xlsx":
        workbook, buffer = Workbook(), io.BytesIO()
        workbook.active.append(["Seat", "Name"])
        workbook.active.append(["1", "Michael"])
        workbook.save(buffer)
        data = buffer.getvalue()
    reply = await chat.command(User(), "jlist", file=Upload(f"class.{kind}", data))
    assert table(reply)[1][:3] == ["1", "Michael", "マイケル"]


async def test_an_oversized_list_is_refused_unread(chat):
    downloads = chat.count("GET /file")
    reply = await chat.command(User(), "jlist", file=Upload("big.csv", b"Emma\n" * 300_000))
    assert "1 MB" in reply.text
    assert chat.count("GET /file") == downloads


async def test_one_person_is_slowed_down_alone(chat):
    greedy = User()
    replies = await asyncio.gather(*(chat.command(greedy, "jname", "Emma") for _ in range(80)))
    assert any("Slow down" in reply.text for reply in replies)
    assert first_line(await chat.command(User(), "jname", "Emma")) == "エマ"


async def test_no_name_or_token_reaches_the_log_the_metrics_or_the_disk(bot, chat):
    user = User("Quixotia")
    await chat.press(user, await chat.command(user, "jname", "Quixotia"), "Explain")
    _, metrics = await bot.get("/metrics")
    assert 'jname_requests_total{command="jname",outcome="ok"}' in metrics
    assert f'jname_connected{{to="{chat.name}"}} 1.0' in metrics
    stored = (bot.folder / "jname.db").read_bytes().decode(errors="ignore")
    for text in (bot.log, metrics, stored):
        assert "quixotia" not in text.lower()
        assert "secret" not in text


async def test_health(bot):
    status, body = await bot.get("/healthz")
    assert status == 200
    assert json.loads(body) == dict.fromkeys(["discord", "telegram", "database"], "connected")


async def test_options_with_hyphens(chat):
    options = {"given-only": True, "v-as": "v"}
    assert "オリヴィア\n" in (await chat.command(User(), "jname", "Olivia Smith", **options)).text
