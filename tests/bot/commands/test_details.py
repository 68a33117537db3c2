def labels(reply):
    return [button.label for row in reply.buttons for button in row]


async def test_there_is_one_row_of_tools_and_the_source_is_behind_it(me):
    reply = await me.send("/jname Jeanx")
    assert len(reply.buttons) == 2 and labels(reply)[-3:] == ["Card", "Explain", "More…"]
    more = await me.press(reply, "More")
    assert more.private and more.text.endswith("\nSource: dictionary spelling (school.tsv)")
    assert labels(more)[:4] == ["Forms", "How to write it", "Kanji", "Save as mine"]


async def test_explain_teaches_and_the_rules_are_one_press_further(me):
    lesson = await me.press(await me.send("/jname Chris"), "Explain")
    assert lesson.private and lesson.text.split("\n")[3:] == [
        "Chris → ク・リ・ス",
        "ch-ri-s → ku-ri-su",
        "",
        "• Japanese has no lone consonants except N, so a consonant on its own takes a vowel."
        " (ch → ク, s → ス)",
    ]
    assert "How I got クリス:" in (await me.press(lesson, "Show the rules")).text
