"""The static site: the web page's own application, run by Pyodide in a visitor's browser.

`worker/` is the service worker, which asks `app.Site` for each page. No command imports this package.
"""
