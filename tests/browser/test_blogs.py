"""Posts built by the real Jekyll, Hugo and MkDocs, with default settings, on another origin."""

import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flipside.site.server import Server
from flipside.site.sources import read_folder
from tests.browser.hooks import make_move, moves_made, wait_for
from tests.ui.dialogs.embed_author import embed_dialog, snippets_for
from tests.ui.nodes import walk

CAPTIONS = [
    """"Don't" -- a --- b... _this_ __one__ *x* {{ site.title }} {% raw %}""",
    r"{{< b >}} {{% c %}} {# d #} `e` \"f\" <i>&amp; [g](h) | $$i$$ 50% 名 \ ",
]
NAMES = ["", "_a_ {{ b }} {% | [c] *d* <e> & `f` \\"]
LAYOUT = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><main>%s</main>'


def jekyll(post, _author):
    return "_site", {
        "_layouts/post.html": LAYOUT % "{{ content }}",
        "_posts/2020-01-01-a.md": f"---\nlayout: post\npermalink: /post/\n---\n{post}",
    }


def hugo(post, author):
    snippets_for(author, "hugo")
    assert "layouts/shortcodes/flipside.html" in author.text()
    author.tap("Download")
    return "public", {
        "config.toml": "",
        "layouts/_default/single.html": LAYOUT % "{{ .Content }}",
        "layouts/shortcodes/flipside.html": author.downloads["flipside.html"],
        "content/post.md": f"---\ntitle: A\n---\n{post}",
    }


def mkdocs(post, _author):
    # Its own theme would fetch a highlighter from elsewhere.
    return "site", {
        "mkdocs.yml": "site_name: A\ntheme: {name: mkdocs, highlightjs: false}",
        "docs/post.md": post,
    }


BLOGS = {
    "jekyll": (jekyll, ["jekyll", "build"]),
    "hugo": (hugo, ["hugo"]),
    "mkdocs": (mkdocs, [sys.executable, "-m", "mkdocs", "build"]),
}


def built(blog, post, author, folder: Path):
    sources, command = BLOGS[blog]
    output, files = sources(post, author)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    subprocess.run(command, cwd=folder, check=True)
    return read_folder(folder / output)


@pytest.mark.parametrize("blog", BLOGS)
def test_a_post_shows_what_the_dialog_gave_and_plays(page, site_url, faults, tmp_path, blog):
    if not shutil.which(BLOGS[blog][1][0]):
        pytest.skip(f"It needs {blog}, which .ci/run installs on Debian")
    authors = [embed_dialog(caption, NAMES, site_url) for caption in CAPTIONS]
    tables = [snippets_for(author, blog)[0] for author in authors]
    target, _html, picture = snippets_for(authors[0], "picture")
    [alt] = [node.attributes["alt"] for node in walk(authors[0].root) if node.tag == "img"]
    post = "\n\n".join(["Before.", tables[0], "*Between.*", tables[1], picture, "After."])

    with Server(built(blog, post, authors[0], tmp_path)) as host:
        url = host.url.replace("127.0.0.1", "localhost")
        faults.allow_origin(url)
        page.goto(f"{url}post/")
        main = page.get_by_role("main")
        assert main.inner_text().split() == ["Before.", "Between.", "After."]
        image = main.locator("a > img")
        assert image.evaluate("i => [i.naturalWidth, i.parentNode.href]") == [480, target]
        # Hugo leaves character references in an image's description as they are written.
        assert unescape(image.get_attribute("alt")) == alt
        expect(main.locator("iframe")).to_have_count(len(CAPTIONS))
        for element, caption in zip(main.locator("iframe").all(), CAPTIONS, strict=True):
            element.scroll_into_view_if_needed()
            frame = element.element_handle().content_frame()
            expect(frame.locator(".poster h1")).to_have_text(caption)
            expect(frame.locator(".poster img")).to_have_attribute("alt", alt)
        frame.click("[data-start]")
        wait_for(frame, "html[data-ready] [data-table]")
        assert moves_made(frame) == 1
        make_move(frame)
