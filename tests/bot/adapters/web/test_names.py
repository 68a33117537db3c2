"""One name, from start to finish in Chromium."""

import pytest
from playwright.sync_api import expect

from jname.bot import voice

MARKUP = "<img src=x onerror=alert(1)>Emma</p>\"'&amp;"


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_name_is_answered_as_it_is_typed_and_can_be_copied_and_shared(visit, server):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    page.keyboard.type("Michael")
    expect(page.locator(".katakana")).to_have_text("マイケル")
    expect(page.locator(".romaji")).to_have_text("maikeru")
    expect(page.locator(".trust")).to_contain_text("A usual spelling")
    expect(page.locator("#announcer")).to_contain_text("マイケル")
    assert not any("Mich" in address for address in [*addresses, page.url])
    for control, copied in (("#copy", "マイケル"), ("#share", f"{server.url}?name=Michael")):
        page.click(control)
        expect(page.locator(control)).to_have_attribute("data-done", "Copied")
        assert page.evaluate("navigator.clipboard.readText()") == copied
    page.fill("#name-field", "???")
    expect(page.locator(".refusal")).to_contain_text("no letters")


def test_the_language_picker_the_options_and_the_alternatives_change_the_answer(visit):
    page = visit("?name=Jean+Dupont")
    picker, katakana = page.locator("#ask [name=lang]"), page.locator(".katakana")
    expect(picker.locator("option:checked")).to_have_text("Automatic: French")
    page.fill("#name-field", "Michael")
    picker.select_option("de")
    expect(katakana).to_have_text("ミヒャエル")
    page.locator(".alternatives a", has_text="マイケル").click()
    expect(katakana).to_have_text("マイケル")
    link(page, "Forms").click()
    expect(page.locator("#panel")).to_contain_text("まいける")
    page.click("#ask summary")
    page.fill("[name=sounds]", "MEE-kah")
    expect(katakana).to_contain_text("ミーカ")


def test_each_tool_opens_under_the_answer(visit):
    page = visit("?name=Emma")
    panel, picture = page.locator("#panel"), page.locator("#panel img")
    link(page, "Explain").click()
    link(page, "Show the rules").click()
    expect(panel.locator("pre")).to_contain_text("Emma → エマ")
    link(page, "How to write it").click()
    link(page, "Animate it").click()
    expect(link(page, "Download strokes.gif")).to_be_visible()
    link(page, "Card").click()
    link(page, "Vertical").click()
    expect(picture).to_have_js_property("naturalWidth", 750)
    link(page, "PDF file").click()
    with page.expect_download() as download:
        link(page, "Download card.pdf").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")

    link(page, "Kanji").click()
    panel.get_by_role("link", name="Swap").first.click()
    expect(panel).to_contain_text("Keep")
    other = panel.get_by_role("link").first
    swapped = other.text_content()[0]
    other.click()
    expect(panel.locator("strong").first).to_contain_text(swapped)
    link(page, "Vertical card").click()
    assert swapped in picture.get_attribute("alt")


@pytest.mark.skipif(not voice.is_installed(), reason="the voice extra is not installed")
def test_the_name_is_played(visit):
    page = visit("?name=Emma")
    link(page, "Listen").click()
    expect(page.locator("audio")).to_have_js_property("ended", True)


def test_the_keyboard_alone_is_enough(visit):
    page = visit()
    page.keyboard.type("Michael lang:de")
    expect(page.locator(".katakana")).to_have_text("ミヒャエル")

    def tab_to(text):
        for _ in range(12):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent").strip().startswith(text):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab does not reach {text}")

    tab_to("マイケル")
    expect(page.locator("#copy")).to_be_focused()
    tab_to("Explain")
    expect(page.locator("#panel")).to_contain_text("マイ")
    tab_to("Show the rules")
    expect(page.locator("#panel")).to_be_focused()


def test_an_ime_is_left_alone_until_it_has_finished_but_a_phones_keyboard_is_not(visit):
    page = visit()
    ime, asked = page.context.new_cdp_session(page), []
    page.on("request", lambda request: asked.append(request.post_data or ""))

    def compose(text):
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        ime.send("Input.imeSetComposition", {"text": text, **ends})

    for text in ("ｙ", "や", "やｍ", "やまだ"):
        compose(text)
    ime.send("Input.insertText", {"text": "やまだ"})
    expect(page.locator(".katakana")).to_have_text("ヤマダ")
    assert page.input_value("#name-field") == "やまだ"
    assert all("やまだ" in body for body in asked if body)
    page.fill("#name-field", "")
    compose("Emma")
    expect(page.locator(".katakana")).to_have_text("エマ")


def test_a_late_answer_does_not_replace_a_newer_one(visit):
    page = visit()
    # Its first answer is held back where aborting the request can no longer stop it.
    page.evaluate("""() => {
        const text = Response.prototype.text;
        Response.prototype.text = async function () {
            Response.prototype.text = text;
            const html = await text.call(this);
            document.title = "held";
            await new Promise((resolve) => { window.release = resolve; });
            return html;
        };
    }""")
    page.fill("#name-field", "Emma")
    expect(page).to_have_title("held")
    page.fill("#name-field", "Michael")
    expect(page.locator(".katakana")).to_have_text("マイケル")
    page.evaluate("release() ?? new Promise(requestAnimationFrame)")
    assert page.text_content(".katakana") == "マイケル"


def test_a_lost_server_is_said_to_be_lost_and_enter_tries_again(visit):
    page = visit("?name=Emma")
    page.route("**/page/name", lambda route: route.abort(), times=1)
    page.fill("#name-field", "Michael")
    expect(page.locator("#answer")).to_contain_text("can't reach the server")
    page.keyboard.press("Enter")
    expect(page.locator(".katakana")).to_have_text("マイケル")


def test_all_of_it_works_with_scripts_off(visit):
    page = visit("?name=Emma", java_script_enabled=False)
    expect(page.locator(".katakana")).to_have_text("エマ")
    expect(page.locator("#copy")).to_be_hidden()
    page.fill("#name-field", "Michael")
    page.select_option("#ask [name=lang]", "de")
    page.keyboard.press("Enter")
    page.locator(".alternatives a", has_text="マイケル").click()
    link(page, "Card").click()
    link(page, "Seal").click()
    expect(page.locator("#panel")).to_contain_text("register a seal")
    assert "マイケル" in page.get_attribute("#panel img", "alt")


def test_markup_in_a_name_stays_text(visit):
    page = visit()
    page.fill("#name-field", f"{MARKUP} = ema")
    expect(page.locator(".typed")).to_have_text(MARKUP)
    page.goto(page.locator("#share").evaluate("link => link.href"))
    expect(page.locator(".typed")).to_have_text(MARKUP)
    link(page, "Explain").click()
    expect(page.locator("#panel")).to_contain_text("エ・マ")
    assert page.input_value("#name-field").startswith(MARKUP)
    assert page.locator("main img").count() == 0


def test_a_japanese_phone_gets_japanese_that_fits_its_screen(visit):
    name = "Maria+Guadalupe+Fernandez-Villanueva+Wolfeschlegelsteinhausenbergerdorff"
    page = visit(f"?name={name}&tool=f", locale="ja-JP", viewport={"width": 320, "height": 600})
    expect(page.locator("h1").first).to_have_text("名前をカタカナに")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    assert page.evaluate("document.fonts.load('1em \"jname Mincho\"', 'マ').then(f => f.length)")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
