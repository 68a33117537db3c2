async def test_start_greets_with_the_newcomers_own_name(bot, me):
    reply = await me.send("/start")
    assert reply.text.startswith("ノーラン\n") and "Welcome!" in reply.text
    assert "のーらん" in (await me.press(reply, "Forms")).text
    nameless = await bot.user(name="🙂").send("/start")
    assert nameless.text.startswith("Welcome!") and not nameless.buttons


async def test_help_lists_only_what_the_caller_may_use(bot, me):
    async def listed(user):
        text = (await user.send("/help")).text
        return [command for command in ("/jme", "/jfix", "/reload") if command in text]

    assert await listed(me) == ["/jme"]
    assert await listed(bot.user(admin=True)) == ["/jme", "/jfix"]
    assert await listed(bot.operator()) == ["/jme", "/reload"]
