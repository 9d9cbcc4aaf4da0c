"""Using the page in a browser."""

from base64 import b64encode

from tests.support.browser import settle
from tests.support.cards import pdf_pages

_DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of Object.entries(files)) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
    }
    document.querySelector("main").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def click(page, name, within="main"):
    page.locator(within).get_by_role("button", name=name).first.click()
    settle(page)


def open_menu(page, name):
    page.locator(".menu > summary", has_text=name).click()


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).first.click()
    settle(page)
    return started.value


def printed(page, name):
    return " ".join(pdf_pages(download(page, name).path()))


def choose_files(page, button, files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button, exact=True).click()
    with page.expect_response(lambda response: response.request.method == "POST"):
        chooser.value.set_files(files)
    settle(page)


def drop(page, files):
    encoded = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.evaluate(_DROP, {name: b64encode(data).decode() for name, data in encoded.items()})
    settle(page)


def drag_from_disk(page, path):
    """Only the browser itself can make the drop of a folder."""
    session, dragged = (
        page.context.new_cdp_session(page),
        {"items": [], "files": [str(path)], "dragOperationsMask": 1},
    )
    with page.expect_response(lambda response: response.request.method == "POST"):
        for step in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": step, "x": 200, "y": 200, "data": dragged})
    settle(page)


def titles(page):
    return page.locator("#list .row b").all_text_contents()


def tab_to(page, selector):
    for _ in range(150):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    raise AssertionError(f"Tab does not reach {selector}")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    settle(page)
