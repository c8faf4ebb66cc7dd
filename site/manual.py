"""MkDocs hooks. The Markdown is written for the repository, and these fit it to the site."""

import re
import tempfile
from contextlib import chdir
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

HERE = Path(__file__).resolve().parent
SAVED_PAGE = re.compile(r'!\[(.*?)\]\(\S+ "(\w+\.html)"\)')
"""A picture whose title names a page that an example saves. On the site, that page is shown."""


def saved_by_examples(markdown: str, name: str) -> bytes:
    examples = re.findall(r"^```python\n(.*?)^```", markdown, re.MULTILINE | re.DOTALL)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        exec("\n".join(examples), {})
        return Path(name).read_bytes()


def on_files(files: Files, config: MkDocsConfig) -> Files:
    changelog = (HERE.parent / "CHANGELOG.md").read_text("utf-8").replace("](docs/", "](")
    added: dict[str, str | bytes] = {
        "changelog.md": changelog,
        "manual.css": (HERE / "manual.css").read_bytes(),
        "images/icon.svg": (HERE / "icon.svg").read_bytes(),
    }
    for page in files.documentation_pages():
        for _, name in SAVED_PAGE.findall(page.content_string):
            added[f"saved/{name}"] = saved_by_examples(page.content_string, name)
    for name, content in added.items():
        files.append(File.generated(config, name, content=content))
    return files


def on_page_markdown(markdown: str, **_others: object) -> str:
    frame = r'<iframe src="saved/\2" title="\1" allow="fullscreen"></iframe>'
    markdown = SAVED_PAGE.sub(frame, markdown).replace("../CHANGELOG.md", "changelog.md")
    markdown = markdown.replace("[the site](site.md)", '<a href="../index.html">the site</a>')
    # A fence's second word tells the tests what the example is.
    return re.sub(r"^(```\w+) \w+$", r"\1", markdown, flags=re.MULTILINE)
