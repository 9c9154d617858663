"""HTML mode, held to the letter of the specification: real servers forgive a bare > or &, and we do not."""

import html
import re

from tests.support.telegram.rules import MAX_CAPTION, MAX_ENTITIES, MAX_TEXT, require, units

ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "u": "underline",
}
TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)(\s[^<>]*)?>")
UNESCAPED = re.compile(r"[<>]|&(?!(?:lt|gt|amp|quot|#\d+|#x[0-9A-Fa-f]+);)")
HREF = re.compile(r"""href=["']([^"']+)""")
UNPARSED = "can't parse entities"


def parse_html(source):
    """The text as it is read, and its entities."""
    text, entities, open_tags = "", [], []
    pieces = TAG.split(source)
    for index in range(0, len(pieces), 4):
        words, *tag = pieces[index : index + 4]
        require(not UNESCAPED.search(words), f"{UNPARSED}: bare <, > or & in {words!r}")
        text += html.unescape(words)
        if not tag:
            break
        closing, name, attributes = tag[0], tag[1].lower(), tag[2] or ""
        if closing:
            require(open_tags and open_tags[-1][0] == name, f'{UNPARSED}: unmatched end tag "{name}"')
            _, entity = open_tags.pop()
            if length := units(text) - entity["offset"]:
                entities.append(entity | {"length": length})
        else:
            open_tags.append((name, _entity(name, attributes) | {"offset": units(text)}))
    require(not open_tags, f"{UNPARSED}: can't find end tag for {[name for name, _ in open_tags]}")
    return text, entities


def _entity(name, attributes):
    require(name in ENTITY_OF_TAG, f'{UNPARSED}: unsupported start tag "{name}"')
    require(name != "span" or "tg-spoiler" in attributes, f'{UNPARSED}: "span" must have class "tg-spoiler"')
    if name != "a":
        return {"type": ENTITY_OF_TAG[name]}
    link = HREF.search(attributes)
    require(link, f'{UNPARSED}: "a" must have an href')
    return {"type": ENTITY_OF_TAG[name], "url": html.unescape(link[1])}


def _read(source, parse_mode):
    require(parse_mode is None or parse_mode.lower() == "html", "unsupported parse_mode")
    text, entities = parse_html(source) if parse_mode else (source, [])
    require(len(entities) <= MAX_ENTITIES, "ENTITIES_TOO_LONG")
    return text, entities


def text_fields(source, parse_mode):
    text, entities = _read(source, parse_mode)
    require(text.strip(), "message text is empty")
    require(units(text) <= MAX_TEXT, "message is too long")
    return {"text": text, "entities": entities}


def caption_fields(source, parse_mode):
    text, entities = _read(source, parse_mode)
    require(units(text) <= MAX_CAPTION, "message caption is too long")
    return {"caption": text, "caption_entities": entities} if text else {}
