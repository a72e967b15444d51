"""`rules`: the rules look-up."""

import json
from pathlib import Path
from textwrap import indent

import click

from battle_assistant.battle.panels import Article
from battle_assistant.battle.system import Rules
from battle_assistant.cli.options import campaign_option
from battle_assistant.cli.systems import chosen_rules, system_option
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.rulebooks.seasons import season_articles
from battle_assistant.spelling import quoted
from battle_assistant.systems import SYSTEM_IDS
from battle_assistant.text.language import _, say, speaking
from battle_assistant.text.lookup import Hit, Lookup
from battle_assistant.text.plain import panels_text
from battle_assistant.wording import Joined


@click.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@system_option
@campaign_option
@click.option("--json", "as_json", is_flag=True, help="Print the hits as JSON.")
def rules(words: tuple[str, ...], system: str, campaign_path: Path | None, as_json: bool) -> None:
    """Look a rule up, in German or English."""
    query, chosen = " ".join(words), chosen_rules(system, campaign_path)
    hits = _search(chosen, query)
    if as_json:
        click.echo(json.dumps([_fields(hit.article) for hit in hits], ensure_ascii=False))
    elif hits:
        click.echo(_as_text(hits))
    if not hits:
        click.echo(_("Nothing found for {words}.", words=quoted(query)), err=True)
        others = (key for key in SYSTEM_IDS if key != chosen.system.id)
        if knowing := Joined(key for key in others if _search(shipped_rules(key), query)):
            click.echo(_("There are hits with --system {systems}.", systems=knowing), err=True)


def _search(chosen: Rules, query: str) -> list[Hit]:
    return Lookup(chosen, further=season_articles(chosen)).search(query)


def _as_text(hits: list[Hit]) -> str:
    """The best hit in full, and the others by the sentence that matched."""
    best, *others = hits
    blocks = [f"{_heading(best.article)}\n{indent(panels_text(best.article.panels), '  ')}"]
    if others:
        lines = (f"  {_heading(hit.article)}\n    {hit.gist}".rstrip() for hit in others)
        blocks.append("\n".join([_("See also:"), *lines]))
    return "\n\n".join(blocks)


def _heading(article: Article) -> str:
    return say(Joined([article.name, article.chapter], " · "))


def _fields(article: Article) -> dict[str, object]:
    """JSON is the same in either language, so it holds both."""
    return {**_texts(article, "en"), "de": _texts(article, "de")}


def _texts(article: Article, code: str) -> dict[str, str]:
    with speaking(code):
        text = panels_text(article.panels)
        return {"name": say(article.name), "chapter": say(article.chapter), "text": text}
