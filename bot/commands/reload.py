"""/reload: reread the rules, and upload, download or roll back a custom.yaml."""

from collections import Counter
from collections.abc import Iterator, Mapping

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
            if action == "rollback":
                return await _roll_back(context)
            return await _reread(context)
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
    """Put the edition in force, and say what it changes."""
    lines = [*_changes(context.edition, edition)] or [_("Nothing has changed.")]
    context.rulebook.adopt(edition)
    return Reply(spans(bold(title), *(f"\n{line}" for line in [*lines, note] if line)), file=file)


def _changes(old: Edition, new: Edition) -> Iterator[str]:
    """Yield a line for each kind of difference between two editions."""
    yield from _name_changes(old.converter.custom_names, new.converter.custom_names)
    yield from _rule_changes(_custom_rules(old), _custom_rules(new))
    files = sorted(old.checksums.keys() | new.checksums.keys())
    changed = [file for file in files if old.checksums.get(file) != new.checksums.get(file)]
    yield from _listed(_("Files changed"), changed)
    for what, count in new.counts.items():
        if count != old.counts.get(what):
            yield f"{_(what).capitalize()}: {numeral(old.counts.get(what, 0))} → {numeral(count)}"


def _name_changes(before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[str]:
    added, changed = [], []
    for name, katakana in after.items():
        if name not in before:
            added.append(f"{name} = {katakana}")
        elif katakana != before[name]:
            line = _("{name} = {new} (was {old})")
            changed.append(line.format(name=name, new=katakana, old=before[name]))
    yield from _listed(_("Names added"), added)
    yield from _listed(_("Names changed"), changed)
    yield from _listed(_("Names removed"), [name for name in before if name not in after])


def _custom_rules(edition: Edition) -> list[str]:
    return [rule.text for rule in edition.converter.custom_rules.rules]


def _rule_changes(before: list[str], after: list[str]) -> Iterator[str]:
    yield from _listed(_("Rules added"), list(Counter(after) - Counter(before)))
    yield from _listed(_("Rules removed"), list(Counter(before) - Counter(after)))
    if before != after and sorted(before) == sorted(after):
        yield _("Rules reordered")


def _listed(title: str, items: list[str]) -> Iterator[str]:
    """Yield a line with the number of items and the first few, if there are any."""
    if not items:
        return
    shown = [clip(item, 50) for item in items[:_EXAMPLES]]
    if len(items) > _EXAMPLES:
        shown.append("…")
    yield f"{title} ({numeral(len(items))}): {', '.join(shown)}"
