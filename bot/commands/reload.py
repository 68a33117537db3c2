"""/reload: reread the rules, and upload, download or roll back a custom.yaml."""

from collections import Counter
from collections.abc import Iterable, Iterator

from jname.bot.commands.attachments import download
from jname.bot.dispatch.context import Context
from jname.bot.dispatch.syntax import split_action
from jname.bot.edition import Edition
from jname.bot.messages import Attachment, File, Refusal, Reply, Request
from jname.bot.replies.layout import bold, clip, one_line, spans
from jname.bot.store import Overtaken, Unavailable
from jname.core import Document, RulesError
from jname.core.translation import N_, _, numeral

ACTIONS = ("download", "rollback")
_EXAMPLES = 5
_OVERTAKEN = N_(
    "Nothing was rolled back: someone else has just changed the rules. "
    "/reload download shows the upload that is in force now."
)


async def reload(context: Context, request: Request) -> Reply:
    action, rest = split_action(request.options, "action", ACTIONS)
    if rest or (action and request.attachment):
        raise Refusal(
            _("Send /reload alone or with a file, or /reload download or /reload rollback.")
        )
    if action == "download":
        return await _download(context)
    try:
        async with context.rulebook.changing:
            if request.attachment:
                return await _upload(context, request.attachment)
            return await (_roll_back(context) if action else _reread(context))
    except RulesError as error:
        message = _("Nothing changed: the old rules are still serving.")
        raise Refusal(f"{message}\n{error}") from None


async def _reread(context: Context) -> Reply:
    edition, note = await context.rulebook.read(context.store.rules.upload), ""
    try:
        await context.store.announce_reload()
    except Unavailable as error:
        note = _("The database is {trouble}, so only this process has reloaded.")
        note = note.format(trouble=_(error.trouble))
    return _adopt(context, edition, _("Reloaded"), note)


async def _upload(context: Context, attachment: Attachment) -> Reply:
    context.require_lasting_storage()
    name = f"{clip(one_line(attachment.name), 60)} (uploaded)"
    upload = Document.decode(name, await download(attachment))
    edition = await context.rulebook.read(upload)
    await context.store.announce_reload(upload)
    return _adopt(context, edition, _("Stored and reloaded"), _("/reload rollback undoes this."))


async def _roll_back(context: Context) -> Reply:
    await context.store.refresh()
    seen = context.store.rules
    if not (dropped := seen.upload):
        raise Refusal(_("There is no upload to roll back."))
    edition = await context.rulebook.read(await context.store.previous_upload())
    try:
        await context.store.roll_back(seen)
    except Overtaken:
        raise Refusal(_(_OVERTAKEN)) from None
    if edition.upload:
        title = _("Rolled back to the upload before")
    else:
        title = _("Rolled back to the file on disk alone")
    file = File("rolled-back.yaml", dropped.text.encode())
    return _adopt(context, edition, title, _("The file holds what was dropped."), file)


async def _download(context: Context) -> Reply:
    await context.store.refresh()
    if not (upload := context.store.rules.upload):
        raise Refusal(_("Nothing is uploaded. Attach a custom.yaml to /reload to store one."))
    file = File("custom.yaml", upload.text.encode())
    return Reply(
        spans(_("This is the upload in force. Edit it and attach it to /reload.")), file=file
    )


def _adopt(
    context: Context, edition: Edition, title: str, note: str, file: File | None = None
) -> Reply:
    lines = [*_changes(context.edition, edition)] or [_("Nothing has changed.")]
    context.rulebook.adopt(edition)
    return Reply(spans(bold(title), *(f"\n{line}" for line in [*lines, note] if line)), file=file)


def _changes(old: Edition, new: Edition) -> Iterator[str]:
    before, after = old.converter.custom_names, new.converter.custom_names
    changed = (
        _("{name} = {new} (was {old})").format(name=name, new=after[name], old=before[name])
        for name in after
        if after[name] != before.get(name, after[name])
    )
    yield from _listed(_("Names added"), (f"{n} = {after[n]}" for n in after if n not in before))
    yield from _listed(_("Names changed"), changed)
    yield from _listed(_("Names removed"), (name for name in before if name not in after))
    was, now = ([rule.text for rule in e.converter.custom_rules.rules] for e in (old, new))
    yield from _listed(_("Rules added"), Counter(now) - Counter(was))
    yield from _listed(_("Rules removed"), Counter(was) - Counter(now))
    if was != now and sorted(was) == sorted(now):
        yield _("Rules reordered")
    files = sorted(old.checksums.keys() | new.checksums.keys())
    yield from _listed(
        _("Files changed"), (f for f in files if old.checksums.get(f) != new.checksums.get(f))
    )
    for what, count in new.counts.items():
        if count != old.counts.get(what):
            yield f"{_(what).capitalize()}: {numeral(old.counts.get(what, 0))} → {numeral(count)}"


def _listed(title: str, items: Iterable[str]) -> Iterator[str]:
    if every := [*items]:
        shown = ", ".join(clip(item, 50) for item in every[:_EXAMPLES])
        yield f"{title} ({numeral(len(every))}): {shown}{', …' * (len(every) > _EXAMPLES)}"
