"""The addresses that only the site has: a visitor's collections, and links that hold a roster."""

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from werkzeug import Response

from generator.browser import built_in, collections, links, sharing
from generator.web.routes.pages import back_to, selecting
from generator.web.work.drafts import Draft, open_draft
from generator.web.work.shelf import open_instead
from generator.web.work.state import app_state

routes = Blueprint("site", __name__, static_folder="page", static_url_path="/site")
routes.add_app_template_global(built_in.list_credits, "list_credits")
routes.add_app_template_global(lambda: collections.WANTED, "list_wanted_endings")


@routes.post("/library/keep")
def keep_collection() -> Response:
    """Add the folder or the files that the visitor has chosen."""
    state = app_state()
    report = state.report("folder")
    with report.catching():
        state.say("done", collections.add_collection(collections.CHOSEN, report), "folder")
    state.reopen_library(report)
    return redirect(url_for("folders.library"), 303)


@routes.after_app_request
def delete_removed(response: Response) -> Response:
    """Free the storage of a collection that the Library page has removed."""
    if request.endpoint == "folders.remove":
        collections.delete_removed()
    return response


@routes.get("/share")
def share() -> str:
    """Show the link to the open roster, or to one of its forces."""
    state, work = app_state(), app_state().store.load()
    whole = open_draft(work, "roster")
    forces = sharing.list_forces(whole)
    chosen = next((node for node in forces if node.address == request.args.get("force")), None)
    draft, link = sharing.take_force(whole, chosen) if chosen else whole, ""
    report = state.report("share")
    with report.catching():
        link = links.make_link(
            current_app.config["SITE_ADDRESS"], sharing.write_roster(draft, state.job(work), report)
        )
    shown = {"whole": whole, "draft": draft, "forces": forces, "chosen": chosen, "link": link}
    return render_template("share.html", job="share", qr_code=link and links.draw_qr_code(link), **shown)


@routes.route("/link", methods=["GET", "POST"])
def open_link() -> Response | str:
    """Open the roster of a link. If it is a force of the open roster, first ask `how` to take it in."""
    state, work = app_state(), app_state().store.load()
    link, how = request.form.get("link") or request.form.get("text"), request.form.get("how")
    report = state.report("files")
    with report.catching():
        roster = sharing.read_roster(state, work, links.read_link(link), report) if link else None
        returned = sharing.find_origin(work, roster) if roster and how != "open" else None
        if roster and returned and how == "update":
            sharing.put_back(state, work, *returned)
            state.say("done", f"{roster.name} is now as the link has it.", "files")
        elif roster and returned:
            own = open_draft(work, "roster")
            return render_template("returned.html", job="link", link=link, name=roster.name, own=own)
        elif roster:
            open_instead(state, work, Draft("roster", roster))
            state.say("done", f"Opened {open_draft(work, 'roster').title} from the link.", "files")
    return back_to("roster", selecting(None))


@routes.before_app_request
def open_pasted_link() -> Response | None:
    """Open a link that is pasted as a list would be. On an iPhone, no link leads to the installed site."""
    if request.endpoint == "uploading.paste" and links.MARKER in request.form["text"]:
        # The browser sends the same form again.
        return redirect(url_for("site.open_link"), 307)
    return None
